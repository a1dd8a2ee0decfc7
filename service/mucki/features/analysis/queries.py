"""A game's parts are changed under its lock."""

from typing import NamedTuple

import orjson
from sqlalchemy import delete, insert, select

from mucki.base.db.transaction import Db
from mucki.features.games.queries import subject_of
from mucki.features.games.tables import analysis_parts as parts
from mucki.features.games.tables import memberships
from mucki.jsontext import Json


class Progress(NamedTuple):
    until_version: int = 0
    model: str = ""


def progress(db: Db, game_id: str) -> Progress:
    db.depends_on([subject_of(game_id)])
    of_game = select(*parts.c[Progress._fields]).where(parts.c.game_id == game_id)
    return db.first_as(Progress, of_game.order_by(parts.c.until_version.desc()).limit(1)) or Progress()


def turns(db: Db, game_id: str) -> tuple[int, list[Json]]:
    """The version up to which the game is analysed, and the analysed turns."""
    found, after = list[Json](), 0
    some = select(parts).where(parts.c.game_id == game_id).order_by(parts.c.until_version).limit(10)
    while rows := db.execute(some.where(parts.c.until_version > after)).all():
        found += [turn for row in rows for turn in orjson.loads(row.turns)]
        after = rows[-1].until_version
    return after, found


def add(db: Db, game_id: str, reached: Progress, turns: list[Json]) -> None:
    db.execute(insert(parts).values(game_id=game_id, turns=orjson.dumps(turns).decode(), **reached._asdict()))
    db.wake(subject_of(game_id))


def remove(db: Db, game_id: str) -> None:
    db.execute(delete(parts).where(parts.c.game_id == game_id))


def games_of(db: Db, account: str) -> list[str]:
    """Those of its games that have a part."""
    its_games = select(memberships.c.game_id).where(memberships.c.account_id == account)
    return sorted(db.scalars(select(parts.c.game_id).where(parts.c.game_id.in_(its_games)).distinct()))
