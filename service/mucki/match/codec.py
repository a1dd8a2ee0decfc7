"""The JSON forms in which a set-up and a match are stored. Stored games keep opening, so these may only grow."""

from typing import Any

from mucki import engine
from mucki.match.model import Clock, Json, Match, Seat, Setup


def setup_to_json(setup: Setup) -> Json:
    return {
        "visibility": setup.visibility,
        "board": {"name": setup.board.name, "rows": list(setup.board.rows)},
        "options": {**setup.options._asdict(), "tunnels": setup.options.tunnels._asdict()},
        "rules_version": setup.rules_version,
        "hints": setup.hints,
        "clock": setup.clock and setup.clock._asdict(),
    }


def setup_from_json(data: Json) -> Setup:
    options = data["options"]
    return Setup(
        board=engine.make_board(data["board"]["name"] or data["board"]["rows"]),
        options=engine.Options(**{**options, "tunnels": engine.make_mix(options["tunnels"])}),
        visibility=data["visibility"],
        rules_version=data["rules_version"],
        hints=data.get("hints", True),
        clock=Clock(**data["clock"]) if data.get("clock") else None,
    )


def match_to_json(match: Match) -> list[Any]:
    """By position, as it is written with every move. The set-up never changes, and is stored apart."""
    table = None
    if state := match.state:
        cards = {at: [*card] for at, card in state.cards.items()}
        table = [state.starter, [[*player] for player in state.players], cards, [*state.pile], *state[6:]]
    return [match.commitment, [[*seat] for seat in match.seats], *match[3:8], table, match.stand_in]


def match_from_json(setup: Setup, data: list[Any]) -> Match:
    commitment, seats, version, updated_at, status, salt, draws, table, *added_later = data
    state = None
    if table:
        starter, players, cards, pile, *turn = table
        state = engine.State(
            setup.board,
            setup.options,
            starter,
            tuple(map(engine.Player._make, players)),
            engine.Cards(zip(cards, map(engine.Card._make, cards.values()), strict=True)),
            engine.Pile._make(pile),
            *turn,
        )
    seated = tuple([Seat(*seat) for seat in seats])
    return Match(setup, commitment, seated, version, updated_at, status, salt, draws, state, *added_later)
