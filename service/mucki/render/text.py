"""A game as plain text: all that a player with `curl` needs to see."""

import json
import textwrap
from collections import defaultdict

from mucki import engine
from mucki.jsontext import Json

_TUNNELS = {
    "NS": "│",
    "EW": "─",
    "NE": "└",
    "ES": "┌",
    "SW": "┐",
    "NW": "┘",
    "NES": "├",
    "ESW": "┬",
    "NSW": "┤",
    "NEW": "┴",
    "NESW": "┼",
}
_LEGEND = "S start  F finish  # rock  ! danger  * protected  R B G Y moles"
_ENDINGS = {"arrival": "by an arrival", "resignation": "by a resignation", "turn_limit": "at the turn limit"}
_ABORTS = {
    "cancelled": "It was called off",
    "declined": "The invitation was declined",
    "resigned": "A player resigned before the first roll",
    "no_show": "A player chose no start in time",
    "abandoned": "Nobody moved for 14 days",
    "deserted": "Nobody came back to play",
}


def board_text(game: Json) -> str:
    """`game` must include its legal actions."""
    sections = [
        [f"Game {game['id']}, version {game['version']}"],
        [*_grid(game), _LEGEND],
        [player_line(player) for player in game["players"]],
        ["Pile: " + ", ".join(f"{count} {card}" for card, count in game["pile"].items())],
        [headline(game), *_choices(game["legal_actions"])],
    ]
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


def headline(game: Json) -> str:
    """One sentence on where the game stands."""
    if game["status"] == "waiting":
        missing = sum(player["kind"] == "open" for player in game["players"])
        if not missing:
            return "Every seat is taken."
        return f"Waiting for {missing} more to join." + (f" Invite: {game['invite']}" if game["invite"] else "")
    if game["status"] == "aborted":
        winner = "" if game["winner"] is None else f" {_name(game['players'][game['winner']])} had won."
        return f"The game was aborted. {_ABORTS[game['abort_reason']]}.{winner}"
    if game["status"] == "finished":
        winner = "Nobody" if game["winner"] is None else _name(game["players"][game["winner"]])
        return f"The game ended {_ENDINGS[game['end_reason']]}. {winner} won."
    turn = game["turn"]
    who = _name(game["players"][turn["seat"]]) + (", you," if game["my_turn"] else "")
    if turn["die"] is None:
        return f"Turn {turn['number']}: {who} must {'roll' if turn['phase'] == 'roll' else 'choose a start'}."
    points = f"{turn['points']} point{'' if turn['points'] == 1 else 's'} left"
    card = f", and must place a {turn['drawn']} card" if turn["drawn"] else ""
    return f"Turn {turn['number']}: {who} rolled {turn['die']}, has {points}{card}."


def _grid(game: Json) -> list[str]:
    rows = game["board"]["rows"]
    moles: dict[str, str] = defaultdict(str)
    for player in game["players"]:
        if player["mole"]:
            moles[player["mole"]] += player["colour"][0].upper()
    letters = "   " + "".join(f" {column} " for column in engine.COLUMNS[: len(rows[0])]).rstrip()
    lines = [letters]
    for number, row in zip(range(len(rows), 0, -1), rows, strict=True):
        cells = (f"{column}{number}" for column in engine.COLUMNS)
        drawn = (_cell(mark, game["cards"].get(cell), moles[cell]) for mark, cell in zip(row, cells, strict=False))
        lines.append(f"{number:>2} {''.join(drawn)} {number}")
    return [*lines, letters]


def _cell(terrain: str, card: Json | None, moles: str) -> str:
    if card is None:
        return f"{moles[:1] or ' '}{terrain}{moles[1:2] or ' '}"
    form = card["open"] or ""
    left = moles or ("─" if "W" in form else " ")
    right = "*" if card["protected"] else "─" if "E" in form else " "
    return f"{left}{_TUNNELS.get(form, '!')}{right}"


def _name(player: Json) -> str:
    return f"{player['name']} ({player['colour']})" if player["name"] else str(player["colour"]).capitalize()


def player_line(player: Json) -> str:
    if player["kind"] == "open":
        return f"Seat {player['seat']}: {'invited' if player['invited'] else 'open'}"
    facts = [
        _name(player),
        player["mole"] and f"on {player['mole']}",
        player["rank"] and f"rank {player['rank']}",
        player["resigned"] and "resigned",
        player["holding_danger"] and "holds a danger card",
    ]
    # Before the name, where no name can imitate it.
    return f"Seat {player['seat']}{', a bot' if player['kind'] == 'bot' else ''}: " + ", ".join(filter(None, facts))


def _choices(actions: list[Json]) -> list[str]:
    """For each type of action: its cost, every cell and form that it can have, and one to copy."""
    lines = []
    for kind, group in _grouped(actions, "type").items():
        head = kind + (f" (costs {group[0]['cost']})" if group[0]["cost"] else "")
        for details in _details(group):
            lines += textwrap.wrap(f"{head} {details}", 78, initial_indent="  ", subsequent_indent="      ")
        example = {key: value for key, value in group[0].items() if key not in ("version", "cost")}
        lines.append(f"      {json.dumps(example)}")
    return lines


def _details(actions: list[Json]) -> list[str]:
    """Cards that can be moved to the same places share a line."""
    if "from" not in actions[0]:
        return [_targets(actions)]
    sources = defaultdict(list)
    for source, group in sorted(_grouped(actions, "from").items()):
        sources[_targets(group)].append(source)
    return [f"from {' '.join(cells)} {targets}" for targets, cells in sources.items()]


def _targets(actions: list[Json]) -> str:
    field = next((field for field in ("at", "to") if field in actions[0]), None)
    if field is None:
        return ""
    cells = (
        f"{cell}:{'/'.join(action['open'] for action in group)}" if "open" in group[0] else cell
        for cell, group in sorted(_grouped(actions, field).items())
    )
    return f"{field} {' '.join(cells)}"


def _grouped(actions: list[Json], field: str) -> dict[str, list[Json]]:
    groups = defaultdict(list)
    for action in actions:
        groups[action[field]].append(action)
    return groups
