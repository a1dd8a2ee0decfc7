"""A game as plain text: all that a player with `curl` needs to see."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from mucki import engine, notation
from mucki.engine.refusals import CARD_NAMES
from mucki.jsontext import Json
from mucki.pacing import paced
from mucki.render.names import name_of
from mucki.render.standing import headline, notes
from mucki.words import ENGLISH, Translator, Words, all_of, joined

# Paragraphs about what has happened, each a list of lines.
Story = Sequence[Sequence[str]]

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
_IN_THE_PILE = Words("{count} {card}")
_LEGEND = Words("S start  F finish  # rock  ! danger  * protected  R B G Y moles")


def board_text(game: Json, translator: Translator = ENGLISH, story: Story = ()) -> str:
    """`game` must include its legal actions. They are listed as they are typed, and so in no language."""
    pile = joined(
        ", ", [_IN_THE_PILE.format(count=count, card=CARD_NAMES[card]) for card, count in game["pile"].items()]
    )
    sections: list[Sequence[str]] = [
        [Words("Game {id}, version {version}").format(id=game["id"], version=game["version"])],
        *story,
        board_lines(game),
        [player_line(player) for player in game["players"]],
        [Words("Pile: {cards}").format(cards=pile)],
        [headline(game), *notes(game), *_answers(game), *_in_words(game), *_choices(game["legal_actions"], translator)],
    ]
    return "\n\n".join("\n".join(map(translator.translate, section)) for section in sections if section) + "\n"


def story_of(missed: Sequence[Words], to_be_undone: Sequence[Words]) -> Story:
    lists = {Words("Since your last turn:"): missed, Words("The take-back would undo:"): to_be_undone}
    return [[heading, *(joined(" ", ["-", line]) for line in lines)] for heading, lines in lists.items() if lines]


def board_lines(game: Json) -> list[str]:
    """The board with its legend, for a font of fixed width."""
    return [*_grid(game), _LEGEND]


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


def player_line(player: Json) -> Words:
    if player["kind"] == "open":
        words = Words("Seat {seat}: invited") if player["invited"] else Words("Seat {seat}: open")
        return words.format(seat=player["seat"])
    change = player["rating_change"]
    facts = [
        name_of(player),
        player["mole"] and Words("on {cell}").format(cell=player["mole"]),
        player["rank"] and Words("rank {rank}").format(rank=player["rank"]),
        Words("ran out of time") if player["timed_out"] else player["resigned"] and Words("resigned"),
        None if change is None else Words("rating {change}").format(change=f"{change:+}"),
        player["holding_danger"] and Words("holds a danger card"),
    ]
    # Before the name, where no name can imitate it.
    words = Words("Seat {seat}, a bot: {facts}") if player["bot"] else Words("Seat {seat}: {facts}")
    return words.format(seat=player["seat"], facts=joined(", ", facts))


def _answers(game: Json) -> list[Words]:
    if not (proposal := game["proposal"]):
        return []
    if set(proposal["waiting_for"]) & set(game["my_seats"]):
        return [Words("Type accept or decline.")]
    waiting_for = all_of([name_of(game["players"][seat]) for seat in proposal["waiting_for"]])
    withdraw = Words("To withdraw it, type withdraw.") if proposal["seat"] in game["my_seats"] else None
    return [joined(" ", [Words("The proposal waits for {names}.").format(names=waiting_for), withdraw])]


def _in_words(game: Json) -> list[Words]:
    if not game["my_turn"]:
        return [Words("The moves of the player on turn:")] if game["legal_actions"] else []
    examples = [notation.spell(group[0]) for group in _grouped(game["legal_actions"], "type").values()]
    return [Words("Type, for example: {moves}").format(moves=" | ".join(examples))]


def _choices(actions: list[Json], translator: Translator) -> list[str]:
    """For each type of action: its word, its cost, and every cell and form that it can have."""
    lines = []
    for group in _grouped(actions, "type").values():
        word, cost = notation.spell(group[0]).split()[0], group[0]["cost"]
        head = translator.translate(Words("{action} (costs {cost})").format(action=word, cost=cost)) if cost else word
        for details in _details(group):
            lines += textwrap.wrap(f"{head} {details}", 78, initial_indent="  ", subsequent_indent="      ")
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
    for action in paced(actions):
        groups[action[field]].append(action)
    return groups
