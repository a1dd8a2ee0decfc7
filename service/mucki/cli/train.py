"""`mucki train`."""

import os
from pathlib import Path
from typing import Any

import click

from mucki.base.errors import OperatorError
from mucki.cli.progress import progress_shown


@click.command(short_help="Train the bots' model.")
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option(
    "--seed", type=click.IntRange(0), default=1, show_default=True, help="The same seed gives the same model."
)
@click.option("--rounds", type=click.IntRange(1), default=40, show_default=True, help="Of self-play and fitting.")
@click.option("--games", type=click.IntRange(1), default=500, show_default=True, help="Played in each round.")
@click.option(
    "--held-out", type=click.IntRange(1), default=1500, show_default=True, help="For the report, per number of players."
)
@click.option("--jobs", type=click.IntRange(1), help="Games played at once. [default: one per core]")
def train(file: Path, jobs: int | None, **amounts: int) -> None:
    """Train the bots' model by self-play, write it to FILE, and report on games that it never saw.

    The defaults make the model that comes with mucki. Games go by tens.
    """
    from mucki.bots.model import read_file

    try:
        from mucki.training import recipe
    except ModuleNotFoundError as error:
        raise OperatorError(f'Training needs {error.name}. In the checkout, run: pip install ".[train]"') from None
    if not os.access(file.parent, os.W_OK) or not file.parent.is_dir():
        raise OperatorError(f"There is no folder {file.parent} that you can write to.")
    with progress_shown() as progress:
        made = recipe.train(recipe.Recipe(**amounts), jobs or os.cpu_count() or 1, progress)
    try:
        file.write_bytes(made)
    except OSError as error:
        raise OperatorError(f"Cannot write {file}: {error.strerror}.") from None
    _report(read_file(made))


def _report(model: dict[str, Any]) -> None:
    click.echo(f"Model {model['name']}, from {model['made']['positions']:,} positions")
    for players, games in model["made"]["held_out"].items():
        click.echo(f"\n{players} players, without {games['unfinished']} games that ran too long")
        click.echo("    tenth   chances  predicted     real")
        for index, tenth in enumerate(games["tenths"]):
            if count := tenth["count"]:
                rates = (f"{100 * tenth[name] / count:6.1f} %" for name in ("predicted", "won"))
                click.echo(f"{10 * index:2} to {10 * index + 10:3} {count:9}   {' '.join(rates)}")
