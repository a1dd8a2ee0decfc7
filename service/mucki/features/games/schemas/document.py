"""What games add to the OpenAPI document. The examples come from playing one, so they cannot drift."""

from marshmallow import fields

from mucki import engine
from mucki.base.http.fields import doc, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, Additions
from mucki.base.http.openapi.problem import open_list
from mucki.base.http.paging import example_page
from mucki.features.games.schemas.events import MoveResult
from mucki.features.games.schemas.games import OwnSeat
from mucki.features.games.schemas.news import NEWS
from mucki.jsontext import Json
from mucki.match import playing, seating, views
from mucki.match.model import Person, Seat, Setup
from mucki.match.record import record_view
from mucki.match.times import SECOND
from mucki.render.text import board_text

EXAMPLE_INVITE = "7GQ2-M5XC-4KD8-W1RB"
_NOW = 1_800_000_000 * SECOND
_ADA, _BO, _GAME, _ = EXAMPLE_IDS
_VIEWER = views.Viewer(_ADA, may_play=True, now=_NOW)


def describe(additions: Additions) -> None:
    additions.examples |= _examples() | {"image/png": "The bytes of a PNG."}
    additions.more_members["FeedItem"] |= NEWS
    games = required(fields.List, "Each with all its events.", fields.Nested(MoveResult))
    seats = required(
        fields.List,
        "The account's own, where there is more to them than the game shows.",
        fields.Nested(OwnSeat),
    )
    seat = {"game": _GAME, "seat": 0, "age": 7, "seen_mole": False, "entropy": "", "starts": ["c1"]}
    additions.extend("Export", games=(games, [additions.examples["MoveResult"]]), seats=(seats, [seat]))
    additions.more_fields["Problem"] |= {
        "reason": fields.String(metadata=open_list("With `illegal_action`: the rule that was broken.", engine.REASONS)),
        "index": fields.Integer(
            metadata=doc("With `illegal_action` in a batch, `unclear_move` and `not_in_lesson`: which one, from 0.")
        ),
        "outcome": fields.String(metadata=doc("With `proposal_ended`: the proposal's `outcome`.")),
        "version": fields.Integer(metadata=doc("With `stale_version`: the game's version now.")),
    }


def _examples() -> Json:
    setup = Setup(engine.make_board("garden"), engine.Options())
    occupants = [(Seat("human"), Person(_ADA, "Ada", seen_mole=True)), (Seat(), Person())]
    created = seating.create(_GAME, setup, occupants, secret="5e" * 32, invite=EXAMPLE_INVITE, creator=_ADA, now=_NOW)
    joined = seating.join(created.game, (Seat("human"), Person(_BO, "Bo")), _NOW)
    first = playing.play(joined.game, [1], [engine.Action("choose_start", at="e1")], None, _NOW)
    second = playing.play(first.game, [0], [engine.Action("choose_start", at="c1")], None, _NOW)
    rolled = playing.play(second.game, [0], [engine.ROLL], None, _NOW)
    events = [event for change in (created, joined, first, second, rolled) for event in change.events]
    resigned = playing.play(rolled.game, [1], [engine.RESIGN], None, _NOW)
    game, match = views.game_view(rolled.game, _VIEWER), rolled.game.match
    return {
        "Results": {"won": 3, "lost": 2, "undecided": 0},
        "Game": game,
        "GamePage": example_page(game),
        "MyGamePage": {**example_page(game), "feed_seq": 2},
        "stream_events": events[2],
        "Record": record_view(rolled.game, events),
        "download_my_records": record_view(resigned.game, [*events, *resigned.events]),
        "image/svg+xml": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 540">...</svg>',
        "EventPage": example_page(*events),
        "TurnPage": example_page(*(turn | {"undone": []} for turn in views.turns_view(events))),
        "LegalActions": {
            "version": match.version,
            "seat": 0,
            "actions": views.legal_actions_view(match, match.version),
        },
        "Move": {"type": "choose_start", "at": "c1", "version": first.game.match.version},
        "NewProposal": {"type": "take_back"},
        "MoveResult": views.change_view(second, _VIEWER),
        "Preview": views.preview_view(first.game, second, _VIEWER),
        "text/plain": board_text(views.game_view(rolled.game, _VIEWER, legal_actions=True)),
    }
