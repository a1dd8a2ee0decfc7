import click

from benchmarks import engine, footprint, growth, throughput

PARTS = {
    "moves": throughput.against_the_peer,
    "engine": engine.against_python_chess,
    "games": growth.with_many_games,
    "events": growth.in_a_long_game,
    "streams": throughput.beside_streams,
    "bots": footprint.beside_hard_bots,
    "idle": footprint.when_idle,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(1), help="Each figure is their median.")
def main(parts: tuple[str, ...], rounds: int) -> None:
    for part in parts or PARTS:
        print(f"\n{part}", flush=True)
        PARTS[part](rounds)


main()
