"""The games that the model learns from: most as people play them, and the rest on made-up boards and odd options."""

from random import Random

from mucki.engine import (
    FINISH,
    FORMS,
    ROCK,
    SOIL,
    START,
    TUNNEL_CARDS,
    Board,
    InvalidSetup,
    State,
    make_board,
    new_game,
)

# By name, so that a board that is built in later leaves the training as it is.
_BOARDS = {"garden": 48, "orchard": 14, "crossroads": 8, None: 30}
_PLAYERS = {2: 60, 3: 24, 4: 16}
_VARIANTS = {"standard": 70, "junior": 15, "expert": 15}
_SIZES = (5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10, 11, 12, 14, 16)


def any_board(rng: Random) -> Board:
    (name,) = rng.choices(list(_BOARDS), list(_BOARDS.values()))
    while name is None:
        try:
            return make_board(_made_up_rows(rng))
        except InvalidSetup:
            continue
    return make_board(name)


def any_game(rng: Random, board: Board, players: int | None = None) -> State:
    shapes = rng.choices(list(FORMS), [rng.random() ** 2 for _ in FORMS], k=TUNNEL_CARDS)
    state = new_game(
        board,
        players or rng.choices(list(_PLAYERS), list(_PLAYERS.values()))[0],
        rng.choices(list(_VARIANTS), list(_VARIANTS.values()))[0],
        late_danger="place_now" if rng.random() < 0.1 else "hold",
    )
    if rng.random() < 0.08:
        mix = {shape: shapes.count(shape) for shape in FORMS}
        state = new_game(board, len(state.players), state.options.variant, tunnels=mix)
    starts = rng.sample(board.starts, len(state.players))
    players_on_starts = tuple(player._replace(mole=start) for player, start in zip(state.players, starts, strict=True))
    return state._replace(players=players_on_starts, turn=1, seat=0, phase="roll")


def _made_up_rows(rng: Random) -> list[str]:
    width, height, rocks = rng.choice(_SIZES), rng.choice(_SIZES), rng.uniform(0, 0.3)
    cells = [(x, y) for x in range(width) for y in range(height)]
    marks = {cell: ROCK for cell in cells if rng.random() < rocks}
    # People race from one side to the other, or from the rim to the middle.
    across = rng.random() < 0.6

    def remoteness(cell: tuple[int, int]) -> float:
        x, y = cell
        return rng.random() * 1.5 + (y if across else abs(2 * x - width + 1) / 2 + abs(2 * y - height + 1) / 2)

    cells.sort(key=remoteness)
    marks |= dict.fromkeys(cells[: rng.randint(1, 4)], FINISH) | dict.fromkeys(cells[-4:], START)
    return ["".join(marks.get((x, y), SOIL) for x in range(width)) for y in range(height)]
