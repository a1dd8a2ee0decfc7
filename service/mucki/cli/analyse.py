"""`mucki analyse`."""

from typing import TYPE_CHECKING, BinaryIO

import click

from mucki import notation
from mucki.cli.progress import tracked

if TYPE_CHECKING:
    from mucki.cli.record_files import Checked
    from mucki.jsontext import Json
    from mucki.match.model import Match


@click.command(short_help="Explain finished games turn by turn.")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--json", "as_json", is_flag=True, help="Print what GET /v1/games/{id}/analysis would answer, on one line a game."
)
def analyse(file: BinaryIO, as_json: bool) -> None:
    """Explain each finished game in FILE turn by turn: was it the dice? It needs no server.

    FILE has one record, or one on each line. It may be - for standard input.
    """
    import json

    from mucki.cli.record_files import read_records

    for record in read_records(file):
        whole = _analysis_of(record)
        if as_json:
            click.echo(json.dumps(whole))
        elif whole:
            report = _report(whole, record.match)
            click.echo(f"Record {record.number}, game {record.game_id}\n{report}\n" if record.number else report)


def _analysis_of(record: "Checked") -> "Json | None":
    """None for a game that is not finished, if the file has other games."""
    from mucki.bots.model import packaged_model
    from mucki.coach import analysis
    from mucki.match.taking_back import standing
    from mucki.match.views import turns_view

    match = record.match
    if match.status != "finished":
        why = "was aborted" if match.is_over else "is still going on"
        error = record.error(f"This game {why}. Only one that was played to its end can be analysed.")
        if not record.number:
            raise error
        click.echo(error, err=True)
        return None
    turns = analysis.analyse(None, turns_view(standing(match, record.events)), match.turn_count)
    entries = tracked(turns, "Analysing turns", match.turn_count)
    return analysis.document(packaged_model().name, entries, len(match.seats))


def _report(whole: "Json", match: "Match") -> str:
    """Seats go by their colours, as a record's names are not checked."""
    names = [str(seat.colour).title() for seat in match.seats]
    lines = [f"Turn  Player {''.join(f'{name:>7}' for name in names)}   Luck   Loss  Verdict"]
    for turn in whole["turns"]:
        chances = "".join(f"{100 * chance:5.0f} %" for chance in turn["chances"])
        lines.append(f"{turn['number']:4}  {names[turn['seat']]:7}{chances}{_points(turn)}  {turn['verdict']}")
        if turn["better"]:
            lines[-1] += f", better: {', '.join(map(notation.spell, turn['better']['actions']))}"
    lines += [f" All  {names[each['seat']]:{7 + 7 * len(names)}}{_points(each)}" for each in whole["players"]]
    legend = "Chances are those after the turn. Luck and loss are in points of chance."
    return "\n".join([*lines, "", legend, *_summary(whole, names)])


def _points(of: "Json") -> str:
    return f"{100 * of['luck']:+z7.1f}{100 * of['loss']:7.1f}"


def _summary(whole: "Json", names: list[str]) -> list[str]:
    standing_out = {"kind": whole["luckiest"], "unkind": whole["unluckiest"]}
    dice = [f"The dice were {how} to {names[seat]}." for how, seat in standing_out.items() if seat is not None]
    best = [(names[each["seat"]], each["best_turn"]) for each in whole["players"] if each["best_turn"]]
    points = ", ".join(map(str, whole["turning_points"]))
    return [
        *(dice or ["No single player was especially lucky or unlucky."]),
        *(f"{name}'s best move was in turn {turn}." for name, turn in best),
        f"Turning points: {points or 'none'}.",
    ]
