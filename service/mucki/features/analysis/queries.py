"""A game's parts are changed under its lock."""

from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.games.tables import analysis_parts as parts
from mucki.features.games.tables import memberships
from mucki.jsontext import Json


class Progress(NamedTuple):
    until_version: int = 0
    model: str = ""


_GAME = parts.c.game_id == bindparam("game")
_LAST = select(*parts.c[Progress._fields]).where(_GAME).order_by(parts.c.until_version.desc()).limit(1)
_SOME = (
    select(parts.c.until_version, parts.c.turns)
    .where(_GAME, parts.c.until_version > bindparam("after"))
    .order_by(parts.c.until_version)
    .limit(10)
)
_ADD = insert(parts)
_REMOVE = delete(parts).where(_GAME)
_ITS_GAMES = select(memberships.c.game_id).where(memberships.c.account_id == bindparam("account"))
_ANALYSED = select(parts.c.game_id).where(parts.c.game_id.in_(_ITS_GAMES)).distinct().order_by(parts.c.game_id)


def progress(db: Sql, game_id: str) -> Progress:
    return db.first(Progress, _LAST, game=game_id) or Progress()


def turns(db: Sql, game_id: str) -> tuple[int, list[Json]]:
    """The version that they reach, and they."""
    found, after = list[Json](), 0
    while rows := db.rows(_SOME, game=game_id, after=after):
        found += [turn for _, text in rows for turn in orjson.loads(text)]
        after = rows[-1][0]
    return after, found


def add(db: Sql, game_id: str, reached: Progress, turns: list[Json]) -> None:
    db.run(_ADD, game_id=game_id, **reached._asdict(), turns=orjson.dumps(turns).decode())


def remove(db: Sql, game_id: str) -> None:
    db.run(_REMOVE, game=game_id)


def games_of(db: Sql, account: str) -> list[str]:
    """Those of its games that have a part."""
    return [game_id for (game_id,) in db.rows(_ANALYSED, account=account)]
