"""The board, and beside it the players and the pile."""

from string import ascii_lowercase

from rich.columns import Columns
from rich.text import Text

from mucki.client import Game, Player
from mucki.client.terminal.screen import plain

TUNNELS = {
    "NS": "┃",
    "EW": "━",
    "NE": "┗",
    "ES": "┏",
    "SW": "┓",
    "NW": "┛",
    "NES": "┣",
    "ESW": "┳",
    "NSW": "┫",
    "NEW": "┻",
    "NESW": "╋",
}
_MOLES = {"red": "#ff5f5f", "blue": "#5fafff", "green": "#5fd75f", "yellow": "#ffd700"}
_SOIL = ("#af875f on #5f3700", "#af875f on #875f00")
_TERRAIN = {
    "#": (" ### ", "#bcbcbc on #585858"),
    "S": ("  S  ", "bold #ffffff on #005f00"),
    "F": ("▚ F ▞", "bold #000000 on #eeeeee"),
}
_TUNNEL, _DANGER = "#3a1c00 on #d7af87", "bold #ffffff on #af0000"
# A board with more rows gets one line for each, so that it fits on a screen.
_MOST_TALL_ROWS = 9


def name_of(player: Player) -> str:
    if player["kind"] == "open":
        return plain(player["invited_name"] or "a kept seat") if player["invited"] else "an open seat"
    mark = ", a bot" if player["bot"] and player["kind"] != "bot" else ""
    return plain(f"{player['name'] or ('Bot' if player['kind'] == 'bot' else 'Somebody')} ({player['colour']}{mark})")


def colour_of(player: Player) -> str:
    return _MOLES.get(player["colour"] or "", "#bcbcbc")


def picture(game: Game) -> Columns:
    return Columns([_board(game), _panel(game)], padding=(0, 2))


def _board(game: Game) -> Text:
    rows = game["board"]["rows"]
    letters = Text("   " + "".join(f"  {letter}  " for letter in ascii_lowercase[: len(rows[0])]), "bold")
    lines = [letters]
    for number, row in zip(range(len(rows), 0, -1), rows, strict=True):
        cells = [_cell(game, f"{ascii_lowercase[x]}{number}", mark, (x + number) % 2) for x, mark in enumerate(row)]
        lines.append(Text.assemble((f"{number:>2} ", "bold"), *(upper for upper, _ in cells)))
        if len(rows) <= _MOST_TALL_ROWS:
            lines.append(Text.assemble("   ", *(lower for _, lower in cells)))
    return Text("\n", no_wrap=True, overflow="crop").join([*lines, letters])


def _cell(game: Game, cell: str, mark: str, shade: int) -> tuple[Text, Text]:
    """Two lines of five characters."""
    upper, style = _TERRAIN.get(mark, ("  .  ", _SOIL[shade]))
    lower = "     "
    if card := game["cards"].get(cell):
        if form := card["open"]:
            upper = ("━━" if "W" in form else "  ") + TUNNELS.get(form, "?") + ("━━" if "E" in form else "  ")
            lower, style = "  ┃  " if "S" in form else lower, _TUNNEL
        else:
            upper, style = " !!! ", _DANGER
        if card["protected"]:
            upper = upper[:4] + "*"
    pieces = [Text(character, style) for character in upper]
    for place, player in zip((1, 3, 0, 4), (p for p in game["players"] if p["mole"] == cell), strict=False):
        pieces[place] = _mole(player)
    return Text.assemble(*pieces), Text(lower, style)


def _mole(player: Player) -> Text:
    return Text(plain(player["colour"] or "?")[0].upper(), f"bold #000000 on {colour_of(player)}")


def _panel(game: Game) -> Text:
    lines = [Text()]
    for player in game["players"]:
        facts = (
            "you" if player["seat"] in game["my_seats"] else "",
            "a bot" if player["kind"] == "bot" else "",
            f"place {player['rank']}" if player["rank"] else "",
            "" if player["rating_change"] is None else f"rating {player['rating_change']:+}",
            "resigned" if player["resigned"] else "",
            "holds a danger card" if player["holding_danger"] else "",
        )
        lines.append(Text.assemble(_mole(player), " ", ", ".join(filter(None, (name_of(player), *facts)))))
    lines += [Text(), Text("In the pile", "bold")]
    lines += [Text(plain(f"{count:>2} {card}")) for card, count in game["pile"].items()]
    lines += [Text(), Text("S start  F finish  # rock\n! danger  * protected", "dim")]
    return Text("\n").join(lines)
