"""Each stored form, as it was written, reads as the same match for ever."""

import json

import pytest

from mucki import engine
from mucki.match import codec
from mucki.match.model import Match, Seat, Setup

SETUP = Setup(board=engine.make_board("garden"), options=engine.Options())
# No two values of one type are equal, so that a swap shows.
MATCH = Match(
    setup=SETUP,
    commitment="c0",
    seats=(Seat(kind="human", colour="red", since=1, missed=2), Seat(kind="bot", colour="blue", since=3, level="easy")),
    version=40,
    updated_at="2027-01-15T08:00:00.000Z",
    status="active",
    salt="a,b",
    draws=5,
    stand_in=True,
    state=engine.State(
        board=SETUP.board,
        options=SETUP.options,
        starter=0,
        players=(engine.Player(mole="c2", holding_danger=True), engine.Player(rank=2, resigned=True)),
        cards=engine.Cards(c2=engine.Card(open="NS", placed_on_turn=6), d3=engine.Card(open=None, placed_on_turn=7)),
        pile=engine.Pile(straight=4, curve=3, tee=2, cross=1, danger=0),
        turn=9,
        seat=1,
        phase="place_tunnel",
        die=3,
        points=2,
        drawn="tee",
    ),
)
SEATS = [["human", "red", 1, None, 2], ["bot", "blue", 3, "easy", 0]]
PLAYERS, CARDS = [["c2", None, False, True], [None, 2, True, False]], {"c2": ["NS", 6], "d3": [None, 7]}
FORMAT_1 = [
    *("c0", SEATS, 40, "2027-01-15T08:00:00.000Z", "active", "a,b", 5),
    [0, PLAYERS, CARDS, [4, 3, 2, 1, 0], 9, 1, "place_tunnel", 3, 2, "tee", "active", None],
    True,
]
FORMAT_2 = {
    "format": 2,
    "commitment": "c0",
    "seats": SEATS,
    "version": 40,
    "updated_at": "2027-01-15T08:00:00.000Z",
    "status": "active",
    "salt": "a,b",
    "draws": 5,
    "stand_in": True,
    "state": {
        "starter": 0,
        "players": PLAYERS,
        "cards": CARDS,
        "pile": [4, 3, 2, 1, 0],
        "turn": 9,
        "seat": 1,
        "phase": "place_tunnel",
        "die": 3,
        "points": 2,
        "drawn": "tee",
        "status": "active",
        "end_reason": None,
    },
}
FORMAT_3 = {**FORMAT_2, "format": 3, "cause": "deserted"}
FORMAT_4 = {**FORMAT_3, "format": 4, "take_backs": [[10, 14]], "undo_seat": 0}


@pytest.mark.parametrize("stored", [FORMAT_1, FORMAT_2], ids=["1", "2"])
def test_every_format_is_read(stored):
    assert codec.match_from_json(SETUP, stored) == MATCH


def test_the_newest_is_written_and_has_every_field():
    with_a_cause = MATCH._replace(cause="deserted")
    whole = with_a_cause._replace(take_backs=((10, 14),), undo_seat=0)
    assert [codec.match_from_json(SETUP, stored) for stored in (FORMAT_3, FORMAT_4)] == [with_a_cause, whole]
    assert json.loads(json.dumps(codec.match_to_json(whole))) == FORMAT_4
    assert set(FORMAT_4) == {*Match._fields, "format"} - {"setup"}
    assert set(FORMAT_3["state"]) == set(engine.State._fields) - {"board", "options"}


def test_a_format_from_a_newer_release_is_not_guessed_at():
    with pytest.raises(ValueError, match="newer release"):
        codec.match_from_json(SETUP, {**FORMAT_4, "format": 5})
