"""Who has a game before their eyes: whoever holds a stream or a long poll of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from mucki.base import loop
from mucki.base.context import Context, Hook
from mucki.base.errors import Outage
from mucki.base.http.call import Call
from mucki.match.model import Event, Game

# The account has just been shown, without asking anew, how the game with that id stands. Called outside any write.
SEEN: Hook[Callable[[Context, str, str], None]] = Hook()
# The creator of a waiting game has read it, or follows it. Called outside any write.
HOSTED: Hook[Callable[[Context, Game], None]] = Hook()


def note_read(call: Call, game: Game) -> None:
    _note_host(call, game)
    if call.query.get("wait") and call.viewer_id in game.insiders:
        _note(call.ctx, call.caller.id, game.id)


def noting_stream(call: Call, game: Game) -> Callable[[Sequence[Event]], None] | None:
    if call.viewer_id not in game.insiders:
        return None
    _note_host(call, game)
    ctx, account, game_id = call.ctx, call.caller.id, game.id

    def on_batch(events: Sequence[Event]) -> None:
        if not (events and all(map(_is_within_a_turn, events))):
            loop.spawn(_note, ctx, account, game_id)

    return on_batch


def _note_host(call: Call, game: Game) -> None:
    if game.match.status == "waiting" and call.viewer and call.viewer.id == game.creator:
        for note in call.ctx.hooked(HOSTED):
            note(call.ctx, game)


def _is_within_a_turn(event: Event) -> bool:
    """Most are, and make no news."""
    return event["type"] == "action" and event["turn"] > 0 and not event["turn_ended"]


def _note(ctx: Context, account: str, game_id: str) -> None:
    with suppress(Outage):
        for note in ctx.hooked(SEEN):
            note(ctx, account, game_id)
