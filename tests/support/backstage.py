"""What only somebody who can read the database can do: see all that is stored, and foresee the dice and cards."""

import hmac
from itertools import count

from sqlalchemy import select

from mucki.store import games
from mucki.store.tables import metadata
from mucki.store.transaction import Statement

STRAIGHTS = {"variant": "junior", "tunnels": {"straight": 10}}


def everything_stored(services):
    tables = {name: table for name, table in metadata.tables.items() if name != "notices"}  # Those are only wake-ups.

    def read(tx):
        return {name: sorted(map(repr, tx.rows(Statement(select(table))))) for name, table in tables.items()}

    return services.store.read(read)


def secret_of(services, game):
    return services.store.read(lambda tx: games.load(tx, game["id"])).secret


def number(secret, salt, label, n):
    return int(hmac.new(secret.encode(), f"{salt}|{label}".encode(), "sha256").hexdigest(), 16) % n


def rigged(services, callers, dice, **body):
    """A game before its first roll, in which the first turns roll `dice`: the last to join picks entropy that suits.

    Seat 0 starts, and the moles are on c1, e1, g1 and a1. Unless `options` are given, every card is a straight.
    """
    first, *others, last = callers
    seats = [{"kind": "me", "seen_mole": True}] + [{"kind": "open"}] * (len(callers) - 1)
    game = first.create(**{"seats": seats, "options": STRAIGHTS, **body})
    secret, commas = secret_of(services, game), "," * (len(callers) - 1)

    def suits(entropy):
        return all(1 + number(secret, commas + entropy, f"die|{turn}", 3) == die for turn, die in enumerate(dice, 1))

    for caller in others:
        caller.join(game)
    last.join(game, entropy=next(filter(suits, map(str, count()))))
    for caller, start in reversed(list(zip(callers, ("c1", "e1", "g1", "a1"), strict=False))):
        game = caller.act(game, {"type": "choose_start", "at": start})
    return game
