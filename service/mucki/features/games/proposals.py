"""Stores proposals and their answers, and ends proposals and pauses when their time is up."""

from functools import partial

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.problems import check_time_ahead
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.games import access, changes, history
from mucki.features.games.changes import Update
from mucki.match import proposing
from mucki.match.model import Change, Game


def propose(ctx: Context, account: str, game: Game, kind: str, until: int | None) -> Change:
    """The game must be locked, here and for the answers."""
    check_time_ahead("until", until, now := ctx.now(), proposing.LONGEST_PAUSE)
    change = proposing.propose(game, account, codes.new_id(), kind, until, now, _history_of(ctx, game))
    return changes.save(ctx, game, change, now)


def accept(ctx: Context, account: str, game: Game, proposal_id: str) -> Change:
    now = ctx.now()
    return _save(ctx, game, proposing.accept(game, account, proposal_id, now, _history_of(ctx, game)), now)


def decline(ctx: Context, account: str, game: Game, proposal_id: str) -> Change:
    now = ctx.now()
    return _save(ctx, game, proposing.decline(game, account, proposal_id, now), now)


def withdraw(ctx: Context, account: str, game: Game, proposal_id: str) -> Change:
    now = ctx.now()
    return _save(ctx, game, proposing.withdraw(game, account, proposal_id, now), now)


def schedule(ctx: Context, update: Update) -> None:
    before, game = update.before, update.game
    if not before or (before.proposal, before.paused_until) == (game.proposal, game.paused_until):
        return
    if due_at := proposing.next_expiry(game):
        queue.schedule(ctx, EXPIRY.name, game.id, changes.lane_of(game, game.creator), due_at)
    else:
        queue.cancel(ctx.db, EXPIRY.name, game.id)


def _expire(ctx: Context, job: Job) -> int | None:
    def write(ctx: Context) -> int | None:
        game, now = access.existing(ctx.db, job.subject), ctx.now()
        return proposing.next_expiry(_save(ctx, game, Change(proposing.expire(game, now), []), now).game)

    return ctx.write(write)


def _save(ctx: Context, game: Game, change: Change, now: int) -> Change:
    return change if change.game == game else changes.save(ctx, game, change, now)


def _history_of(ctx: Context, game: Game) -> proposing.History:
    return proposing.History(
        lambda seq: list(history.between(ctx.db, game.id, seq, game.match.version)),
        partial(history.match_at, ctx.db, game),
    )


EXPIRY = JobKind("proposal_expiry", _expire, slots=lambda _: 2)
