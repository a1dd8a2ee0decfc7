"""Setting a game up: its options, its pile, and who starts."""

from collections.abc import Iterable, Mapping, Sequence

from mucki.engine.board import Board, InvalidSetup, make_board
from mucki.engine.state import Cards, Options, Pile, Player, State, TunnelMix
from mucki.words import Words

# A stored game records this, so that a later change of the rules can tell which games it applies to.
RULES_VERSION = 1

COLOURS = ("red", "blue", "green", "yellow")
MIN_PLAYERS, MAX_PLAYERS = 2, 4
TUNNEL_CARDS, DANGER_CARDS = 10, 6
MIN_TURNS, MAX_TURNS = 10, 10_000
CHOICES = {
    "variant": ("standard", "junior", "expert"),
    "finish": ("first", "all"),
    "late_danger": ("hold", "place_now"),
}

_DEFAULT = Options()


def make_mix(tunnels: Mapping[str, int] | TunnelMix) -> TunnelMix:
    """A shape that is left out has no cards."""
    if not isinstance(tunnels, TunnelMix):
        if not set(tunnels) <= set(TunnelMix._fields):
            raise InvalidSetup(
                Words("The shapes of tunnel cards are: {shapes}.").format(shapes=", ".join(TunnelMix._fields))
            )
        tunnels = TunnelMix(**tunnels)
    if any(type(count) is not int or count < 0 for count in tunnels):
        raise InvalidSetup(Words("Give each shape a whole number of cards, 0 or more."))
    if sum(tunnels) != TUNNEL_CARDS:
        raise InvalidSetup(
            Words("The tunnel cards must add up to {wanted}, and these add up to {count}.").format(
                wanted=TUNNEL_CARDS, count=sum(tunnels)
            )
        )
    return tunnels


def check_players(board: Board, players: int) -> None:
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InvalidSetup(Words("A game has {least} to {most} players.").format(least=MIN_PLAYERS, most=MAX_PLAYERS))
    if len(board.starts) < players:
        raise InvalidSetup(
            Words("{players} players need {players} starts (S), and this board has {count}.").format(
                players=players, count=len(board.starts)
            )
        )


def full_pile(options: Options, players: int) -> Pile:
    dangers = {"junior": 0, "standard": players, "expert": DANGER_CARDS}[options.variant]
    return Pile(*options.tunnels, dangers)


def starter_candidates(seen_mole: Sequence[bool], ages: Sequence[int | None]) -> tuple[int, ...]:
    """The seats with the best claim to start, ascending. If there are several, a lot decides."""
    witnesses = tuple(seat for seat, seen in enumerate(seen_mole) if seen)
    if len(witnesses) == 1:
        return witnesses
    youngest = min((age for age in ages if age is not None), default=None)
    return tuple(seat for seat, age in enumerate(ages) if age == youngest)


def new_game(
    board: str | Iterable[str] | Board = "garden",
    players: int = 2,
    variant: str = _DEFAULT.variant,
    *,
    starter: int = 0,
    finish: str = _DEFAULT.finish,
    late_danger: str = _DEFAULT.late_danger,
    max_turns: int = _DEFAULT.max_turns,
    tunnels: Mapping[str, int] | TunnelMix = _DEFAULT.tunnels,
) -> State:
    """The position before anybody has chosen a start. `board` is a built-in name, or rows. Raises `InvalidSetup`."""
    laid_out = make_board(board["rows"] if isinstance(board, Mapping) else board)
    check_players(laid_out, players)
    options = Options(variant, finish, late_danger, max_turns, make_mix(tunnels))
    for name, choices in CHOICES.items():
        if getattr(options, name) not in choices:
            raise InvalidSetup(f"{name} must be one of: {', '.join(choices)}.")
    if type(max_turns) is not int or not MIN_TURNS <= max_turns <= MAX_TURNS:
        raise InvalidSetup(f"max_turns must be a whole number from {MIN_TURNS} to {MAX_TURNS}.")
    if type(starter) is not int or not 0 <= starter < players:
        raise InvalidSetup(f"The starter must be a seat from 0 to {players - 1}.")
    return State(
        board=laid_out,
        options=options,
        starter=starter,
        players=(Player(),) * players,
        cards=Cards(),
        pile=full_pile(options, players),
        turn=0,
        seat=(starter - 1) % players,
        phase="choose_start",
    )
