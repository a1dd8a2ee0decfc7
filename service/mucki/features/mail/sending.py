"""Which mails go out, and when. Whether one is still wanted is decided when it falls due."""

import logging
from collections.abc import Sequence
from functools import partial

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.backoff import Backoff
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.outbound import failures, smtp
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.queries import Account
from mucki.features.feed import queries as feed_queries
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.feed.wording import with_text
from mucki.features.games import queries as games
from mucki.features.games import reading
from mucki.features.games.answers import story_for
from mucki.features.mail import mail_codes, queries, wording
from mucki.features.mail.queries import Address
from mucki.match import timing, views
from mucki.match.model import Game
from mucki.match.times import DAY, SECOND
from mucki.render.text import Story, board_lines
from mucki.words import Words, joined

logger = logging.getLogger(__name__)

# By the type of the feed item that calls for it.
_OCCASIONS = {
    "your_turn": "turn",
    "deadline_warning": "warning",
    "invitation": "invitation",
    "ended": "result",
    "show_up": "show_up",
    "proposal": "proposal",
    "proposal_ended": "outcome",
    "pause_ended": "pause_ended",
}
_WITH_THE_BOARD = ("turn", "warning", "proposal", "outcome", "pause_ended")


def schedule(ctx: Context, occasion: str, account: str, about: str, due_at: int) -> None:
    """`about` is a game's id, with a feed item's `seq` for an outcome, or the time at which a sign-in was asked for."""
    queue.schedule(ctx, MAIL.name, f"{occasion}/{account}/{about}", account, due_at)


def schedule_for_news(ctx: Context, news: News, seq: int) -> None:
    if not ctx.settings.smtp_url or news.type not in _OCCASIONS:
        return
    if (address := queries.of_account(ctx.db, news.account)) and address.is_notified and not _is_own_doing(ctx, news):
        delay = 0 if news.type in ("ended", "deadline_warning") else ctx.settings.mail_delay_seconds
        about = f"{news.subject.id}:{seq}" if news.type == "proposal_ended" else news.subject.id
        schedule(ctx, _OCCASIONS[news.type], news.account, about, ctx.now() + delay * SECOND)


def _is_own_doing(ctx: Context, news: News) -> bool:
    """Whether it is the outcome of a proposal that the account has ended itself."""
    if news.type != "proposal_ended":
        return False
    game = games.load(ctx.db, news.subject.id)
    return game is not None and news.details["proposal"]["ended_by"] in game.seats_of(news.account)


def send(ctx: Context, job: Job) -> None:
    settings = ctx.settings
    occasion, account, about = job.subject.split("/")
    address = queries.of_account(ctx.db, account)
    if settings.smtp_url and address and (mail := _mail(ctx, occasion, address, about)):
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


def _mail(ctx: Context, occasion: str, address: Address, about: str) -> smtp.Mail | None:
    """None if it is no longer called for."""
    if not (account := accounts.by_id(ctx.db, address.account_id)):
        return None
    if occasion == "sign_in":
        return _sign_in_mail(ctx, account, address, asked_at=int(about))
    if occasion == "confirm":
        text = wording.confirmation(_link(ctx, address, "confirm"), signs_in=address.is_offered_sign_in)
        return _in_words(ctx, account, address, occasion, text) if address.needs_confirming else None
    game_id, _, feed_seq = about.partition(":")
    game = games.load(ctx.db, game_id)
    if not (address.is_notified and game and _is_called_for(ctx, occasion, game, account.id)):
        return None
    view, story, board = views.game_view(game, views.Viewer(account.id)), list[Sequence[str]](), None
    if feed_seq:
        story += _replaced_outcome(ctx, account, game, int(feed_seq))
    if occasion in _WITH_THE_BOARD:
        story += story_for(ctx, game, account.id, game.match)
        board = account.translator.translate(joined("\n", board_lines(view)))
    occasion = "challenge" if occasion == "invitation" and not game.rematch_of else occasion
    text = wording.about_game(occasion, view, story, board, f"{ctx.settings.public_url}/#/games/{game.id}")
    occasion = "off" if occasion == "result" and not game.match.state else occasion
    return _in_words(ctx, account, address, occasion, text)._replace(drawing=board)


def _sign_in_mail(ctx: Context, account: Account, address: Address, asked_at: int) -> smtp.Mail | None:
    if not (code := ctx.write(partial(mail_codes.make, address, asked_at))):
        return None
    text = wording.sign_in(account.name, f"{ctx.settings.public_url}/#/signin?mail_code={code}", code)
    return _in_words(ctx, account, address, "sign_in", text)._replace(unsubscribe_url=None)


def _replaced_outcome(ctx: Context, account: Account, game: Game, feed_seq: int) -> Story:
    """The outcome in that feed item, if the game no longer shows it because another proposal has followed."""
    items = feed_queries.after(ctx.db, account.id, feed_seq - 1, 1)
    replaced = [item for item in items if game.proposal and item["proposal"]["id"] != game.proposal.id]
    return [[item["text"]] for item in with_text(ctx, replaced, account.translator, game)]


def _in_words(ctx: Context, account: Account, address: Address, occasion: str, text: Words) -> smtp.Mail:
    read, unsubscribe = account.translator.translate, _link(ctx, address, "unsubscribe")
    return smtp.Mail(address.email, read(wording.SUBJECTS[occasion]), read(text), unsubscribe, account.language)


def _link(ctx: Context, address: Address, action: str) -> str:
    return f"{ctx.settings.public_url}/v1/email/{address.code}/{action}"


def _is_called_for(ctx: Context, occasion: str, game: Game, account: str) -> bool:
    match, on_turn = game.match, game.account_on_turn == account
    if occasion == "turn":
        return on_turn and not reading.has_played_in_turn(ctx, game)
    if occasion == "warning":
        return on_turn and (warn_at := timing.warning_time(game)) is not None and warn_at <= ctx.now()
    if occasion == "show_up":
        return account in game.asked_to_show_up
    if occasion == "invitation":
        return match.status == "waiting" and account in game.invited
    if occasion == "proposal":
        return game.must_answer(account)
    if occasion == "outcome":  # Once the game is over, the mail with its result says all.
        return not match.is_over and bool(
            game.open_proposal or (game.proposal and game.is_recent(game.proposal.ended_in_turn))
        )
    if occasion == "pause_ended":
        return on_turn and not game.paused_until
    is_news = match.state is not None or match.abort_reason in ("declined", "lapsed") or account != game.creator
    return occasion == "result" and bool(game.seats_of(account)) and is_news


MAIL = JobKind("mail", send, slots=lambda _: 2, one_per_lane=True, backoff=Backoff(give_up_after=3 * DAY))
