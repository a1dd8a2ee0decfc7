"""`mucki arena`: bots against each other, and a table of what came of it."""

import os
from typing import TYPE_CHECKING

import click

from mucki.base.errors import OperatorError
from mucki.cli.progress import tracked

if TYPE_CHECKING:
    from mucki.bots.arena import Result

LONG_GAME = 200


@click.command()
@click.argument("bots", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, help="How many games to play.")
@click.option("--board", metavar="NAME", default="garden", show_default=True, help="garden, orchard or crossroads.")
@click.option("--variant", metavar="NAME", default="standard", show_default=True, help="standard, junior or expert.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--jobs", type=click.IntRange(1), help="Games played at once. [default: one per core]")
@click.option(
    "--effort",
    type=click.FloatRange(0.01, 1000),
    default=1.0,
    help="Multiplies the budget of hard and master. [default: 1]",
)
@click.option("--paired", is_flag=True, help="Play the same dice and cards once for each rotation of the seats.")
def arena(
    bots: tuple[str, ...],
    games: int,
    board: str,
    variant: str,
    seed: int,
    jobs: int | None,
    effort: float,
    paired: bool,
) -> None:
    """Play 2 to 4 bots against each other, with no server.

    A bot is easy, normal, hard, master, or your own as module:function, which takes a mucki.engine.State and returns
    one legal Action.
    """
    from concurrent.futures import BrokenExecutor
    from random import Random

    from mucki.bots.arena import BotError, Series, load_bot, play_series
    from mucki.engine import InvalidSetup, new_game

    try:
        new_game(board, len(bots), variant)
        for name in bots:
            load_bot(name, Random())
        playing = play_series(Series(bots, board, variant, seed, effort, paired), games, jobs or os.cpu_count() or 1)
        results = tracked(playing, "Playing games", games)
    except (BotError, InvalidSetup) as error:
        click.echo("".join(getattr(error, "__notes__", ())), err=True, nl=False)
        raise OperatorError(str(error)) from None
    except BrokenExecutor:
        raise OperatorError("A process died while it played a game. Try --jobs 1 to see why.") from None
    click.echo(f"Games: {games} on {board}, {variant}, seed {seed}")
    _report(bots, results)


def _report(bots: tuple[str, ...], results: "list[Result]") -> None:
    from statistics import mean, median

    width = max(5, *map(len, bots))
    columns = "  wins / games     rate  95 % interval"
    click.echo(f"\n{'Bot':{width}}{columns}    CPU ms a turn: mean, most")
    for index, name in enumerate(bots):
        places = [(result, result.bots.index(index)) for result in results]
        times = [1000 * seconds for result, place in places for seconds in result.seconds[place]] or [0.0]
        rate = _rate([result.winner == place for result, place in places])
        click.echo(f"{name:{width}}{rate}    {mean(times):.1f}, {max(times):.0f}")

    click.echo(f"\n{'Place':{width}}{columns}")
    for place in range(len(bots)):
        click.echo(f"{place + 1:<{width}}{_rate([result.winner == place for result in results])}")

    click.echo(f"\n{'Start':{width}}{columns}")
    for start in sorted({start for result in results for start in result.starts if start}):
        won = [result.winner == result.starts.index(start) for result in results if start in result.starts]
        click.echo(f"{start:{width}}{_rate(won)}")

    turns = [result.turns for result in results]
    long_games = sum(count > LONG_GAME for count in turns)
    click.echo(
        f"\nTurns: median {median(turns):g}, longest {max(turns)}, "
        f"over {LONG_GAME}: {long_games} ({100 * long_games / len(turns):.1f} %)"
    )
    click.echo(f"Games without a winner: {sum(result.winner is None for result in results)}")


def _rate(won: list[bool]) -> str:
    from mucki.bots.arena import wilson

    wins, games = sum(won), len(won)
    low, high = wilson(wins, games)
    return f"{wins:6} / {games:<5}  {100 * wins / games:5.1f} %  {100 * low:5.1f} to {100 * high:5.1f}"
