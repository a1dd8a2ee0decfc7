"""Turns what the player types into the steps of their turn, and sends them when they are final."""

from typing import cast

from mucki.client import Action, Client, Game, Hint
from mucki.client.terminal.headline import headline
from mucki.client.terminal.screen import Screen, unbroken
from mucki.client.terminal.steps import Steps
from mucki.client.terminal.view import View
from mucki.notation import Command, NotUnderstood, spell


class Moves:
    def __init__(self, client: Client, screen: Screen, steps: Steps, view: View, *, confirm: bool) -> None:
        """With `confirm`, the last step of a turn is held back too."""
        self._client, self._screen, self._steps, self._view, self._confirm = client, screen, steps, view, confirm
        # A command that fitted several moves, which the next line completes.
        self._begun: Command | None = None

    def start_from(self, stored: Game) -> None:
        """Drops all that has been typed and not sent."""
        self._steps.start_from(stored)
        self._begun = None

    def play(self, commands: list[Command]) -> None:
        self._check_turn()
        if len(commands) == 1:
            self._play_one(commands[0])
        else:
            self._play_all(commands)

    def show_hint(self) -> None:
        hint = self._hint()
        advice = ", then ".join(unbroken(spell(action)) for action in hint["actions"])
        self._screen.say_unbroken(f"Hint: {advice}. {hint['why']} Type ok to play it.", "cyan")

    def play_hint(self) -> None:
        *first, last = self._hint()["actions"]
        for event in filter(None, map(self._steps.try_out, first)):
            self._view.tell(event)
        self._take(last)

    def undo(self) -> bool:
        """Takes back a half-typed move, or else the last step that is not yet sent. False if there is neither."""
        if self._begun:
            self._begun = None
        elif self._steps:
            self._screen.say(f"Undone: {spell(self._steps.undo())}.")
        else:
            return False
        self._view.draw()
        return True

    def send(self, *more: Action) -> None:
        told_already = len(self._steps)
        self._steps.send(*more)
        self._view.told += told_already

    def _check_turn(self) -> None:
        if not self._steps.game["my_turn"]:
            raise NotUnderstood(headline(self._steps.game))

    def _hint(self) -> Hint:
        """The server advises only from what it has stored."""
        self._check_turn()
        game = self._steps.stored
        if self._steps and game["hints"]:
            if self._confirm and not self._screen.agrees("A hint sends your steps so far. Go on?"):
                raise NotUnderstood("Then nothing was sent.")
            self.send()
            self._screen.say("Your steps so far have been sent.", "dim")
            self._steps.stored = self._client.game(game["id"])
            self._view.drawn = self._view.told
        return self._client.hint(game["id"])

    def _play_one(self, typed: Command) -> None:
        game = self._steps.game
        begun, self._begun = self._begun, None
        command = typed.after(begun) if begun and str(typed) else typed
        command, fitting = _matched(command, game)
        if len(fitting) == 1:
            self._take(fitting[0])
        elif fitting:
            self._begun = command if str(command) else None
            self._screen.say(f'Which one? You have typed "{command}".' if self._begun else "Which one?")
            self._view.offer(fitting)
        else:
            self._begun = begun = None if typed.word else begun
            if action := command.as_action(game):
                self._take(cast(Action, action))  # The refusal names the rule.
            else:
                self._screen.complain("That is not possible now. You can:")
                self._view.offer([action for action in game["legal_actions"] if not begun or begun.matches(action)])

    def _play_all(self, commands: list[Command]) -> None:
        """All or none, so each must fit one move."""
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
            self._view.tell(event)
        self._take(last)

    def _only_move(self, command: Command) -> Action:
        _, fitting = _matched(command, self._steps.game)
        if len(fitting) != 1:
            raise NotUnderstood(f'"{command}" fits {len(fitting) or "no"} moves, so nothing on that line was done.')
        return fitting[0]

    def _take(self, action: Action) -> None:
        event = self._steps.try_out(action)
        if event is None:
            self.send(action)
        elif self._steps.end_the_turn and not self._confirm:
            self.send(self._steps.undo())
        else:
            self._view.tell(event)
            self._view.draw()


def _matched(command: Command, game: Game) -> tuple[Command, list[Action]]:
    command = command.for_mole_on(game["turn"] and game["players"][game["turn"]["seat"]]["mole"])
    return command, [action for action in game["legal_actions"] if command.matches(action)]
