"""One game, from sitting down to getting up: waits for the others, and carries out the player's commands."""

import threading
from contextlib import suppress

from mucki.client import ApiError, Client, ClientError, Game
from mucki.client.calls import awaits_my_answer
from mucki.client.terminal import proposals
from mucki.client.terminal.lookout import Lookout, OpenGame
from mucki.client.terminal.moves import Moves
from mucki.client.terminal.screen import Quit, Screen, in_words
from mucki.client.terminal.steps import Steps
from mucki.client.terminal.view import TO_CONFIRM, View, is_bot_on_turn
from mucki.client.terminal.wishes import level_in
from mucki.notation import MOVE_WORDS, Command, NotUnderstood, parse, words_of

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
    "undo": "take a step back; if it is already sent, ask the others",
    "done": "confirm the turn",
    "pause 7, resume": "ask for a pause of 7 days, or to end it",
    "abort": "ask to call the game off",
    "accept, decline": "answer a proposal",
    "withdraw": "withdraw your own proposal",
    "seat bot [easy]": "give an open seat to a bot",
    "board": "show the board",
    "resign": "give up",
    "menu, quit": "see your other games, or stop; the game is kept",
}
_SHORT = 'Type as little as is clear: "c2" or "ru" will do. "move c2" asks where to. Commas separate moves.'
_WORDS = ("help", "hint", "ok", "undo", "done", "board", "resign", "menu", "quit", *proposals.WORDS)
# These take words of their own, which the notation of moves does not know.
_WITH_ARGUMENTS = ("seat", "bot", *proposals.WORDS)
_POLL_SECONDS = 0.1


class Table:
    def __init__(
        self, client: Client, screen: Screen, lookout: Lookout, game_id: str, *, level: str, confirm: bool
    ) -> None:
        """`level` is the default for `seat bot`. With `confirm`, the last step of a turn is held back too."""
        self._client, self._screen, self._lookout, self._id = client, screen, lookout, game_id
        self._level, self._confirm = level, confirm
        self._steps = Steps(client, client.game(game_id))
        self._view = View(client, screen, self._steps)
        self._moves = Moves(client, screen, self._steps, self._view, confirm=confirm)
        self._long_poll: threading.Thread | None = None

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
        self._follow()
        self._refresh()  # For what has happened before the lookout knew of this game.
        while True:
            game = self._steps.stored
            self._view.catch_up()
            if game["status"] not in ("waiting", "active"):
                return
            self._follow()
            if not self._lookout.has_news.is_set() and (game["my_turn"] or self._typed_while_waiting()):
                line = self._screen.ask("move")
                self._refresh()
                try:
                    if not self._obey(line, has_moved_on=_moment(self._steps.stored) != _moment(game)):
                        return
                except (NotUnderstood, ApiError) as error:
                    self._screen.complain(in_words(error))
            self._refresh()

    def _follow(self) -> None:
        self._lookout.attend_to(OpenGame(self._id, self._steps.stored["version"], self._view.interject_notes))

    def _refresh(self) -> None:
        self._lookout.has_news.clear()
        game, before = self._client.game(self._id), self._steps.stored
        if _moment(game) != _moment(before):
            if game["version"] <= before["version"]:
                self._screen.complain("The server had to go back to a backup, so the last moves are gone.")
                self._view.told, self._view.drawn = game["version"], 0
            elif self._steps:
                self._screen.complain("The game has moved on, so the steps that you had not sent are undone.")
            self._moves.start_from(game)
        elif game["invite"] != before["invite"]:
            self._view.drawn = 0
        self._steps.stored = game

    def _get_up(self) -> None:
        self._lookout.attend_to(None)
        if self._steps and self._confirm:
            self._screen.complain("The steps that you had not confirmed are undone.")
        elif self._steps:
            try:
                self._moves.send()
            except ClientError as error:
                self._screen.complain(f"Your last steps may not have been sent. {error}")

    def _typed_while_waiting(self) -> bool:
        """Waits for the next event, for news without an event (such as a proposal), or for a typed line.

        What is typed during a bot's short turn is left for the player's own.
        """

        def wait_for_event() -> None:
            self._client.events(self._id, self._view.told, wait=25)

        def wait_quietly() -> None:
            # The next read of the game meets a lasting fault again. RuntimeError: the client was closed meanwhile.
            with suppress(ClientError, RuntimeError):
                wait_for_event()

        if is_bot_on_turn(self._steps.stored):
            wait_for_event()
            return False
        if not self._screen.can_watch_keys and awaits_my_answer(self._steps.stored):
            return True  # Without a prompt, the player could not answer.
        if not (self._long_poll and self._long_poll.is_alive()):
            self._long_poll = threading.Thread(target=wait_quietly, daemon=True)
            self._long_poll.start()
        while self._long_poll.is_alive() and not self._lookout.has_news.is_set():
            if not self._screen.can_watch_keys:
                self._long_poll.join(_POLL_SECONDS)
            elif self._screen.has_typed(_POLL_SECONDS):
                return True
        return False

    def _obey(self, line: str, *, has_moved_on: bool) -> bool:
        """False if the player leaves the table."""
        shown = self._view.pop_proposals_shown()
        commands, rest = _parsed(line)
        match word := commands[-1].word:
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
                self._view.draw()
            case "seat" | "bot":
                self._client.seat_bot(self._id, level_in(words_of(rest), self._level))
            case "undo":
                if not self._moves.undo():
                    proposals.obey(self._client, self._steps.stored, "undo", "", shown)
            case str() if word in proposals.WORDS:
                proposals.obey(self._client, self._steps.stored, word, rest, shown)
            case "done" | None if self._steps.end_the_turn and not commands[-1].details:
                self._moves.send()
            case _ if self._steps.end_the_turn:
                raise NotUnderstood(TO_CONFIRM)
            case "done":
                raise NotUnderstood("A turn ends only when its points are spent.")
            case "hint":
                self._moves.show_hint()
            case "ok":
                self._moves.play_hint()
            case _:
                self._moves.play(commands)
        return True

    def _resign(self) -> bool:
        game = self._steps.stored
        if not self._screen.agrees("Really give up?"):
            return True
        if game["status"] == "waiting":
            self._client.leave(self._id)
            self._screen.say("You have left the table.")
            return False
        self._moves.start_from(game)
        self._client.act(self._id, {"type": "resign", "seat": _seat_to_resign(game)})
        return True


def _parsed(line: str) -> tuple[list[Command], str]:
    """The line's commands, of which there is at least one, and the text after a command that takes arguments."""
    first, _, rest = line.lower().rstrip(".!").partition(" ")
    if first in _WITH_ARGUMENTS:
        return [Command(first, ())], rest
    commands = parse(line, _WORDS) or [Command(None, ())]
    if len(commands) > 1 and not {each.word for each in commands} <= {None, *MOVE_WORDS}:
        raise NotUnderstood("Only moves can share a line.")
    if commands[0].word in proposals.WORDS:
        raise NotUnderstood(f"Write {commands[0].word} in full, as the first word.")
    return commands, ""


def _moment(game: Game) -> object:
    """The version alone would not do: after a restore of the server, one may come again with another position."""
    return game["version"], game["turn"], game["cards"], [player["mole"] for player in game["players"]]


def _seat_to_resign(game: Game) -> int:
    if game["my_turn"] and game["turn"]:
        return game["turn"]["seat"]
    return min(game["my_seats"], key=lambda seat: game["players"][seat]["rank"] is not None)
