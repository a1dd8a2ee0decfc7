"""Keeps the list of open tables in step with the games, and with their hosts' coming and going."""

import hashlib
import json

from mucki.base.context import Context
from mucki.base.live.waiting import access_of
from mucki.features.accounts.presence import Presence
from mucki.features.games.changes import Update
from mucki.features.pairing import queries
from mucki.features.pairing.queries import OpenTable
from mucki.match.audit import Discrepancy
from mucki.match.codec import setup_to_json
from mucki.match.model import Game, Setup
from mucki.match.seating import is_worn_out
from mucki.match.times import SECOND

AWAY_AFTER = 30 * SECOND


def terms_of(setup: Setup, players: int) -> str:
    """It is stored, so a change needs a migration."""
    shown = setup_to_json(setup)
    terms = [players, shown["board"]["rows"], shown["options"], shown["clock"], setup.rated]
    return hashlib.sha256(json.dumps(terms, sort_keys=True).encode()).hexdigest()[:16]


def keep_list(ctx: Context, update: Update) -> None:
    before, game = update.before, update.game
    old = queries.by_game(ctx.db, game.id) if before and _is_open(before) else None
    if not _is_open(game):
        if old:
            queries.remove(ctx.db, game.id)
        return
    setup, host = game.match.setup, str(game.creator)
    has_bot, people = _has_bot(game), _seated(game, bots=False)
    if before and old:
        takes_bots = old.takes_bots and people <= _seated(before, bots=False)
        queries.change(ctx.db, game.id, host_id=host, has_bot=has_bot, takes_bots=takes_bots)
    else:
        terms = terms_of(setup, len(game.people))
        queries.add(ctx.db, OpenTable(game.id, terms, game.created_at, host, None, has_bot, not people))
    if not (old and old.host_id == host):
        offer_anew(ctx, game)


def check_game(ctx: Context, game: Game) -> None:
    """For `mucki db check`. `offered_until` and `takes_bots` do not follow from the game, so they are not checked."""
    table = queries.by_game(ctx.db, game.id)
    stored = table and (table.terms, table.created_at, table.host_id, table.has_bot)
    expected = terms_of(game.match.setup, len(game.people)), game.created_at, game.creator, _has_bot(game)
    if stored != (expected if _is_open(game) else None):
        raise Discrepancy("the list of open tables does not show it as it is")


def offer_anew(ctx: Context, game: Game) -> None:
    """In a write that its host has asked for, or that has given it a new host."""
    if game.match.setup.is_fast:
        queries.change(ctx.db, game.id, offered_until=ctx.now() + AWAY_AFTER)
        _HOSTS.follow(ctx, str(game.creator))


def note_host(ctx: Context, game: Game) -> None:
    if game.match.setup.is_fast and _is_open(game):
        _HOSTS.note(ctx, str(game.creator))


def _renew(ctx: Context, host: str) -> bool:
    return queries.renew(ctx.db, host, ctx.now() + AWAY_AFTER)


def _is_open(game: Game) -> bool:
    return game.is_seeking and not is_worn_out(game)


def _has_bot(game: Game) -> bool:
    return bool(_seated(game, bots=True)) or any(seat.kind == "bot" for seat in game.match.seats)


def _seated(game: Game, *, bots: bool) -> set[str]:
    return {person.account for person in game.people if person.account and bool(person.is_bot) == bots}


_HOSTS = Presence(access_of, _renew)
