"""The steps of a turn that have been tried out and not yet sent, and so can be undone."""

from mucki.client import Action, Client, Event, Game

# A die or a card cannot be tried out, and a start is a whole turn.
_FINAL = ("roll", "draw", "choose_start")


class Steps:
    def __init__(self, client: Client, stored: Game) -> None:
        self._client, self.stored = client, stored
        # Each with the game after it.
        self._held: list[tuple[Action, Game]] = []

    def __len__(self) -> int:
        return len(self._held)

    @property
    def game(self) -> Game:
        """As the player sees it."""
        return self._held[-1][1] if self._held else self.stored

    @property
    def end_the_turn(self) -> bool:
        return bool(self._held) and not self.game["legal_actions"]

    def start_from(self, stored: Game) -> None:
        self.stored, self._held = stored, []

    def try_out(self, action: Action) -> Event | None:
        """Holds it back, and gives what it would do. None, with nothing done, for one that must be sent."""
        if action["type"] in _FINAL:
            return None
        tried = self._client.preview(self.stored["id"], *self._actions, action, version=self.stored["version"])
        self._held.append((action, tried["game"]))
        return tried["events"][len(self._held) - 1]

    def undo(self) -> Action:
        return self._held.pop()[0]

    def send(self, *more: Action) -> None:
        self._client.act(self.stored["id"], *self._actions, *more, version=self.stored["version"])
        self._held = []

    @property
    def _actions(self) -> list[Action]:
        return [action for action, _ in self._held]
