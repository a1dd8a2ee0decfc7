import click

from benchmarks import (
    analysis,
    backlogs,
    engine,
    footprint,
    growth,
    mixed,
    neighbours,
    opponents,
    ratings,
    records,
    stalls,
    strength,
    throughput,
    tournaments,
)

PARTS = {
    "moves": throughput.against_the_peer,
    "statements": throughput.statements,
    "engine": engine.against_python_chess,
    "games": growth.with_many_games,
    "opponents": opponents.with_many_accounts,
    "ratings": ratings.settling,
    "swiss": tournaments.of_two_hundred,
    "master": strength.of_master,
    "hard": strength.of_hard,
    "tables": strength.at_larger_tables,
    "analysis": analysis.of_games,
    "advice": analysis.of_default_hints,
    "luck": analysis.luck_and_loss,
    "bytes": growth.stored_bytes,
    "events": growth.in_a_long_game,
    "streams": throughput.beside_streams,
    "mixed": mixed.on_sqlite,
    "mixed-postgresql": mixed.on_postgresql,
    "export": neighbours.beside_an_export,
    "records": records.in_bulk,
    "greedy": neighbours.beside_greedy_clients,
    "pictures": neighbours.beside_pictures,
    "hints": neighbours.beside_a_flood_of_hints,
    "account": neighbours.beside_an_account_with_many_games,
    "locked": neighbours.with_a_lock_from_outside,
    "boards": stalls.on_both_databases(stalls.custom_boards),
    "lists": stalls.on_both_databases(stalls.class_lists),
    "words": stalls.on_both_databases(stalls.refused_words),
    "pages": stalls.on_both_databases(stalls.large_pages),
    "tournaments": stalls.on_both_databases(stalls.tournaments),
    "clean-up": stalls.on_both_databases(stalls.cleaning_up),
    "keys": stalls.on_both_databases(stalls.long_keys),
    "key-bytes": stalls.bytes_of_a_key,
    "worst-case": stalls.on_both_databases(stalls.every_operation),
    "deliveries": backlogs.of_deliveries,
    "receivers": backlogs.of_hung_receivers,
    "queue": backlogs.of_bots,
    "verify": footprint.of_verify,
    "bots": footprint.beside_master_bots,
    "idle": footprint.when_idle,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(1), help="Each figure is their median.")
def main(parts: tuple[str, ...], rounds: int) -> None:
    for part in parts or PARTS:
        print(f"\n{part}", flush=True)
        PARTS[part](rounds)


if __name__ == "__main__":
    main()
