"""Every change to a game is stored here, with all that follows from it, in the caller's transaction."""

from collections.abc import Callable

from mucki.base.context import Context, Hook
from mucki.base.http.inputs import Key
from mucki.features.accounts import queries as accounts
from mucki.features.games import access, discarding, history, news, queries
from mucki.features.idempotency import service as idempotency
from mucki.features.idempotency.service import Receipt
from mucki.match.model import Change, Game

# Each is given the game as it was (None for a new one), the game as it is, and the time.
# Before the game is stored. It gives the game to store in its place.
GAME_CHANGING: Hook[Callable[[Context, Game | None, Game, int], Game]] = Hook()
# After it is stored.
GAME_CHANGED: Hook[Callable[[Context, Game | None, Game, int], None]] = Hook()
# Before a game that has just ended is stored, with its last events and the time. It gives the game to store.
GAME_ENDING: Hook[Callable[[Context, Change, int], Game]] = Hook()


def save(ctx: Context, before: Game | None, change: Change, now: int) -> Change:
    """`before` is None for a new game, and otherwise must have been loaded with its lock."""
    game = change.game
    if before is None or before.match.status == "waiting" or game.match.is_over != before.match.is_over:
        # Seating people and ending a game touch all their accounts, so the hooks find those locked.
        accounts.lock(ctx.db, *game.insiders, *(before.insiders if before else ()))
    for amend in ctx.hooked(GAME_CHANGING):
        game = amend(ctx, before, game, now)
    for conclude in ctx.hooked(GAME_ENDING) if has_just_ended(before, game) else ():
        game = conclude(ctx, Change(game, change.events), now)
    change = Change(game, change.events)
    queries.save(ctx.db, before, change)
    news.tell_of_change(ctx, before, change, now)
    if has_just_ended(before, game):
        discarding.plan(ctx, game)
    for follow_up in ctx.hooked(GAME_CHANGED):
        follow_up(ctx, before, game, now)
    return change


def lane_of(game: Game, account: str | None) -> str:
    """For a job about the game. It queues with the organiser's other tournament games, or else with the account's."""
    return game.job_lane or game.tournament or account or game.id


def has_just_ended(before: Game | None, game: Game) -> bool:
    return game.match.is_over and before is not None and not before.match.is_over


def once(ctx: Context, account: str, key: Key | None, do: Callable[[], Change]) -> Change:
    """A repeat of the key gets the first request's events, with the game as it is now."""

    def replay(receipt: Receipt) -> Change:
        game = access.check_visible(queries.load(ctx.db, receipt.subject.id), account)
        events = history.between(ctx.db, game.id, receipt.details["after"], receipt.details["last"])
        return Change(game, list(events), replayed=True)

    return idempotency.once(ctx, account, key, do, _receipt_for, replay)


def _receipt_for(change: Change) -> Receipt:
    last = change.game.match.version
    return Receipt(queries.subject_of(change.game.id), {"after": last - len(change.events), "last": last})
