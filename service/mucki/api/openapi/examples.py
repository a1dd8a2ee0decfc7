"""An example for every body and answer. Those of games come from playing one, so they cannot drift."""

from typing import Any

from mucki import engine
from mucki.match import playing, seating, views
from mucki.match.model import Person, Seat, Setup
from mucki.match.times import SECOND, rfc3339
from mucki.render.text import board_text

_NOW = 1_800_000_000 * SECOND
_ADA, _BO, _GAME = "7hq2m5x9c4kd8w1rb6tz", "p3v8n0f6y2gs5j9ea4dm", "d9k4t7w2b5xq8m1c6hfr"
_INVITE = "7GQ2-M5XC-4KD8-W1RB"
_RECOVERY_CODE = "K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0"


def examples() -> dict[str, Any]:
    """By the name of the schema, or by the media type of an answer that is not JSON."""
    setup = Setup(engine.make_board("garden"), engine.Options())
    places = [(Seat("human"), Person(_ADA, "Ada", seen_mole=True)), (Seat(), Person())]
    created = seating.create(_GAME, setup, places, secret="5e" * 32, invite=_INVITE, creator=_ADA, now=_NOW)
    joined = seating.join(created.game, (Seat("human"), Person(_BO, "Bo")), _NOW)
    first = playing.play(joined.game, [1], [engine.Action("choose_start", at="e1")], None, _NOW)
    second = playing.play(first.game, [0], [engine.Action("choose_start", at="c1")], None, _NOW)
    rolled = playing.play(second.game, [0], [engine.ROLL], None, _NOW)
    events = [event for change in (created, joined, first, second, rolled) for event in change.events]
    game, match = views.game_view(rolled.game, _ADA), rolled.game.match
    session = {"id": _ADA, "name": "Ada", "token": "mucki_" + "0123456789abcdef" * 3}
    return {
        "SignUp": {"name": "Ada"},
        "SignIn": {"recovery_code": _RECOVERY_CODE},
        "Session": session,
        "NewAccount": {**session, "recovery_code": _RECOVERY_CODE},
        "Account": {"id": _ADA, "name": "Ada", "created_at": rfc3339(_NOW)},
        "BoardPage": _page([{"name": name, "rows": list(rows)} for name, rows in engine.BOARDS.items()]),
        "NewGame": {"board": "garden", "seats": [{"kind": "me", "seen_mole": True}, {"kind": "open"}]},
        "Join": {"invite": _INVITE, "age": 7},
        "Game": game,
        "MyGamePage": _page([game]),
        "EventPage": _page(events),
        "TurnPage": _page(list(views.turns_view(events))),
        "LegalActions": {
            "version": match.version,
            "seat": 0,
            "actions": views.legal_actions_view(match, match.version),
        },
        "Move": {"type": "choose_start", "at": "c1", "version": first.game.match.version},
        "MoveResult": views.change_view(second, _ADA),
        "Preview": views.preview_view(first.game, second, _ADA),
        "Hint": {"version": match.version, "actions": [{"type": "draw"}], "why": "Dig on.", "motive": "dig"},
        "Health": {"status": "ok"},
        "get_metrics": 'mucki_requests_total{operation="act",status="200"} 42.0\n',
        "text/plain": board_text(views.game_view(rolled.game, _ADA, legal_actions=True)),
    }


def _page(items: list[Any]) -> dict[str, Any]:
    return {"items": items, "next": None}
