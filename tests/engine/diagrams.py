"""Positions written as diagrams, and short ways to play on them.

A diagram is the bottom left corner of an 8 by 8 board. The rest is soil, with a finish on h8.

    .  #  S  F              soil, rock, start, finish
    │ ─ └ ┌ ┐ ┘ ├ ┬ ┤ ┴ ┼   a tunnel card
    x                       a danger card
    │0  S1                  the mole of that seat stands here
    │*  x*                  the card was placed in the last turn

It is turn 5 and seat 0 has rolled. Actions are written as words: "run a2", "move_tunnel a2 c2 NS", "resign 1".
"""

from mucki import engine
from mucki.engine import Action, Card, Cards, Pile, Player, State

SIZE, TURN = 8, 5
NO_CARDS = Pile(0, 0, 0, 0, 0)
ONE_OF_EACH = Pile(1, 1, 1, 1, 1)

CARD_MARKS = {
    "│": "NS", "─": "EW",
    "└": "NE", "┌": "ES", "┐": "SW", "┘": "NW",
    "├": "NES", "┬": "ESW", "┤": "NSW", "┴": "NEW",
    "┼": "NESW", "x": None,
}  # fmt: skip

FIELDS = {
    "choose_start": ("at",),
    "place_tunnel": ("at", "open"),
    "place_danger": ("at",),
    "rotate": ("at", "open"),
    "move_tunnel": ("from_", "to", "open"),
    "move_danger": ("from_", "to"),
    "run": ("to",),
    "pass_under": ("to",),
}


def position(diagram: str, *, die: int | None = 3, pile: Pile = ONE_OF_EACH, **options) -> State:
    """With `die=None`, seat 0 has yet to roll."""
    grid = [[engine.SOIL] * SIZE for _ in range(SIZE)]
    grid[-1][-1] = engine.FINISH
    cards, moles = {}, {}
    for y, line in enumerate(reversed(diagram.strip().splitlines())):
        for x, (mark, *extras) in enumerate(line.split()):
            cell = f"{engine.COLUMNS[x]}{y + 1}"
            if mark in CARD_MARKS:
                cards[cell] = Card(CARD_MARKS[mark], TURN - 1 if "*" in extras else 1)
            else:
                grid[y][x] = mark
            moles.update({int(seat): cell for seat in extras if seat.isdigit()})
    assert len(moles) >= 2, "A diagram shows every mole."
    return State(
        board=engine.make_board("".join(row) for row in reversed(grid)),
        options=engine.Options(**options),
        starter=0,
        players=tuple(Player(mole=moles[seat]) for seat in range(len(moles))),
        cards=Cards(cards),
        pile=pile,
        turn=TURN,
        seat=0,
        phase="act" if die else "roll",
        die=die,
        points=die or 0,
    )


def parse(text: str) -> tuple[Action, engine.Chance]:
    """The action and its chance, which follows a roll or a draw: "roll 2", "draw curve"."""
    kind, *words = text.split()
    if kind in FIELDS:
        return Action(kind, **dict(zip(FIELDS[kind], words, strict=True))), None
    word = words[0] if words else None
    value = int(word) if word and word.isdigit() else word
    return (Action(kind, seat=value), None) if kind == "resign" else (Action(kind), value)


def step(state: State, text: str) -> tuple[State, engine.TurnEnd | None]:
    """Takes an action, which `legal_actions` must list."""
    action, chance = parse(text)
    result = engine.step(state, action, chance)
    assert action.type == "resign" or action in engine.legal_actions(state)
    return result


def play(state: State, *texts: str) -> State:
    for text in texts:
        state, _ = step(state, text)
    return state


def refusal(state: State, text: str) -> str | None:
    """Why the action is refused, or None if it is legal. `legal_actions` must agree."""
    action, _ = parse(text)
    reason = None
    try:
        engine.check(state, action)
    except engine.IllegalAction as error:
        reason = error.reason
    assert action.type == "resign" or (action in engine.legal_actions(state)) == (reason is None)
    return reason


def options(state: State, kind: str) -> set[str]:
    """The legal actions of one type, as their words without the type."""
    return {" ".join(filter(None, action[1:])) for action in engine.legal_actions(state) if action.type == kind}


def ranks(state: State) -> list[int | None]:
    return [player.rank for player in state.players]
