"""Which mails go out, and when. Whether one is still wanted is decided when it falls due."""

import logging
from functools import partial

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.backoff import Backoff
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.outbound import failures, smtp
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.games import queries as games
from mucki.features.mail import queries, wording
from mucki.features.mail.queries import Address
from mucki.match import timing
from mucki.match.model import Game
from mucki.match.times import DAY, SECOND

logger = logging.getLogger(__name__)

# By the type of the feed item that calls for it.
_OCCASIONS = {
    "your_turn": "turn",
    "deadline_warning": "warning",
    "invitation": "invitation",
    "ended": "result",
    "show_up": "show_up",
}


def schedule(ctx: Context, occasion: str, account: str, game_id: str, due_at: int) -> None:
    queue.schedule(ctx, MAIL.name, f"{occasion}/{account}/{game_id}", account, due_at)


def schedule_for_news(ctx: Context, news: News, seq: int) -> None:
    if not ctx.settings.smtp_url or news.type not in _OCCASIONS:
        return
    if (address := queries.of_account(ctx.db, news.account)) and address.confirmed:
        delay = 0 if news.type in ("ended", "deadline_warning") else ctx.settings.mail_delay_seconds
        schedule(ctx, _OCCASIONS[news.type], news.account, news.subject.id, ctx.now() + delay * SECOND)


def send(ctx: Context, job: Job) -> None:
    settings = ctx.settings
    occasion, account, game_id = job.subject.split("/")
    address = queries.of_account(ctx.db, account)
    if settings.smtp_url and address and (mail := _mail(ctx, occasion, address, games.load(ctx.db, game_id))):
        try:
            smtp.send(settings.smtp_url, settings.sender, mail)
            refused = False
        except smtp.NotSent as error:
            ctx.write(lambda ctx: failures.count(ctx.db, MAIL.name))
            if not isinstance(error, smtp.Rejected):
                raise
            logger.warning("No mail went to account %s: %s", account, error)
            refused = True
        if refused != address.refused:
            ctx.write(partial(_note_outcome, address, refused))


def tell(ctx: Context, account: str, change: str) -> None:
    feed.post(ctx, [feed.about_itself(account, "email", change=change)], ctx.now())


def _note_outcome(sent_to: Address, refused: bool, ctx: Context) -> None:
    """The address stays and later mails are tried, as the cause may lie with the operator's server, and pass."""
    accounts.lock(ctx.db, sent_to.account_id)
    if address := queries.by_code(ctx.db, sent_to.code):
        queries.save(ctx.db, address._replace(refused=refused))
        if refused:
            tell(ctx, address.account_id, "refused")


def _mail(ctx: Context, occasion: str, address: Address, game: Game | None) -> smtp.Mail | None:
    """None if it is no longer called for."""
    base, account = ctx.settings.public_url, accounts.by_id(ctx.db, address.account_id)
    links = f"{base}/v1/email/{address.code}"
    if account and occasion == "confirm" and not address.confirmed:
        text = wording.confirmation(f"{links}/confirm")
    elif account and address.confirmed and game and _is_called_for(occasion, game, account.id, ctx.now()):
        occasion = "challenge" if occasion == "invitation" and not game.rematch_of else occasion
        text = wording.about_game(occasion, game, account.id, f"{base}/#/games/{game.id}")
        occasion = "off" if occasion == "result" and not game.match.state else occasion
    else:
        return None
    subject, read = wording.SUBJECTS[occasion], account.translator.translate
    return smtp.Mail(address.email, read(subject), read(text), f"{links}/unsubscribe", account.language)


def _is_called_for(occasion: str, game: Game, account: str, now: int) -> bool:
    match, on_turn = game.match, game.account_on_turn == account
    if occasion == "turn":
        return on_turn and match.position.die is None
    if occasion == "warning":
        return on_turn and (warn_at := timing.warning_time(game)) is not None and warn_at <= now
    if occasion == "show_up":
        return account in game.asked_to_show_up
    if occasion == "invitation":
        return match.status == "waiting" and account in game.invited
    is_news = match.state is not None or match.abort_reason in ("declined", "lapsed") or account != game.creator
    return occasion == "result" and bool(game.seats_of(account)) and is_news


MAIL = JobKind("mail", send, slots=lambda _: 2, one_per_lane=True, backoff=Backoff(give_up_after=3 * DAY))
