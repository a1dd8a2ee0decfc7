"""Small positions with one goal each. A lesson fixes the die and the card, and offers only what it teaches."""

from collections.abc import Sequence
from typing import NamedTuple

from mucki import engine
from mucki.engine import DANGER, DRAW, ROLL, SHAPE_OF, Action, Card, Cards, Player, State
from mucki.words import Words

_TURN = 9


class NotOffered(Exception):
    """An action that the rules allow, and the lesson does not."""


class Lesson(NamedTuple):
    """The learner has the first mole. A card without a form is a danger card."""

    title: Words
    task: Words
    moles: tuple[str, str]
    cards: dict[str, str | None]
    solution: tuple[Action, ...]
    die: int = 3
    drawn: str | None = None

    @property
    def goal(self) -> str:
        """The cell that the solution's last action reaches."""
        last = self.solution[-1]
        return last.to or last.at or ""

    def begin(self) -> State:
        state = engine.new_game()
        pile = state.pile
        for form in self.cards.values():
            pile = pile.plus(SHAPE_OF[form] if form else DANGER, -1)
        cards = Cards({cell: Card(form, 1) for cell, form in self.cards.items()})
        players = tuple(Player(mole) for mole in self.moles)
        return state._replace(players=players, cards=cards, pile=pile, turn=_TURN, seat=0, phase="roll")

    def offers(self, state: State) -> list[Action]:
        if state.turn != _TURN:
            return []
        taught = {action.type for action in self.solution}
        # The lesson has one card to give.
        if sum(state.pile) < sum(self.begin().pile):
            taught.remove("draw")
        return [action for action in engine.legal_actions(state) if action.type in taught]

    def after(self, state: State, action: Action) -> State:
        """Raises `IllegalAction` or `NotOffered`."""
        if state.turn == _TURN:
            engine.check(state, action)
        if action not in self.offers(state):
            raise NotOffered
        return engine.apply(state, action, {ROLL: self.die, DRAW: self.drawn}.get(action))

    def standing(self, state: State) -> str:
        is_solved = self.goal in state.cards if self.drawn == DANGER else state.players[0].mole == self.goal
        return "solved" if is_solved else "playing" if self.offers(state) else "missed"

    def hint(self, played: Sequence[Action]) -> tuple[Action, ...]:
        """The next action, or none once the learner has gone another way."""
        done = len(played)
        return self.solution[done : done + 1] if tuple(played) == self.solution[:done] else ()


def _run(*cells: str) -> list[Action]:
    return [Action("run", to=cell) for cell in cells]


_LANE = {"b3": "NS", "b4": "NESW"}

LESSONS = {
    "dig": Lesson(
        Words("Dig and run"),
        Words("Take a card, lay it, and run to the finish."),
        ("b5", "g1"),
        {**_LANE, "b5": "NS"},
        (ROLL, DRAW, Action("place_tunnel", at="b6", open="NS"), *_run("b6", "b7")),
        drawn="straight",
    ),
    "turn": Lesson(
        Words("Turn a card"),
        Words("A card lies the wrong way. Turn it, and run."),
        ("b5", "g1"),
        {"b4": "NESW", "b5": "NS", "b6": "EW"},
        (ROLL, Action("rotate", at="b6", open="NS"), *_run("b6", "b7")),
    ),
    "move": Lesson(
        Words("Move a card"),
        Words("Take the card from behind your mole, put it in front, and run."),
        ("b5", "g1"),
        {"b4": "NS", "b5": "NS"},
        (ROLL, Action("move_tunnel", from_="b4", to="b6", open="NS"), *_run("b6", "b7")),
    ),
    "under": Lesson(
        Words("Pass under"),
        Words("Blue is in your way. With a 3 you can slip underneath."),
        ("b4", "b5"),
        {**_LANE, "b5": "NS", "b6": "NS"},
        (ROLL, Action("pass_under", to="b6")),
    ),
    "danger": Lesson(
        Words("The danger card"),
        Words("Blue is nearly home. Take a card, and put it in Blue's way."),
        ("b4", "f5"),
        {**_LANE, "f4": "NS", "f5": "NS"},
        (ROLL, DRAW, Action("place_danger", at="f6")),
        die=1,
        drawn=DANGER,
    ),
}
