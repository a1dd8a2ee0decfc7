"""Which mails go out, and when. Whether one is still wanted is decided when it falls due."""

import logging
from functools import partial

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.outbound import smtp
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.games import queries as games
from mucki.features.mail import queries
from mucki.features.mail.queries import Address
from mucki.match import timing, views
from mucki.match.model import Game
from mucki.match.times import SECOND, rfc3339
from mucki.render.text import headline

logger = logging.getLogger(__name__)

# By the type of the feed item that calls for it.
_OCCASIONS = {"your_turn": "turn", "invitation": "invitation", "ended": "result"}


def schedule(ctx: Context, occasion: str, account: str, game_id: str, due_at: int) -> None:
    queue.schedule(ctx, MAIL.name, f"{occasion}/{account}/{game_id}", account, due_at)


def schedule_for_news(ctx: Context, news: News, seq: int) -> None:
    if not ctx.settings.smtp_url or news.type not in _OCCASIONS:
        return
    if (address := queries.of_account(ctx.db, news.account)) and address.confirmed:
        delay = 0 if news.type == "ended" else ctx.settings.mail_delay_seconds
        schedule(ctx, _OCCASIONS[news.type], news.account, news.subject.id, ctx.now() + delay * SECOND)


def schedule_warning(ctx: Context, before: Game | None, game: Game, now: int) -> None:
    is_new_deadline = game.deadline != (before and before.deadline)
    if ctx.settings.smtp_url and is_new_deadline and (warn_at := timing.warning_time(game)) and warn_at > now:
        schedule(ctx, "warning", str(game.account_on_turn), game.id, warn_at)


def send(ctx: Context, job: Job) -> None:
    settings = ctx.settings
    occasion, account, game_id = job.subject.split("/")
    address = queries.of_account(ctx.db, account)
    if settings.smtp_url and address and (wording := _wording(ctx, occasion, address, games.load(ctx.db, game_id))):
        mail = smtp.Mail(address.email, *wording, f"{settings.public_url}/v1/email/{address.code}/unsubscribe")
        try:
            smtp.send(settings.smtp_url, settings.sender, mail)
            refused = False
        except smtp.Rejected as error:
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


def _wording(ctx: Context, occasion: str, address: Address, game: Game | None) -> tuple[str, str] | None:
    """The subject and the text, or None if the mail is no longer called for. No user's text is in a subject."""
    base, account = ctx.settings.public_url, address.account_id
    if occasion == "confirm" and not address.confirmed:
        link = f"{base}/v1/email/{address.code}/confirm"
        return "Confirm your address for Mucki Maulwurf", f"To be told when it is your turn, open:\n{link}"
    if not (address.confirmed and game):
        return None
    view, on_turn = views.game_view(game, views.Viewer(account)), game.account_on_turn == account
    names = ", ".join(player["name"] or player["colour"] for player in view["players"] if player["kind"] != "open")
    deadline = f"\nYour time runs out at {rfc3339(game.deadline)[:16].replace('T', ' ')} UTC." if game.deadline else ""
    text = f"At the table: {names}\n{headline(view)}{deadline}\n\n{base}/#/games/{game.id}"
    if occasion == "turn" and on_turn and game.match.position.die is None:
        return "It is your turn in Mucki Maulwurf", text
    if occasion == "warning" and on_turn and (warn_at := timing.warning_time(game)) and warn_at <= ctx.now():
        return "Your time in Mucki Maulwurf is running out", text
    if occasion == "invitation" and game.match.status == "waiting" and account in game.invited:
        return "You are invited to a rematch in Mucki Maulwurf", f"A seat is kept for you. Will you play again?\n{text}"
    if occasion == "result" and game.seats_of(account):
        if game.match.state:
            return "Your game of Mucki Maulwurf is over", text
        if game.match.abort_reason == "declined" or account != game.creator:
            return "Your game of Mucki Maulwurf is off", text
    return None


# With the worker's back-off, a mail server may be down for about three days.
MAIL = JobKind("mail", send, slots=lambda _: 2, one_per_lane=True, most_failures=440)
