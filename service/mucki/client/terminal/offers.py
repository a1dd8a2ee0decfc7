"""The legal actions, as short lines of what can be typed."""

from collections import defaultdict
from collections.abc import Sequence

from mucki.client import Action
from mucki.client.terminal.drawing import TUNNELS
from mucki.client.terminal.screen import unbroken
from mucki.notation import spell


def summary(actions: Sequence[Action]) -> list[str]:
    """A line for each kind of action. Where there are many, it has only the cells to begin with."""
    groups = defaultdict(list)
    for action in actions:
        word, *details = spell(action).split()
        groups[word, action.get("cost", 0)].append(details)
    lines = []
    for (word, cost), group in groups.items():
        depth = next((n for n in (3, 2) if len({tuple(details[:n]) for details in group}) <= 12), 1)
        if len({tuple(details[:1]) for details in group}) == 1:
            depth = max(depth, 2)
        options = dict.fromkeys(unbroken(" ".join(map(_with_picture, details[:depth]))) for details in sorted(group))
        missing = ("sides" if detail in TUNNELS else "a cell" for detail in group[0][depth:])
        more = "".join("; " + unbroken(f"then {what}") for what in missing)
        price = f"({cost} point{'' if cost == 1 else 's'})" if cost else ""
        lines.append(f"  {word:<5} {', '.join(options)}{more}  {unbroken(price)}".rstrip())
    return lines


def _with_picture(detail: str) -> str:
    return f"{detail} {TUNNELS[detail]}" if detail in TUNNELS else detail
