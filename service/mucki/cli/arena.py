"""`mucki arena`: bots against each other, and a table of what came of it."""

import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mucki.base.errors import OperatorError
from mucki.cli.progress import tracked

if TYPE_CHECKING:
    from mucki.arena import Result
    from mucki.engine import Options

LONG_GAME = 200
_BOARD_FILE = '{"board": {"rows": ["..FF..", ...]}, "options": {"tunnels": {"straight": 4, ...}}}'


@click.command()
@click.argument("bots", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, help="How many games to play.")
@click.option(
    "--board",
    metavar="NAME|FILE",
    default="garden",
    show_default=True,
    help=f"garden, orchard, crossroads, or a JSON file with your own board and tunnel cards: {_BOARD_FILE}",
)
@click.option("--variant", metavar="NAME", help="standard, junior or expert. [default: the file's, or standard]")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--jobs", type=click.IntRange(1), help="Games played at once. [default: one per core]")
@click.option(
    "--effort",
    type=click.FloatRange(0.01, 1000),
    default=1.0,
    help="Multiplies the budget of hard and master. [default: 1]",
)
@click.option("--paired", is_flag=True, help="Play the same dice and cards once for each rotation of the seats.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the games' records to this file, one on each line, for mucki verify and mucki analyse.",
)
def arena(
    bots: tuple[str, ...],
    games: int,
    board: str,
    variant: str | None,
    seed: int,
    jobs: int | None,
    effort: float,
    paired: bool,
    save: Path | None,
) -> None:
    """Play 2 to 4 bots against each other, with no server.

    A bot is easy, normal, hard, master, or your own as module:function, which takes a mucki.engine.State and returns
    one legal Action.
    """
    from concurrent.futures import BrokenExecutor
    from random import Random

    from mucki.arena import Series, play_series
    from mucki.bots.loading import BotError, load_bot
    from mucki.engine import InvalidSetup, new_game

    if save and save.resolve() == Path(board).resolve():
        raise OperatorError(f"--save would replace {board}, which is also given as --board. Name another file.")
    try:
        layout, options = _read_board(board)
        options = options._replace(variant=variant or options.variant)
        new_game(layout, len(bots), **options._asdict())
        for name in bots:
            load_bot(name, Random())
        series = Series(bots, layout, options, seed, effort, paired, with_records=save is not None)
        playing = play_series(series, games, jobs or os.cpu_count() or 1)
        results = tracked(_saving(playing, save) if save else playing, "Playing games", games)
    except (BotError, InvalidSetup) as error:
        click.echo("".join(getattr(error, "__notes__", ())), err=True, nl=False)
        raise OperatorError(str(error)) from None
    except BrokenExecutor:
        raise OperatorError("A process died while it played a game. Try --jobs 1 to see why.") from None
    click.echo(f"Games: {games} on {board}, {options.variant}, seed {seed}")
    _report(bots, results)


def _read_board(board: str) -> "tuple[str | tuple[str, ...], Options]":
    """A built-in board's name, or a file with the body of `POST /v1/games`, of which `board` and `options` count."""
    from mucki import engine

    if board in engine.BOARDS:
        return board, engine.Options()

    from mucki import jsontext
    from mucki.base.http import inputs
    from mucki.base.http.problems import Problem
    from mucki.features.seating.schemas import NewGame, setup_of

    try:
        with open(board, "rb") as file:
            data = file.read(inputs.MAX_BODY_BYTES + 1)
    except OSError as error:
        advice = f"Give {', '.join(engine.BOARDS)} or a file"
        raise OperatorError(
            f"There is no board of that name, and {board} cannot be read: {error.strerror}. {advice}."
        ) from None
    try:
        if len(data) > inputs.MAX_BODY_BYTES or not data.strip():
            raise jsontext.UnusableJson(f"it is empty, or larger than {inputs.MAX_BODY_BYTES // 1024} KiB")
        terms = inputs.load(NewGame(exclude=["origin"]), jsontext.parse(data))
    except (jsontext.NotJson, jsontext.UnusableJson) as error:
        raise OperatorError(f"{board} must be JSON, as in {_BOARD_FILE}. It cannot be used: {error}.") from None
    except Problem as problem:
        faults = " ".join(f"{field}: {messages[0]}" for field, messages in problem.extra["errors"].items())
        raise OperatorError(f"{board} cannot be used. {faults} Its form is {_BOARD_FILE}") from None
    setup = setup_of(terms, "private")
    return setup.board.name or setup.board.rows, setup.options


def _saving(results: "Iterator[Result]", path: Path) -> "Iterator[Result]":
    """Writes each game's record as soon as it has been played, and does not keep it."""
    import orjson

    first = next(results)  # If a bot fails at once, an earlier file stays as it is.
    try:
        with path.open("wb") as file:
            for result in chain([first], results):
                file.write(orjson.dumps(result.record, option=orjson.OPT_APPEND_NEWLINE))
                yield result._replace(record=None)
    except OSError as error:
        raise OperatorError(f"Cannot write {path}: {error.strerror}.") from None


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
    from mucki.arena import wilson

    wins, games = sum(won), len(won)
    low, high = wilson(wins, games)
    return f"{wins:6} / {games:<5}  {100 * wins / games:5.1f} %  {100 * low:5.1f} to {100 * high:5.1f}"
