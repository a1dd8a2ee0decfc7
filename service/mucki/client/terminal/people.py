"""The menu's commands about people: listing them, and choosing one from the list."""

from itertools import islice
from typing import NamedTuple

from mucki.client import Client
from mucki.client.shapes import Rating
from mucki.client.terminal.account import check_manages_account
from mucki.client.terminal.screen import Screen
from mucki.notation import NotUnderstood

_LONGEST_LIST = 20


class Listed(NamedTuple):
    id: str
    name: str
    fact: str


class People:
    def __init__(self, client: Client, screen: Screen) -> None:
        self._client, self._screen = client, screen
        self._listed: list[Listed] = []

    def list_known(self) -> None:
        blocked = {each["id"]: each["name"] or "Somebody" for each in self._client.blocks()}
        found = {
            each["id"]: Listed(
                each["id"], _named(each["name"], each["bot"]), f"you won {each['won']} and lost {each['lost']}"
            )
            for each in islice(self._client.opponents(), _LONGEST_LIST)
        }
        for bot in islice(self._client.bots(), _LONGEST_LIST):
            fact = ", ".join(
                [*([found[bot["id"]].fact] if bot["id"] in found else []), "online", _rated(bot["rating"])]
            )
            found[bot["id"]] = Listed(bot["id"], _named(bot["name"], True), fact)
        found |= {account: Listed(account, name, "blocked") for account, name in blocked.items()}
        self._screen.say(f"You are {_rated(self._client.me()['rating'])}.")
        self._show([*found.values()], "You have played nobody yet. Type someone to find a game.")

    def list_the_best(self) -> None:
        best = islice(self._client.leaderboard(), _LONGEST_LIST)
        self._show([Listed(each["id"], each["name"], _rated(each["rating"])) for each in best], "Nobody is listed yet.")

    def chosen(self, words: list[str]) -> Listed:
        number = words[0] if words else ""
        if not (number.isdecimal() and len(number) < 5 and 1 <= int(number) <= len(self._listed)):
            raise NotUnderstood("Add a number from the last list of people. Type people for that list.")
        return self._listed[int(number) - 1]

    def block(self, person: Listed) -> None:
        if self._screen.agrees(f"Block {person.name}? You will not be seated together again."):
            self._client.block(person.id)
            self._screen.say(f"{person.name} is blocked.")

    def unblock(self, person: Listed) -> None:
        check_manages_account(self._client.me(), "Lift the block")
        self._client.unblock(person.id)
        self._screen.say(f"{person.name} is not blocked.")

    def _show(self, people: list[Listed], if_none: str) -> None:
        self._listed = people
        for number, person in enumerate(people, 1):
            self._screen.say(f"{number:>3}. {person.name}: {person.fact}")
        self._screen.say("Type challenge and a number to invite one." if people else if_none)


def _named(name: str, is_bot: bool) -> str:
    return f"{name} (a bot)" if is_bot else name


def _rated(rating: Rating) -> str:
    return f"rated {rating['value']}{' (provisional)' if rating['provisional'] else ''}"
