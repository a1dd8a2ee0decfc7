"""Every change to a game is stored here, with all that follows from it, in the caller's transaction."""

from collections.abc import Callable
from typing import NamedTuple

from mucki.base.context import Context, Hook
from mucki.base.http.inputs import Key
from mucki.features.accounts import queries as accounts
from mucki.features.games import access, discarding, history, news, queries
from mucki.features.idempotency import service as idempotency
from mucki.features.idempotency.service import Receipt
from mucki.match import presets, proposing
from mucki.match.model import Change, Event, Game


class Update(NamedTuple):
    """A change to a game that is being stored."""

    # None for a new game.
    before: Game | None
    game: Game
    events: list[Event]
    now: int
    # Whether the game is new or was waiting. Only then can its players change.
    is_seating: bool
    has_just_ended: bool

    @property
    def newcomers(self) -> set[str]:
        """The accounts that have joined or been invited."""
        return self.game.insiders - (self.before.insiders if self.before else set())


# `mucki/game_hooks.py` lists the functions of these three hooks, and says what each may do.
GAME_CHECK: Hook[Callable[[Context, Update], None]] = Hook()
GAME_AMENDMENT: Hook[Callable[[Context, Update], Game]] = Hook()
GAME_EFFECT: Hook[Callable[[Context, Update], None]] = Hook()


def save(ctx: Context, before: Game | None, change: Change, now: int) -> Change:
    """`before` is None for a new game, and otherwise must have been loaded with its lock."""
    is_seating = before is None or before.match.status == "waiting"
    if change.game.match.turn_key != (before and before.match.turn_key):
        change = _with_presets(ctx, change, now, is_seating=is_seating)
    if before and change.events:
        change = Change(proposing.after_events(before, change), change.events)
    has_just_ended = change.game.match.is_over and before is not None and not before.match.is_over
    update = Update(before, change.game, change.events, now, is_seating, has_just_ended)
    if is_seating or has_just_ended:
        # Seating people and ending a game touch all their accounts, so the hooks find those locked.
        accounts.lock(ctx.db, *change.game.insiders, *(before.insiders if before else ()))
    for check in ctx.hooked(GAME_CHECK):
        check(ctx, update)
    for amend in ctx.hooked(GAME_AMENDMENT):
        if (game := amend(ctx, update)) is not update.game:
            update = update._replace(game=game)
    change = Change(update.game, change.events)
    news.tell_of_change(ctx, before, change, now)
    queries.save(ctx.db, before, change)
    if has_just_ended:
        discarding.plan(ctx, update.game)
    for effect in ctx.hooked(GAME_EFFECT):
        effect(ctx, update)
    return change


def _with_presets(ctx: Context, change: Change, now: int, *, is_seating: bool) -> Change:
    """For a turn that has just begun: adds the starts and rolls that players have left to the server."""
    game, events, _ = presets.take_starts(change, now)
    if is_seating and presets.awaits_roll(game):  # Whoever has just sat down was not loaded with their account.
        rolling = accounts.rolling_automatically(ctx.db, game.members)
        game = game._replace(people=tuple(each._replace(auto_roll=each.account in rolling) for each in game.people))
    return presets.roll(Change(game, events), now)


def lane_of(game: Game, account: str | None) -> str:
    """For a job about the game. It queues with the organiser's other tournament games, or else with the account's."""
    return game.job_lane or game.tournament or account or game.id


def once(
    ctx: Context, account: str, key: Key | None, do: Callable[[], Change], repeat_raises: type[Exception] | None = None
) -> Change:
    """A repeat of the key gets the first request's events, with the game as it is now."""

    def replay(receipt: Receipt) -> Change:
        game = access.check_visible(queries.load(ctx.db, receipt.subject.id), account)
        events = history.between(ctx.db, game.id, receipt.details["after"], receipt.details["last"])
        return Change(game, list(events), replayed=True)

    return idempotency.once(ctx, account, key, do, _receipt_for, replay, repeat_raises)


def _receipt_for(change: Change) -> Receipt:
    last = change.game.match.version
    return Receipt(queries.subject_of(change.game.id), {"after": last - len(change.events), "last": last})
