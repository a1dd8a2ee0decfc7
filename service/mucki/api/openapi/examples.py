"""An example for every body and answer. Those of games come from playing one, so they cannot drift."""

import json
from typing import Any

from mucki import engine
from mucki.match import playing, seating, views
from mucki.match.model import Person, Seat, Setup
from mucki.match.record import record_view
from mucki.match.times import SECOND, rfc3339
from mucki.render.text import board_text

_NOW = 1_800_000_000 * SECOND
_ADA, _BO, _GAME = "7hq2m5x9c4kd8w1rb6tz", "p3v8n0f6y2gs5j9ea4dm", "d9k4t7w2b5xq8m1c6hfr"
_OTHER = "c6hfrd9k4t7w2b5xq8m1"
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
    return {
        **_account_examples(views.change_view(rolled, _ADA)),
        "BoardPage": _page([{"name": name, "rows": list(rows)} for name, rows in engine.BOARDS.items()]),
        "NewGame": {"board": "garden", "seats": [{"kind": "me", "seen_mole": True}, {"kind": "open"}]},
        "Join": {"invite": _INVITE, "age": 7},
        "Game": game,
        "GamePage": _page([game]),
        "MyGamePage": {**_page([game]), "feed_seq": 2},
        "Empty": {},
        "Entropy": {"entropy": "molehill42"},
        "NewBot": {"level": "easy"},
        "NewReaction": {"reaction": "well_dug"},
        "stream_events": f"id: 3\ndata: {json.dumps(events[2])}\n\n",
        "Record": record_view(rolled.game, events),
        "image/svg+xml": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 540">...</svg>',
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


def _account_examples(played: dict[str, Any]) -> dict[str, Any]:
    time, secret = rfc3339(_NOW), "mucki_" + "0123456789abcdef" * 3
    named = {"id": _ADA, "name": "Ada", "scope": "account"}
    mail = {"email": "ada@example.org", "email_confirmed": False, "email_available": True}
    account = {**named, "created_at": time, "vacation_until": None, **mail}
    token = {"id": _OTHER, "name": "Tablet", "scope": "play", "created_at": time, "current": False}
    webhook = {"id": _OTHER, "url": "https://example.org/mucki", "created_at": time}
    about_game = {"seq": 2, "time": time, "account": _ADA, "game": _GAME, "game_version": 4}
    item = {**about_game, "type": "your_turn", "seat": 0, "deadline": None}
    attempt = {"status": "delivered", "attempts": 1, "last_result": "HTTP 204"}
    return {
        "SignUp": {"name": "Ada"},
        "Rename": {"name": "Ada"},
        "SignIn": {"recovery_code": _RECOVERY_CODE},
        "Session": {**named, "token": secret},
        "NewAccount": {**named, "token": secret, "recovery_code": _RECOVERY_CODE},
        "RecoveryCode": {"recovery_code": _RECOVERY_CODE},
        "Account": account,
        "Results": {"won": 3, "lost": 2, "undecided": 0},
        "Vacation": {"until": time, "games": [_GAME]},
        "Grant": {"name": "Tablet", "scope": "play"},
        "NewToken": {**token, "token": secret},
        "TokenPage": _page([token]),
        "LinkCode": {"code": "M5XC-4KD8", "scope": "play", "expires_at": time},
        "NewEmail": {"email": "ada@example.org"},
        "FeedPage": _page([item]),
        "WebhookRequest": {"url": webhook["url"]},
        "NewWebhook": {**webhook, "secret": "whsec_" + "bW9sZWhpbGxz" * 2},
        "WebhookPage": _page([webhook]),
        "DeliveryPage": _page([{"id": _BO, "webhook_id": _OTHER, "feed_seq": 2, "created_at": time, **attempt}]),
        "Export": {"account": account, "tokens": [token], "webhooks": [webhook], "feed": [item], "games": [played]},
        "stream_my_events": f"id: 2\ndata: {json.dumps(item)}\n\n",
        "text/html": "<!doctype html><h1>Your address is confirmed.</h1>",
    }


def _page(items: list[Any]) -> dict[str, Any]:
    return {"items": items, "next": None}
