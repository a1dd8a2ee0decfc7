"""Loads and saves whole games."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

import orjson
from sqlalchemy import bindparam, delete, insert, select, update

from mucki.match import codec
from mucki.match.model import Change, Game, Person, Setup
from mucki.store import history
from mucki.store.tables import accounts, games, memberships, seats
from mucki.store.transaction import Conflict, Row, Statement, Tx

# One statement, so that a game and its people are read as of one moment. It gives a row for each seat.
_GAMES = (
    select(
        *games.c["id", "setup", "state", "secret", "invite", "creator_id", "created_at"],
        *games.c["deadline", "rematch", "rematch_of", "fixed_starter"],
        seats.c.account_id,
        accounts.c.name,
        *seats.c["name", "seen_mole", "age", "entropy", "invited_id", "vacation_used", "vacation_until"],
    )
    .join_from(games, seats)
    .outerjoin(accounts, accounts.c.id == seats.c.account_id)
    .order_by(games.c.id, seats.c.seat)
)
_GAME_COLUMNS = len(_GAMES.selected_columns) - len(Person._fields)
_THIS_GAME = games.c.id == bindparam("game")
_BY_ID = Statement(_GAMES.where(_THIS_GAME))
_BY_INVITE = Statement(_GAMES.where(games.c.invite == bindparam("invite")))
_LOCK = Statement(select(games.c.id).where(_THIS_GAME).with_for_update(key_share=True))


def _update(*columns: str) -> Statement:
    unchanged = games.c.version == bindparam("version_before")
    return Statement(update(games).where(_THIS_GAME, unchanged).values({name: bindparam(name) for name in columns}))


# A move sets no indexed column, so that it writes to no index.
_SAVE_PLAY = _update("version", "turn_account_id", "state", "deadline")
_SAVE_TABLE = _update("status", "invite", "creator_id", "rematch", "version", "turn_account_id", "state", "deadline")
_ADD = Statement(insert(games))
_ADD_SEAT = Statement(insert(seats))
_ADD_MEMBER = Statement(insert(memberships))
_CLEAR_SEATS = Statement(delete(seats).where(seats.c.game_id == bindparam("game")))
_CLEAR_MEMBERS = Statement(delete(memberships).where(memberships.c.game_id == bindparam("game")))


def topic(game_id: str) -> str:
    return f"game:{game_id}"


def load(tx: Tx, game_id: str, *, lock: bool = False) -> Game | None:
    # The lock is a statement of its own: one that had to wait for it would join the seats of before the wait.
    if lock:
        tx.lock(_LOCK, game=game_id)
    rows = tx.rows(_BY_ID, game=game_id)
    return _game(rows) if rows else None


def load_by_invite(tx: Tx, invite: str) -> Game | None:
    rows = tx.rows(_BY_INVITE, invite=invite)
    return _game(rows) if rows else None


def load_many(tx: Tx, game_ids: Sequence[str]) -> list[Game]:
    """In the order asked for."""
    rows = tx.rows(Statement(_GAMES.where(games.c.id.in_(game_ids)))) if game_ids else []
    found = {game_id: _game(list(group)) for game_id, group in groupby(rows, itemgetter(0))}
    return [found[game_id] for game_id in game_ids if game_id in found]


def save(tx: Tx, before: Game | None, change: Change) -> None:
    """Stores a game together with the events that changed it. `before` is None for a new game."""
    game, match = change.game, change.game.match
    values: dict[str, Any] = {
        "status": match.status,
        "invite": game.invite,
        "creator_id": game.creator,
        "rematch": game.rematch,
        "deadline": game.deadline,
        "version": match.version,
        "turn_account_id": game.account_on_turn,
        "state": orjson.dumps(codec.match_to_json(match)).decode(),
    }
    if before is None:
        setup = orjson.dumps(codec.setup_to_json(match.setup)).decode()
        fixed = {"id": game.id, "created_at": game.created_at, "secret": game.secret, "setup": setup}
        tx.run(
            _ADD,
            **fixed,
            visibility=match.setup.visibility,
            rematch_of=game.rematch_of,
            fixed_starter=game.fixed_starter,
            **values,
        )
        _add_people(tx, game)
    else:
        same_table = _table_of(game) == _table_of(before)
        statement = _SAVE_PLAY if same_table else _SAVE_TABLE
        if not tx.run(statement, game=game.id, version_before=before.match.version, **values):
            raise Conflict
        if not same_table:
            tx.run(_CLEAR_SEATS, game=game.id)
            tx.run(_CLEAR_MEMBERS, game=game.id)
            _add_people(tx, game)
    history.append(tx, game.id, change.events, values["state"])
    tx.announce(topic(game.id), change.events)


def _table_of(game: Game) -> tuple[object, ...]:
    return game.match.status, game.people, game.invite, game.creator, game.rematch


def _add_people(tx: Tx, game: Game) -> None:
    for seat, person in enumerate(game.people):
        tx.run(
            _ADD_SEAT,
            game_id=game.id,
            seat=seat,
            account_id=person.account,
            invited_id=person.invited,
            **person._asdict(),
        )
    for account in sorted(game.insiders):
        listed = {"status": game.match.status, "created_at": game.created_at, "result": game.result_for(account)}
        tx.run(_ADD_MEMBER, game_id=game.id, account_id=account, **listed)


@lru_cache(maxsize=64)
def _setup(text: str) -> Setup:
    return codec.setup_from_json(orjson.loads(text))


def _game(rows: list[Row]) -> Game:
    game_id, setup, state, *rest = rows[0][:_GAME_COLUMNS]
    match = codec.match_from_json(_setup(setup), orjson.loads(state))
    return Game(game_id, match, tuple([Person._make(row[_GAME_COLUMNS:]) for row in rows]), *rest)
