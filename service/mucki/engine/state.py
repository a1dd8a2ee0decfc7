"""The immutable values that make up a position."""

from typing import Literal, NamedTuple, NoReturn

from mucki.engine.board import Board

Phase = Literal["choose_start", "roll", "act", "place_tunnel", "place_danger"]
Status = Literal["active", "finished", "aborted"]
EndReason = Literal["arrival", "resignation", "turn_limit"]
TurnEnd = Literal["spent", "no_action", "danger", "arrival", "resignation"]
# A die's value, a card's name, or None for an action that leaves nothing to chance.
Chance = int | str | None

DIE = (1, 2, 3)
DANGER = "danger"


class TunnelMix(NamedTuple):
    straight: int = 0
    curve: int = 0
    tee: int = 0
    cross: int = 0


class Options(NamedTuple):
    variant: str = "standard"
    finish: str = "first"
    late_danger: str = "hold"
    max_turns: int = 1000
    tunnels: TunnelMix = TunnelMix(3, 4, 2, 1)


class Pile(NamedTuple):
    """How many of each card are left. The pile has no order."""

    straight: int
    curve: int
    tee: int
    cross: int
    danger: int

    def names(self) -> list[str]:
        """One name for each card, sorted alphabetically."""
        return sorted(name for name, count in zip(self._fields, self, strict=True) for _ in range(count))

    def plus(self, card: str, count: int) -> "Pile":
        return self._replace(**{card: getattr(self, card) + count})


class Card(NamedTuple):
    """A card on the board. A danger card opens nowhere: its `open` is None."""

    open: str | None
    placed_on_turn: int


class Cards(dict[str, Card]):
    """The cards on the board by cell: a dictionary that cannot be changed, and so can be hashed."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("A state is immutable. Use engine.apply to get the next one.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return Cards, (dict(self),)

    def with_card(self, at: str, card: Card, lifted_from: str | None = None) -> "Cards":
        changed = Cards(self)
        if lifted_from is not None:
            dict.__delitem__(changed, lifted_from)
        dict.__setitem__(changed, at, card)
        return changed


def openings(cards: Cards, cell: str) -> str:
    """The sides to which the tunnel card on a cell opens: none, if there is no such card."""
    card = cards.get(cell)
    return (card and card.open) or ""


class Player(NamedTuple):
    """A player is racing while `rank` is None."""

    mole: str | None = None
    rank: int | None = None
    resigned: bool = False
    holding_danger: bool = False


class State(NamedTuple):
    """All that can be seen on the table. `turn` to `drawn` mean nothing once the game is over."""

    board: Board
    options: Options
    starter: int
    players: tuple[Player, ...]
    cards: Cards
    pile: Pile
    turn: int
    seat: int
    phase: Phase
    die: int | None = None
    points: int = 0
    drawn: str | None = None
    status: Status = "active"
    end_reason: EndReason | None = None

    @property
    def is_over(self) -> bool:
        return self.status != "active"

    @property
    def winner(self) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.rank == 1), None)

    @property
    def racing(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.rank is None]

    def is_protected(self, card: Card) -> bool:
        return card.placed_on_turn == self.turn - 1 and self.status == "active"


def racing_moles(state: State) -> list[str | None]:
    """The cells of the moles that are in others' way. One that has not chosen its start gives None."""
    return [player.mole for player in state.players if player.rank is None]
