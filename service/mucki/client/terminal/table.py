"""One game, from sitting down to getting up."""

import threading
from contextlib import suppress
from typing import cast

from mucki.client import Action, ApiError, Client, ClientError, Event, Game, Hint
from mucki.client.terminal.drawing import colour_of, picture
from mucki.client.terminal.headline import headline
from mucki.client.terminal.lookout import Lookout
from mucki.client.terminal.offers import summary
from mucki.client.terminal.screen import Quit, Screen, in_words, unbroken
from mucki.client.terminal.steps import Steps
from mucki.notation import MOVE_WORDS, Command, NotUnderstood, parse, spell

_RULES = (
    "Dig a tunnel from your start (S) to a finish (F), and run through it first. "
    "Each turn you roll, then spend the points. Sides are N (up), E, S and W."
)
_HELP = {
    "start c1": "choose your start",
    "roll, or Enter": "roll the die",
    "draw": "draw a card",
    "lay c2 NS": "lay the drawn card",
    "turn c2 EW": "turn a tunnel",
    "move c2 c4 NS": "move a card",
    "run c2": "run one cell",
    "under c4": "pass under a mole",
    "hint, ok": "ask for advice, and play it",
    "undo, done": "take a step back; confirm the turn",
    "board": "show the board",
    "resign": "give up",
    "menu, quit": "see your other games, or stop; the game is kept",
}
_SHORT = 'Type as little as is clear: "c2" or "ru" will do. "move c2" asks where to. Commas separate moves.'
_WORDS = ("help", "hint", "ok", "undo", "done", "board", "resign", "menu", "quit")
_TO_CONFIRM = "That ends your turn. Type done or press Enter to send it, or type undo."
_RECAP = 12


