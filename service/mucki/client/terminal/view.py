"""Shows one game, and remembers how much of it the player has seen."""

from mucki.client import Action, Client, Event, Game
from mucki.client.calls import awaits_my_answer
from mucki.client.terminal.drawing import colour_of, picture
from mucki.client.terminal.headline import headline
from mucki.client.terminal.notes import Note, key_of, notes
from mucki.client.terminal.offers import summary
from mucki.client.terminal.screen import Screen
from mucki.client.terminal.steps import Steps
from mucki.notation import PROPOSING

TO_CONFIRM = "That ends your turn. Type done or press Enter to send it, or type undo."
# How many of the latest events are told when a game is opened.
_RECAP = 12


class View:
    def __init__(self, client: Client, screen: Screen, steps: Steps) -> None:
        self._client, self._screen, self._steps = client, screen, steps
        # The `seq` of the last event that was told, and the version whose board was drawn.
        self.told, self.drawn = max(0, steps.stored["version"] - _RECAP), 0
        self._notes_told: list[Note] = []
        self._proposals_shown: set[object] = set()

    def catch_up(self) -> None:
        """Shows whatever is new in the stored game. The board is not drawn for each step of a house bot."""
        game = self._steps.stored
        if self.told < game["version"]:
            for event in self._client.events(game["id"], self.told):
                if event["seq"] <= game["version"]:
                    self.tell(event)
            self.told = game["version"]
        if self.drawn != game["version"] and not is_bot_on_turn(game):
            self.draw()
        else:
            self._say_notes(again=False)

    def tell(self, event: Event) -> None:
        game = self._steps.stored
        if event["type"] not in ("created", "ended"):  # The headline tells of those.
            seat = event.get("seat")
            self._screen.say(event["text"], colour_of(game["players"][seat]) if isinstance(seat, int) else "")

    def draw(self) -> None:
        """Shows the board after the steps that are not yet sent, and what the player can do."""
        game = self._steps.game
        self.drawn = game["version"]
        if game["status"] != "waiting":
            self._screen.say()
            self._screen.show(picture(game))
        self._screen.say(TO_CONFIRM if self._steps.end_the_turn else headline(game), "bold")
        self._say_notes(again=True)
        if self._steps.end_the_turn:
            return
        if game["my_turn"]:
            self.offer(game["legal_actions"])
        elif game["status"] in ("waiting", "active") and self._screen.can_watch_keys:
            self._screen.say(f"Meanwhile you can type {', '.join(_words_while_waiting(game))} or quit.", "dim")

    def offer(self, actions: list[Action]) -> None:
        for line in summary(actions):
            self._screen.say_unbroken(line, indent=8)

    def interject_notes(self) -> None:
        """Called from another thread. Reads the game, and shows its new notes to a player who sits at the prompt."""
        if not self._screen.can_interject:
            return
        game = self._client.game(self._steps.stored["id"])
        if lines := self._lines_of_notes(game, again=False):
            more = " Press Enter to see the board." if game["version"] != self.drawn else ""
            if self._screen.interject(" ".join(lines) + more):
                self._remember_notes(game)

    def pop_proposals_shown(self) -> set[object]:
        """The keys of the proposals that the player has been asked to answer since the last call."""
        shown, self._proposals_shown = self._proposals_shown, set()
        return shown

    def _say_notes(self, *, again: bool) -> None:
        game = self._steps.stored  # A preview has the proposal and the deadline of the time when it was made.
        for line in self._lines_of_notes(game, again=again):
            self._screen.say(line, "cyan")
        self._remember_notes(game)

    def _lines_of_notes(self, game: Game, *, again: bool) -> list[str]:
        """The notes that are new, and with `again` the lasting ones too."""
        if game["status"] != "active":
            return []
        current, told = notes(game), {note.key for note in self._notes_told}
        going_on = {note.when_over for note in current}
        over = [note.when_over for note in self._notes_told if note.when_over and note.when_over not in going_on]
        return over + [note.text for note in current if note.key not in told or (again and note.is_lasting)]

    def _remember_notes(self, game: Game) -> None:
        self._notes_told = notes(game)
        if game["proposal"] and awaits_my_answer(game):
            self._proposals_shown.add(key_of(game["proposal"]))


def is_bot_on_turn(game: Game) -> bool:
    return game["turn"] is not None and game["players"][game["turn"]["seat"]]["kind"] == "bot"


def _words_while_waiting(game: Game) -> list[str]:
    mine = [game["players"][seat] for seat in game["my_seats"]]
    is_host = game["status"] == "waiting" and any(player["account"] == game["creator"] for player in mine)
    return [
        *(["seat bot"] if is_host and not game["rated"] else []),
        *(word for word, kind in PROPOSING.items() if kind in game["can_propose"]),
        "menu",
        *(["resign"] if any(player["rank"] is None for player in mine) else []),
    ]
