"""The JSON forms in which a set-up and a match are stored.

Every field is named here, so the classes can change without touching what is stored. Stored games keep opening: a
new form gets a new number and a reader of its own, and no reader is ever removed.
"""

from collections.abc import Callable
from typing import Any

from mucki import engine
from mucki.jsontext import Json
from mucki.match.model import Clock, Match, Origin, Seat, Setup

MATCH_FORMAT = 4


def setup_to_json(setup: Setup) -> Json:
    """Also the form that the `created` event and a game's view show, so it may only gain fields."""
    origin = setup.origin and {
        "origin": {"version": setup.origin.version},
        "position": _position_to_json(setup.origin.position),
    }
    options, mix, clock = setup.options, setup.options.tunnels, setup.clock
    return (
        {
            "visibility": setup.visibility,
            "board": {"name": setup.board.name, "rows": list(setup.board.rows)},
            "options": {
                "variant": options.variant,
                "finish": options.finish,
                "late_danger": options.late_danger,
                "max_turns": options.max_turns,
                "tunnels": {"straight": mix.straight, "curve": mix.curve, "tee": mix.tee, "cross": mix.cross},
            },
            "rules_version": setup.rules_version,
            "hints": setup.hints,
            "clock": clock and {"seconds_per_turn": clock.seconds_per_turn, "on_timeout": clock.on_timeout},
        }
        | ({"rated": True} if setup.rated else {})
        | (origin or {})
    )


def setup_from_json(data: Json) -> Setup:
    options, clock = data["options"], data.get("clock")
    setup = Setup(
        board=engine.make_board(data["board"]["name"] or data["board"]["rows"]),
        options=engine.Options(
            variant=options["variant"],
            finish=options["finish"],
            late_danger=options["late_danger"],
            max_turns=options["max_turns"],
            tunnels=engine.make_mix(options["tunnels"]),
        ),
        visibility=data["visibility"],
        rules_version=data["rules_version"],
        hints=data.get("hints", True),
        clock=Clock(seconds_per_turn=clock["seconds_per_turn"], on_timeout=clock["on_timeout"]) if clock else None,
        rated=data.get("rated", False),
    )
    if "origin" not in data:
        return setup
    return setup._replace(origin=Origin(data["origin"]["version"], _position_from_json(setup, data["position"])))


def _position_to_json(state: engine.State) -> Json:
    """The position of an active game, under the names that a game's view has for its parts."""
    return {
        "starter": state.starter,
        "players": [
            {"mole": each.mole, "rank": each.rank, "resigned": each.resigned, "holding_danger": each.holding_danger}
            for each in state.players
        ],
        "cards": {at: {"open": card.open, "placed_on_turn": card.placed_on_turn} for at, card in state.cards.items()},
        "pile": state.pile._asdict(),
        "turn": turn_to_json(state),
    }


def turn_to_json(state: engine.State) -> Json:
    return {
        "number": state.turn,
        "seat": state.seat,
        "phase": state.phase,
        "die": state.die,
        "points": state.points,
        "drawn": state.drawn,
    }


def _position_from_json(setup: Setup, data: Json) -> engine.State:
    turn = data["turn"]
    return engine.State(
        board=setup.board,
        options=setup.options,
        starter=data["starter"],
        players=tuple(engine.Player(**player) for player in data["players"]),
        cards=engine.Cards({at: engine.Card(**card) for at, card in data["cards"].items()}),
        pile=engine.Pile(**data["pile"]),
        turn=turn["number"],
        **{name: turn[name] for name in ("seat", "phase", "die", "points", "drawn")},
    )


def match_to_json(match: Match) -> Json:
    """Without the set-up, which never changes and is stored apart."""
    rare = {"cause": match.cause, "take_backs": match.take_backs}
    return {
        "format": MATCH_FORMAT,
        "commitment": match.commitment,
        "seats": [[seat.kind, seat.colour, seat.since, seat.level, seat.missed] for seat in match.seats],
        "version": match.version,
        "updated_at": match.updated_at,
        "status": match.status,
        "salt": match.salt,
        "draws": match.draws,
        "stand_in": match.stand_in,
        "undo_seat": match.undo_seat,
        "state": match.state and _state_to_json(match.state),
    } | {name: value for name, value in rare.items() if value}


