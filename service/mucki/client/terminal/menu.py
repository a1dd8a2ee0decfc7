"""The prompt between games: reads a command, and hands it to the module that carries it out."""

import re

from mucki.client import ApiError, Client, Game
from mucki.client.terminal import account
from mucki.client.terminal.game_list import GameList, was_played
from mucki.client.terminal.lookout import Lookout
from mucki.client.terminal.people import People
from mucki.client.terminal.screen import Quit, Screen, in_words
from mucki.client.terminal.seating import Seating
from mucki.client.terminal.table import Table
from mucki.client.terminal.wishes import level_in, split_starts
from mucki.notation import NotUnderstood, complete, words_of

_COMMON_HELP = {
    "bot [easy|normal|hard|master]": "play a bot",
    "new [public] [2|3|4] [3 days]": "start a game for friends, or for anybody; a turn may take 3 days",
    "join CODE": "join with an invite",
    "someone [rated]": "play whoever else is looking, at two minutes a turn",
    "games, finished": "list your games, or those that are over",
    "lobby": "list those that anybody may join",
    "1, 2, ...": "open a game of the last list",
    "rematch": "play your last game again",
}
_MORE_HELP = {
    "... start c1 e1": "after a command that begins or joins a game: your preferred starts",
    "seat bot [N] [easy]": "give an open seat of your waiting game to a bot",
    "people, top": "list your opponents and the bots online, or the best",
    "challenge N [rated] [3 days]": "invite somebody from that list",
    "block N, unblock N": "never meet them again, or take that back",
    "autoroll on|off": "let the server roll when your turn begins",
    "vacation [DAYS|off]": "stop your clock in slow games, or come back",
    "email ADDRESS": "get mail when it is your turn, and sign in by mail",
    "signout": "sign this terminal out",
}
_WORDS = ("bot", "new", "join", "rematch", "games", "finished", "lobby", "autoroll", "help", "menu", "quit")
_ON_A_SERVER = ("someone", "seat", "people", "top", "challenge", "block", "unblock", "vacation", "email", "signout")
_HIDDEN_LOCALLY = ("new", "join", "lobby", *_ON_A_SERVER)
_SYNONYMS = {"b": "bot", "auto_roll": "autoroll", "mail": "email", "logout": "signout"}
_INVITE = re.compile(r"\w{4}(-\w{4}){3}")
_FIRST_WORD = re.compile(r"\W*(\d+|e-mail|sign[ -]out|[^\W\d]+)(.*)", re.IGNORECASE)


class Menu:
    def __init__(self, client: Client, screen: Screen, level: str, *, confirm: bool, local: bool = False) -> None:
        client.text = True
        self._client, self._screen, self._level, self._local = client, screen, level, local
        self._confirm, self._me = confirm, client.me()["id"]
        self._lookout = Lookout(client, screen)
        self._people, self._games = People(client, screen), GameList(client, screen, self._me)
        self._just_played: Game | None = None

    def run(self) -> None:
        self._overview()
        while True:
            try:
                if game := self._obey(self._screen.ask("menu")):
                    self.play(game)
                    if not was_played(game):  # After a look at a finished game, the numbers of their list still hold.
                        self._overview()
            except (NotUnderstood, ApiError) as error:
                if isinstance(error, ApiError) and error.code == "unauthenticated":
                    raise
                self._screen.complain(in_words(error))

    def play(self, game: Game) -> None:
        table = Table(self._client, self._screen, self._lookout, game["id"], level=self._level, confirm=self._confirm)
        if was_played(game := table.play()):
            self._just_played = game

    def bot_game(self, level: str) -> Game:
        return Seating(self._client, self._screen, self._me, []).bot_game(level)

    def _overview(self) -> None:
        self._screen.say()
        account.tell_of_vacation(self._screen, self._client.me()["vacation_until"])
        self._games.list_mine()
        self._help({"help, quit": "list all commands, or stop"})

    def _help(self, more: dict[str, str]) -> None:
        hidden = _HIDDEN_LOCALLY if self._local else ()
        meanings = _COMMON_HELP | more
        self._screen.explain({command: text for command, text in meanings.items() if not command.startswith(hidden)})
        if self._local:
            self._screen.say("To play with other people, start with --server URL.")

    def _obey(self, line: str) -> Game | None:
        """Gives the game to sit down at, if any."""
        line, starts = split_starts(line)
        seating = Seating(self._client, self._screen, self._me, starts)
        if "@" not in line and (invite := _INVITE.search(line)):
            return self._join(seating, invite[0])
        found = _FIRST_WORD.match(line)
        first, rest = (re.sub("[ -]", "", found[1].lower()), found[2].strip()) if found else ("help", "")
        if first.isdecimal():
            return seating.sit_down(self._games.chosen(first))
        match word := complete(_SYNONYMS.get(first, first), _WORDS if self._local else _WORDS + _ON_A_SERVER):
            case "bot":
                return seating.bot_game(level_in(words_of(rest), self._level))
            case "new":
                return seating.bot_game(self._level) if self._local else seating.new_game(rest)
            case "join":
                return self._join(seating, rest)
            case "someone":
                return seating.pair(rest)
            case "challenge":
                return seating.challenge(self._people.chosen(words_of(rest)).id, rest.partition(" ")[2])
            case "rematch":
                return seating.rematch(self._last_played())
            case "seat":
                return self._seat_bot(words_of(rest))
            case _:
                self._obey_in_the_menu(word, rest)
                return None

    def _obey_in_the_menu(self, word: str, rest: str) -> None:
        """The commands that open no game."""
        match word:
            case "games":
                self._games.list_mine()
            case "finished":
                self._games.list_finished()
            case "lobby":
                self._games.list_lobby()
            case "people":
                self._people.list_known()
            case "top":
                self._people.list_the_best()
            case "block":
                self._people.block(self._people.chosen(words_of(rest)))
            case "unblock":
                self._people.unblock(self._people.chosen(words_of(rest)))
            case "autoroll":
                account.auto_roll(self._client, self._screen, rest)
            case "vacation":
                account.vacation(self._client, self._screen, rest)
            case "email":
                account.email(self._client, self._screen, rest)
            case "signout":
                account.sign_out(self._client, self._screen)
            case "quit":
                raise Quit
            case _:
                self._help(_MORE_HELP | {"quit": "stop; your games are kept"})

    def _join(self, seating: Seating, typed: str) -> Game | None:
        code = "".join(filter(str.isalnum, typed))[:100]
        if not code:
            raise NotUnderstood("Type join and the invite, or lobby to see the public games.")
        if code.isdecimal() and len(code) < 3:
            return seating.sit_down(self._games.chosen(code))
        return seating.sit_down(self._client.find_invite(code), code)

    def _seat_bot(self, words: list[str]) -> Game:
        level = level_in([word for word in words if not word.isdecimal()], self._level)
        games = [self._games.chosen(word) for word in words if word.isdecimal()]
        games = games or [game for game in self._client.my_games("waiting") if game["creator"] == self._me]
        if not games:
            raise NotUnderstood("No game of yours waits for players. To play a bot, type bot.")
        if len(games) > 1:
            raise NotUnderstood('Add one number from the list of your games, as in "seat bot 2".')
        return self._client.seat_bot(games[0]["id"], level)

    def _last_played(self) -> Game:
        previous = self._just_played or next(filter(was_played, self._client.my_games("finished,aborted")), None)
        if previous is None:
            raise NotUnderstood("You have not finished a game yet.")
        return previous
