"""Schedules mails, and sends them when they fall due."""

import logging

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
from mucki.features.mail import composing, queries
from mucki.features.mail.queries import Address
from mucki.match.times import DAY, SECOND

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


def schedule(ctx: Context, occasion: str, account: str, about: str, due_at: int) -> None:
    """`about` is usually a game's id.

    For a proposal's outcome, it is `GAME:SEQ`, with the feed item's number. For a sign-in, it is the request's time.
    """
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
    if settings.smtp_url and address and (mail := composing.mail_for(ctx, occasion, address, about)):
        try:
            smtp.send(settings.smtp_url, settings.sender, mail)
        except smtp.NotSent as error:
            is_refused = isinstance(error, smtp.Rejected)
            ctx.write(lambda ctx: failures.count(ctx.db, MAIL.name))
            _note_outcome(ctx, address, refused=is_refused or address.refused, delayed=not is_refused)
            if not is_refused:
                raise
            logger.warning("No mail went to account %s: %s", account, error)
        else:
            _note_outcome(ctx, address, refused=False, delayed=False)


def tell(ctx: Context, account: str, change: str) -> None:
    feed.post(ctx, [feed.about_itself(account, "email", change=change)], ctx.now())


def _note_outcome(ctx: Context, sent_to: Address, *, refused: bool, delayed: bool) -> None:
    """The address stays and later mails are tried, as the cause may lie with the operator's server, and pass."""

    def write(ctx: Context) -> None:
        accounts.lock(ctx.db, sent_to.account_id)
        if address := queries.by_code(ctx.db, sent_to.code):
            queries.save(ctx.db, address._replace(refused=refused, delayed=delayed))
            if refused and not address.refused:
                tell(ctx, address.account_id, "refused")

    if (refused, delayed) != (sent_to.refused, sent_to.delayed):
        ctx.write(write)


MAIL = JobKind("mail", send, slots=lambda _: 2, one_per_lane=True, backoff=Backoff(give_up_after=3 * DAY))
