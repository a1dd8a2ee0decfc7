"""A game as a picture that stands alone: no script, no style sheet, no other file."""

import textwrap
from xml.sax.saxutils import escape

from mucki import engine
from mucki.jsontext import Json
from mucki.render.standing import headline
from mucki.render.text import player_line
from mucki.words import ENGLISH, Translator

_CELL, _MARGIN, _LINE, _LETTER = 60, 24, 20, 7
_NARROWEST = 520
_COATS = {"red": "#d9453b", "blue": "#2f6fd0", "green": "#2c8f4b", "yellow": "#f2c230"}
_ARMS = {"N": "V0", "E": "H60", "S": "V60", "W": "H0"}

_SOIL = '<rect x="1" y="1" width="58" height="58" rx="7" fill="#a9713f"/>'
_HILL = '<path d="M6 52Q30 4 54 52z" fill="#6b4020"/>'
_TERRAIN = {
    engine.SOIL: "",
    engine.ROCK: '<path d="M9 47l4-21 15-14 17 6 7 19-6 12z" fill="#9aa0a6" stroke="#5f666c" stroke-width="2"/>',
    engine.START: _HILL + '<ellipse cx="30" cy="35" rx="9" ry="5" fill="#2e1a0c"/>',
    engine.FINISH: _HILL
    + '<path d="M30 32V6h18v14H30" fill="#fff" stroke="#222" stroke-width="1.5"/>'
    + '<path d="M30 6h6v7h-6zM42 6h6v7h-6zM36 13h6v7h-6z" fill="#222"/>',
}
_DANGER = (
    '<rect x="3" y="3" width="54" height="54" rx="6" fill="#ffe9c2"/><path d="M30 11l21 37H9z" fill="#d9453b"/>'
    '<path d="M30 24v12m0 6v.1" stroke="#fff" stroke-width="4.5" stroke-linecap="round"/>'
)
_PROTECTED = '<path d="M44 5l6-2 6 2v6q0 5-6 8-6-3-6-8z" fill="#7cd0f0" stroke="#14506a"/>'
_FACE = (
    '<circle cx="30" cy="27" r="11" fill="#4a4048"/><ellipse cx="30" cy="31" rx="4" ry="3" fill="#f7a8b8"/>'
    '<path d="M25.5 24v.1M34.5 24v.1" stroke="#fff" stroke-width="3.5" stroke-linecap="round"/>'
)


def board_svg(game: Json, translator: Translator = ENGLISH) -> str:
    rows = game["board"]["rows"]
    captions = [translator.translate(line) for line in (headline(game), *map(player_line, game["players"]))]
    width, bottom = max(len(rows[0]) * _CELL + 2 * _MARGIN, _NARROWEST), len(rows) * _CELL + 2 * _MARGIN
    lines = [line for caption in captions for line in textwrap.wrap(caption, (width - _MARGIN) // _LETTER)]
    height = bottom + len(lines) * _LINE + 12
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        'role="img" font-family="sans-serif" font-size="13">',
        f"<title>{escape(captions[0])}</title>",
        f'<rect width="{width}" height="{height}" rx="12" fill="#dcefc4"/>',
    ]
    for y, row in enumerate(rows):
        parts.append(_label(_MARGIN // 2, _MARGIN + y * _CELL + 35, str(len(rows) - y)))
        for x, terrain in enumerate(row):
            cell = f"{engine.COLUMNS[x]}{len(rows) - y}"
            moles = [player["colour"] for player in game["players"] if player["mole"] == cell]
            drawn = _SOIL + _TERRAIN[terrain] + _card(game["cards"].get(cell)) + _moles(moles)
            parts.append(
                f'<g id="{cell}" transform="translate({_MARGIN + x * _CELL} {_MARGIN + y * _CELL})">{drawn}</g>'
            )
    parts += [_label(_MARGIN + x * _CELL + 30, bottom - 8, engine.COLUMNS[x]) for x in range(len(rows[0]))]
    parts += [
        f'<text x="{_MARGIN}" y="{bottom + 14 + n * _LINE}">{escape(text)}</text>' for n, text in enumerate(lines)
    ]
    return "\n".join([*parts, "</svg>\n"])


def _label(x: int, y: int, text: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle">{text}</text>'


def _card(card: Json | None) -> str:
    if card is None:
        return ""
    drawn = _DANGER
    if card["open"]:
        arms = "".join(f"M30 30{_ARMS[side]}" for side in card["open"])
        drawn = (
            '<rect x="1" y="1" width="58" height="58" rx="7" fill="#e3b877"/>'
            f'<path d="{arms}" stroke="#3b2210" stroke-width="22"/><circle cx="30" cy="30" r="11" fill="#3b2210"/>'
        )
    return drawn + (_PROTECTED if card["protected"] else "")


def _moles(colours: list[str]) -> str:
    """Several may share a finish. Each wears its colour's initial, so that colour alone need not tell them apart."""
    return "".join(
        f'<g transform="translate({(2 * index + 1 - len(colours)) * 7} 0)">'
        f'<circle cx="30" cy="33" r="19" fill="{_COATS[colour]}" stroke="#fff" stroke-width="2"/>{_FACE}'
        f'<text x="30" y="49" text-anchor="middle" font-size="11" font-weight="bold">{colour[0].upper()}</text></g>'
        for index, colour in enumerate(colours)
    )
