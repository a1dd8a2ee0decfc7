"""The rules as text. Their source is `docs/rules.md`, with its translations beside it. A wheel has a copy."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).resolve().parent
# A row of the table of moves: what to type, the action's type, its cost and its rule.
_MOVE = re.compile(r"^\| `[^|]+` \| `(\w+)` \| ([^|]+) \| ([^|]+) \|$", re.MULTILINE)


class Rule(NamedTuple):
    cost: str
    text: str


@cache
def markdown(language: str = "en") -> str:
    folder = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parents[1] / "docs"
    return (folder / ("rules.md" if language == "en" else f"rules.{language}.md")).read_text(encoding="utf-8")


def rules_of_actions() -> dict[str, Rule]:
    """By the action's type, from the table of moves."""
    return {kind: Rule(cost, text) for kind, cost, text in _MOVE.findall(markdown())}