class Table:
    def __init__(self, client: Client, screen: Screen, lookout: Lookout, game_id: str, *, confirm: bool) -> None:
        """With `confirm`, the last step of a turn is held back too."""
        self._client, self._screen, self._id, self._confirm = client, screen, game_id, confirm
        self._lookout = lookout
        self._steps = Steps(client, client.game(game_id))
        self._told = max(0, self._steps.stored["version"] - _RECAP)
        self._shown = 0
        # A command that fitted several moves, which the next line completes.
        self._begun: Command | None = None

    def play(self) -> Game:
        """Returns when the game is over, or the player asks for the menu."""
        try:
            self._play()
        except (Quit, EOFError, KeyboardInterrupt):
            self._get_up()
            raise
        self._get_up()
        return self._steps.stored

    def _play(self) -> None:
        while True:
            game = self._steps.stored
            self._narrate()
            bot_on_turn = game["turn"] is not None and game["players"][game["turn"]["seat"]]["kind"] == "bot"
            if self._shown != game["version"] and not bot_on_turn:
                self._show()
            if game["status"] not in ("waiting", "active"):
                return
            if game["my_turn"] or self._typed_while_waiting(bot_on_turn):
                self._lookout.shown = self._id, game["version"]
                line = self._screen.ask("move")
                self._refresh()
                try:
                    if not self._obey(line, has_moved_on=_moment(self._steps.stored) != _moment(game)):
                        return
                except (NotUnderstood, ApiError) as error:
                    self._screen.complain(in_words(error))
            self._refresh()

    def _refresh(self) -> None:
        game = self._client.game(self._id)
        if _moment(game) != _moment(self._steps.stored):
            if game["version"] <= self._steps.stored["version"]:
                self._screen.complain("The server had to go back to a backup, so the last moves are gone.")
                self._told, self._shown = game["version"], 0
            elif self._steps:
                self._screen.complain("The game has moved on, so the steps that you had not sent are undone.")
            self._steps, self._begun = Steps(self._client, game), None
        elif game["invite"] != self._steps.stored["invite"]:
            self._shown = 0
        self._steps.stored = game

    def _get_up(self) -> None:
        self._lookout.shown = None
        if self._steps and self._confirm:
            self._screen.complain("The steps that you had not confirmed are undone.")
        elif self._steps:
            try:
                self._send()
            except ClientError as error:
                self._screen.complain(f"Your last steps may not have been sent. {error}")

    def _narrate(self) -> None:
        version = self._steps.stored["version"]
        if self._told < version:
            for event in self._client.events(self._id, self._told):
                if event["seq"] <= version:
                    self._tell(event)
            self._told = version

    def _tell(self, event: Event) -> None:
        game = self._steps.stored
        if event["type"] not in ("created", "ended"):  # The headline tells of those.
            seat = event.get("seat")
            self._screen.say(event["text"], colour_of(game["players"][seat]) if isinstance(seat, int) else "")

    def _show(self) -> None:
        game = self._steps.game
        self._shown = game["version"]
        if game["status"] != "waiting":
            self._screen.say()
            self._screen.show(picture(game))
        if self._steps.end_the_turn:
            self._screen.say(_TO_CONFIRM, "bold")
            return
        self._screen.say(headline(game), "bold")
        if game["my_turn"]:
            self._offer(game["legal_actions"])
        elif game["status"] in ("waiting", "active") and self._screen.can_watch_keys:
            races = any(game["players"][seat]["rank"] is None for seat in game["my_seats"])
            self._screen.say(f"Meanwhile you can type menu{', resign' if races else ''} or quit.", "dim")

    def _offer(self, actions: list[Action]) -> None:
        for line in summary(actions):
            self._screen.say_unbroken(line, indent=8)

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

    def _obey(self, line: str, *, has_moved_on: bool) -> bool:
        """False if the player leaves the table."""
        *earlier, command = parse(line, _WORDS) or [Command(None, ())]
        if earlier and not {each.word for each in (*earlier, command)} <= {None, *MOVE_WORDS}:
            raise NotUnderstood("Only moves can share a line.")
        match command.word:
            case "quit":
                raise Quit
            case "menu":
                return False
            case _ if has_moved_on:
                if line:
                    self._screen.complain("Something happened before you typed that, so it was not done.")
            case "resign":
                return self._resign()
            case "help":
                self._screen.say(_RULES)
                self._screen.explain(_HELP)
                self._screen.say(_SHORT)
            case "board":
                self._show()
            case "undo":
                self._undo()
            case "done" | None if self._steps.end_the_turn and not command.details:
                self._send()
            case _ if self._steps.end_the_turn:
                raise NotUnderstood(_TO_CONFIRM)
            case "done":
                raise NotUnderstood("A turn ends only when its points are spent.")
            case "hint":
                hint = self._hint()
                advice = ", then ".join(unbroken(spell(action)) for action in hint["actions"])
                self._screen.say_unbroken(f"Hint: {advice}. {hint['why']} Type ok to play it.", "cyan")
            case "ok":
                *first, last = self._hint()["actions"]
                for event in filter(None, map(self._steps.try_out, first)):
                    self._tell(event)
                self._take(last)
            case _ if earlier:
                self._move_all([*earlier, command])
            case _:
                self._move(command)
        return True

    def _hint(self) -> Hint:
        """The server advises only from what it has stored."""
        if self._steps and self._steps.stored["hints"]:
            if self._confirm and not self._screen.agrees("A hint makes your steps so far final. Go on?"):
                raise NotUnderstood("Then nothing was sent.")
            self._send()
            self._screen.say("Your steps so far are now final.", "dim")
            self._steps.stored = self._client.game(self._id)
            self._shown = self._told
        return self._client.hint(self._id)

    def _move(self, typed: Command) -> None:
        game = self._steps.game
        if not game["my_turn"]:
            raise NotUnderstood(headline(game))
        begun, self._begun = self._begun, None
        command = typed.after(begun) if begun and str(typed) else typed
        command, fitting = _matched(command, game)
        if len(fitting) == 1:
            self._take(fitting[0])
        elif fitting:
            self._begun = command if str(command) else None
            self._screen.say(f'Which one? You have typed "{command}".' if self._begun else "Which one?")
            self._offer(fitting)
        else:
            self._begun = begun = None if typed.word else begun
            if action := command.as_action(game):
                self._take(cast(Action, action))  # The refusal names the rule.
            else:
                self._screen.complain("That is not possible now. You can:")
                self._offer([action for action in game["legal_actions"] if not begun or begun.matches(action)])

    def _move_all(self, commands: list[Command]) -> None:
        """All or none, so each must fit one move."""
        if not self._steps.game["my_turn"]:
            raise NotUnderstood(headline(self._steps.game))
        self._begun, held = None, len(self._steps)
        try:
            events = [self._steps.try_out(self._only_move(command)) for command in commands[:-1]]
            if None in events:
                raise NotUnderstood("A start is a whole turn, so nothing may follow it.")
            last = self._only_move(commands[-1])
        except NotUnderstood:
            while len(self._steps) > held:
                self._steps.undo()
            raise
        for event in filter(None, events):
            self._tell(event)
        self._take(last)

    def _only_move(self, command: Command) -> Action:
        _, fitting = _matched(command, self._steps.game)
        if len(fitting) != 1:
            raise NotUnderstood(f'"{command}" fits {len(fitting) or "no"} moves, so nothing on that line was done.')
        return fitting[0]

    def _take(self, action: Action) -> None:
        event = self._steps.try_out(action)
        if event is None:
            self._send(action)
        elif self._steps.end_the_turn and not self._confirm:
            self._send(self._steps.undo())
        else:
            self._tell(event)
            self._show()

    def _send(self, *more: Action) -> None:
        told_already = len(self._steps)
        self._steps.send(*more)
        self._told += told_already

    def _undo(self) -> None:
        if self._begun:
            self._begun = None
        elif self._steps:
            self._screen.say(f"Undone: {spell(self._steps.undo())}.")
        else:
            advice = "" if self._confirm else " To undo a turn's last step too, start with --confirm."
            raise NotUnderstood(f"There is nothing to undo: a roll, a draw and what is sent are final.{advice}")
        self._show()

    def _resign(self) -> bool:
        game = self._steps.stored
        if not self._screen.agrees("Really give up?"):
            return True
        if game["status"] == "waiting":
            self._client.leave(self._id)
            self._screen.say("You have left the table.")
            return False
        self._steps = Steps(self._client, game)
        self._client.act(self._id, {"type": "resign", "seat": _seat_to_resign(game)})
        return True


def _moment(game: Game) -> object:
    """The version alone would not do: after a restore of the server, one may come again with another position."""
    return game["version"], game["turn"], game["cards"], [player["mole"] for player in game["players"]]


def _matched(command: Command, game: Game) -> tuple[Command, list[Action]]:
    command = command.for_mole_on(game["turn"] and game["players"][game["turn"]["seat"]]["mole"])
    return command, [action for action in game["legal_actions"] if command.matches(action)]


def _seat_to_resign(game: Game) -> int:
    if game["my_turn"] and game["turn"]:
        return game["turn"]["seat"]
    return min(game["my_seats"], key=lambda seat: game["players"][seat]["rank"] is not None)
