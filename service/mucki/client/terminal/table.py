"""One game, from sitting down to getting up."""

import threading
from contextlib import suppress

from mucki.client import Action, ApiError, Client, ClientError, Game
from mucki.client.terminal import commands
from mucki.client.terminal.drawing import colour_of, picture
from mucki.client.terminal.narration import headline, narrate
from mucki.client.terminal.screen import Quit, Screen

_HELP = """\
Dig a tunnel from your start (S) to a finish (F), and run through it first.
Each turn you roll, then spend the points. Sides are N (up), E, S and W.
  start c1        choose your start      roll, or Enter  roll the die
  draw            draw a card            lay c2 NS       lay the drawn card
  turn c2 EW      turn a tunnel          move c2 c4 NS   move a card
  run c2          run one cell           under c4        pass under a mole
  hint            ask for advice         ok              play what it advises
  board           show the board         resign          give up
  menu            see your other games   quit            stop; the game is kept
Type as little as is clear: "c2" or "ru" will do. "move c2" lists where it can go."""
_WORDS = ("help", "hint", "ok", "board", "resign", "menu", "quit")
_RECAP = 12


class Table:
    def __init__(self, client: Client, screen: Screen, game_id: str) -> None:
        self._client, self._screen, self._id = client, screen, game_id
        self._game = client.game(game_id)
        self._told = max(0, self._game["version"] - _RECAP)
        self._shown = 0

    def play(self) -> None:
        """Returns when the game is over, or the player asks for the menu."""
        while True:
            game = self._game
            self._narrate()
            bot_on_turn = game["turn"] is not None and game["players"][game["turn"]["seat"]]["kind"] == "bot"
            if self._shown != game["version"] and not bot_on_turn:
                self._show()
            if game["status"] not in ("waiting", "active"):
                return
            if game["my_turn"] or self._typed_while_waiting(bot_on_turn):
                try:
                    if not self._obey(self._screen.ask("move")):
                        return
                except (commands.NotUnderstood, ApiError) as error:
                    self._screen.complain(str(error))
            self._game = self._client.game(self._id)

    def _narrate(self) -> None:
        game = self._game
        if self._told < game["version"]:
            for event in self._client.events(self._id, self._told):
                if event["seq"] <= game["version"] and (sentence := narrate(event, game)):
                    self._screen.say(sentence, colour_of(game["players"][event["seat"]]) if "seat" in event else "")
            self._told = game["version"]

    def _show(self) -> None:
        game = self._game
        self._shown = game["version"]
        if game["status"] != "waiting":
            self._screen.say()
            self._screen.show(picture(game))
        self._screen.say(headline(game), "bold")
        if game["my_turn"]:
            self._offer(game["legal_actions"])
        elif game["status"] in ("waiting", "active") and self._screen.can_watch_keys:
            self._screen.say("Meanwhile you can type menu, resign or quit.", "dim")

    def _offer(self, actions: list[Action]) -> None:
        for line in commands.summary(actions):
            self._screen.say(line)

    def _typed_while_waiting(self, bot_on_turn: bool) -> bool:
        """Waits for the next event. What is typed during a bot's short turn is left for the player's own."""

        def wait_for_event() -> None:
            self._client.events(self._id, self._told, wait=25)

        def wait_quietly() -> None:
            # The next read of the game meets a lasting fault again. RuntimeError: the client was closed meanwhile.
            with suppress(ClientError, RuntimeError):
                wait_for_event()

        if bot_on_turn or not self._screen.can_watch_keys:
            wait_for_event()
            return False
        waiter = threading.Thread(target=wait_quietly, daemon=True)
        waiter.start()
        while not self._screen.has_typed(0.2):
            if not waiter.is_alive():
                return False
        return True

    def _obey(self, line: str) -> bool:
        """False if the player leaves the table."""
        command = commands.parse(line, _WORDS)
        match command.word:
            case "quit":
                raise Quit
            case "menu":
                return False
            case "resign":
                return self._resign()
            case "help":
                for text in _HELP.splitlines():
                    self._screen.say(text)
            case "board":
                self._show()
            case "hint":
                hint = self._client.hint(self._id)
                advice = ", then ".join(map(commands.spell, hint["actions"]))
                self._screen.say(f"Hint: {advice}. {hint['why']} Type ok to play it.", "cyan")
            case "ok":
                actions = self._client.hint(self._id)["actions"]
                self._client.act(self._id, *actions, version=self._game["version"])
            case _:
                self._move(command)
        return True

    def _move(self, command: commands.Command) -> None:
        game = self._game
        if not game["my_turn"]:
            raise commands.NotUnderstood(headline(game))
        fitting = [action for action in game["legal_actions"] if command.matches(action)]
        if len(fitting) == 1:
            self._client.act(self._id, fitting[0])
        elif fitting:
            self._screen.say("Which one?")
            self._offer(fitting)
        elif action := command.as_action():
            self._client.act(self._id, action, version=game["version"])  # The refusal names the rule.
        else:
            self._screen.complain("That is not possible now. You can:")
            self._offer(game["legal_actions"])

    def _resign(self) -> bool:
        game = self._game
        if self._screen.ask("Really give up? yes or no").lower() not in ("y", "yes"):
            return True
        if game["status"] == "waiting":
            self._client.leave(self._id)
            return False
        self._client.act(self._id, {"type": "resign", "seat": _seat_to_resign(game)})
        return True


def _seat_to_resign(game: Game) -> int:
    if game["my_turn"] and game["turn"]:
        return game["turn"]["seat"]
    return min(game["my_seats"], key=lambda seat: game["players"][seat]["rank"] is not None)
