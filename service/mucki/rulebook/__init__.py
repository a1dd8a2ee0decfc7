"""The rules as text. The server serves the pages in this folder, and the manual links to them."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

# A row of the table of moves: what to type, the action's type, its cost and its rule.
_MOVE = re.compile(r"^\| `[^|]+` \| `(\w+)` \| ([^|]+) \| ([^|]+) \|$", re.MULTILINE)


class Rule(NamedTuple):
    cost: str
    text: str


@cache
def markdown(language: str = "en") -> str:
    return files(__package__).joinpath(f"{language}.md").read_text(encoding="utf-8")


def rules_of_actions() -> dict[str, Rule]:
    """By the action's type, from the table of moves."""
    return {kind: Rule(cost, text) for kind, cost, text in _MOVE.findall(markdown())}
