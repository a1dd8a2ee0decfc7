"""What only somebody who can read the database can do: see all that is stored, and foresee the dice and cards."""

import hmac
from itertools import count

from sqlalchemy import select, text

from mucki.app import FEATURES
from mucki.base.db.connect import direct_connection
from mucki.base.db.schema import metadata
from mucki.base.http.inputs import read_key
from mucki.features.games import queries

STRAIGHTS = {"variant": "junior", "tunnels": {"straight": 10}}


def sql(ctx, statement):
    """Runs it by a connection of its own, as another program would. Gives its rows, if any."""
    with direct_connection(ctx.database.url) as connection:
        result = connection.execute(text(statement.replace(":", r"\:")))
        return result.all() if result.returns_rows else None


def everything_stored(ctx):
    tables = {name: table for name, table in metadata.tables.items() if name != "notices"}  # Those are only wake-ups.
    return {name: sorted(repr(list(row)) for row in ctx.db.execute(select(table))) for name, table in tables.items()}


def run_periodic_tasks(ctx):
    for feature in FEATURES:
        for task in feature.periodic_tasks:
            task.run(ctx)


def stored_key(idempotency_key):
    return read_key({"HTTP_IDEMPOTENCY_KEY": idempotency_key}, None).hash


def secret_of(ctx, game):
    return queries.load(ctx.db, game["id"]).secret


def number(secret, salt, label, n):
    return int(hmac.new(secret.encode(), f"{salt}|{label}".encode(), "sha256").hexdigest(), 16) % n


def rigged(ctx, callers, dice, **body):
    """A game before its first roll, in which the first turns roll `dice`: the last to join picks entropy that suits.

    Seat 0 starts, and the moles are on c1, e1, g1 and a1. Unless `options` are given, every card is a straight.
    """
    first, *others, last = callers
    seats = [{"kind": "me", "seen_mole": True}] + [{"kind": "open"}] * (len(callers) - 1)
    game = first.create(**{"seats": seats, "options": STRAIGHTS, **body})
    secret, commas = secret_of(ctx, game), "," * (len(callers) - 1)

    def suits(entropy):
        return all(1 + number(secret, commas + entropy, f"die|{turn}", 3) == die for turn, die in enumerate(dice, 1))

    for caller in others:
        caller.join(game)
    last.join(game, entropy=next(filter(suits, map(str, count()))))
    for caller, start in reversed(list(zip(callers, ("c1", "e1", "g1", "a1"), strict=False))):
        game = caller.act(game, {"type": "choose_start", "at": start})
    return game