def match_from_json(setup: Setup, data: Any) -> Match:
    number = 1 if isinstance(data, list) else data["format"]
    if number not in _MATCH_READERS:
        raise ValueError(f"a match in format {number!a:.20} is from a newer release")
    return _MATCH_READERS[number](setup, data)


def _state_to_json(state: engine.State) -> Json:
    pile = state.pile
    return {
        "starter": state.starter,
        "players": [[player.mole, player.rank, player.resigned, player.holding_danger] for player in state.players],
        "cards": {at: [card.open, card.placed_on_turn] for at, card in state.cards.items()},
        "pile": [pile.straight, pile.curve, pile.tee, pile.cross, pile.danger],
        "turn": state.turn,
        "seat": state.seat,
        "phase": state.phase,
        "die": state.die,
        "points": state.points,
        "drawn": state.drawn,
        "status": state.status,
        "end_reason": state.end_reason,
    }


def _read_format_4(setup: Setup, data: Json) -> Match:
    """Also reads format 3, which lacks `take_backs` and `undo_seat`, and format 2, which never has `cause` either.

    The migration to schema 0006 added `cause` where it belongs.
    """
    seats = [
        Seat(kind=kind, colour=colour, since=since, level=level, missed=missed)
        for kind, colour, since, level, missed in data["seats"]
    ]
    return Match(
        setup=setup,
        commitment=data["commitment"],
        seats=tuple(seats),
        version=data["version"],
        updated_at=data["updated_at"],
        status=data["status"],
        salt=data["salt"],
        draws=data["draws"],
        stand_in=data["stand_in"],
        cause=data.get("cause"),
        undo_seat=data.get("undo_seat"),
        take_backs=tuple((to_version, seq) for to_version, seq in data.get("take_backs", ())),
        state=data["state"] and _state_from_json(setup, data["state"]),
    )


def _state_from_json(setup: Setup, data: Json) -> engine.State:
    players = [
        engine.Player(mole=mole, rank=rank, resigned=resigned, holding_danger=holding_danger)
        for mole, rank, resigned, holding_danger in data["players"]
    ]
    cards = {at: engine.Card(open=form, placed_on_turn=turn) for at, (form, turn) in data["cards"].items()}
    straight, curve, tee, cross, danger = data["pile"]
    return engine.State(
        board=setup.board,
        options=setup.options,
        starter=data["starter"],
        players=tuple(players),
        cards=engine.Cards(cards),
        pile=engine.Pile(straight=straight, curve=curve, tee=tee, cross=cross, danger=danger),
        turn=data["turn"],
        seat=data["seat"],
        phase=data["phase"],
        die=data["die"],
        points=data["points"],
        drawn=data["drawn"],
        status=data["status"],
        end_reason=data["end_reason"],
    )


_FORMAT_1_MATCH = ("commitment", "seats", "version", "updated_at", "status", "salt", "draws", "state", "stand_in")
_FORMAT_1_STATE = (
    *("starter", "players", "cards", "pile"),
    *("turn", "seat", "phase", "die", "points", "drawn", "status", "end_reason"),
)


def _read_format_1(setup: Setup, data: list[Any]) -> Match:
    """Lists in place of format 2's objects. The oldest lack `stand_in`, and a seat's `level` and `missed`."""
    named: Json = {"stand_in": False, **dict(zip(_FORMAT_1_MATCH, data, strict=False))}
    named["seats"] = [[*seat, *(None, 0)[len(seat) - 3 :]] for seat in named["seats"]]
    named["state"] = named["state"] and dict(zip(_FORMAT_1_STATE, named["state"], strict=True))
    return _read_format_4(setup, named)


_MATCH_READERS: dict[int, Callable[[Setup, Any], Match]] = {
    1: _read_format_1,
    2: _read_format_4,
    3: _read_format_4,
    4: _read_format_4,
}
