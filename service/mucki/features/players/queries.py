"""The score between two accounts is guarded by both their locks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Row,
    Select,
    bindparam,
    exists,
    func,
    insert,
    select,
    tuple_,
    update,
)

from mucki.base.db.batches import delete_batch
from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.features.accounts.queries import BOTS_ONLINE
from mucki.features.accounts.tables import accounts
from mucki.features.clubs.queries import belongs
from mucki.features.games.listing import AFTER, after_parameters
from mucki.features.games.tables import memberships, seats
from mucki.features.players.tables import scores
from mucki.features.ratings.tables import ratings
from mucki.match.rating import Rating


class Score(NamedTuple):
    games: int = 0
    won: int = 0
    lost: int = 0

    def after_game(self, own_placing: int, other_placing: int) -> "Score":
        won, lost = own_placing < other_placing, own_placing > other_placing
        return Score(self.games + 1, self.won + won, self.lost + lost)


class Opponent(NamedTuple):
    id: str
    name: str
    bot: bool
    played_at: int
    score: Score


_THEIRS = memberships.alias()
# Built once, as every home page runs it.
_OPPONENTS = (
    select(*accounts.c["id", "name", "bot"], scores)
    .join_from(scores, accounts, accounts.c.id == scores.c.other_id)
    .where(
        scores.c.account_id == bindparam("account"),
        tuple_(scores.c.played_at, scores.c.other_id) < AFTER,
        scores.c.replaced_at.is_(None) | (scores.c.replaced_at > bindparam("as_of")),
        accounts.c.pupil_of.is_(None) | belongs(bindparam("account"), accounts.c.pupil_of),
        ~accounts.c.suspended,
    )
    .order_by(scores.c.played_at.desc(), scores.c.other_id.desc())
    .limit(bindparam("limit"))
)


def score(db: Db, account: str, other: str) -> Score | None:
    return db.first_as(Score, select(*scores.c[Score._fields]).where(_current(account, other)))


def add_game(db: Db, account: str, other: str, now: int, own_placing: int, other_placing: int) -> None:
    replacing = update(scores).where(_current(account, other)).values(replaced_at=now)
    old = db.first_as(Score, replacing.returning(*scores.c[Score._fields])) or Score()
    new = old.after_game(own_placing, other_placing)
    db.execute(insert(scores).values(account_id=account, other_id=other, played_at=now, **new._asdict()))


def opponents(db: Db, account: str, as_of: int, below: tuple[int, str], limit: int) -> list[Opponent]:
    rows = db.execute(_OPPONENTS, {"account": account, "as_of": as_of, **after_parameters(below), "limit": limit}).all()
    db.depends_on(account_subject(row.id) for row in rows)
    return [Opponent(row.id, row.name, row.bot, row.played_at, Score(row.games, row.won, row.lost)) for row in rows]


def _games_together(account: str, other: str, status: str) -> Select[Any]:
    has_other = exists().where(_THEIRS.c.game_id == memberships.c.game_id, _THEIRS.c.account_id == other)
    return select(memberships.c.game_id).where(
        memberships.c.account_id == account, memberships.c.status == status, has_other
    )


def are_playing(db: Db, account: str, other: str) -> bool:
    return bool(db.scalar(_games_together(account, other, "active").limit(1)))


def tables_shared(db: Db, account: str, other: str, limit: int) -> list[str]:
    """The ids of the waiting games that have both."""
    return list(db.scalars(_games_together(account, other, "waiting").limit(limit)))


def name_at_a_table(db: Db, account: str, other: str) -> str | None:
    """What the other is called in the last game that has both, also one that never began."""
    name: str | None = db.scalar(
        select(func.coalesce(seats.c.name, accounts.c.name))
        .join_from(memberships, seats, (seats.c.game_id == memberships.c.game_id) & (seats.c.account_id == other))
        .join(accounts, accounts.c.id == seats.c.account_id)
        .where(memberships.c.account_id == account)
        .order_by(memberships.c.created_at.desc())
        .limit(1)
    )
    return name


def bots_online(db: Db, now: int) -> Sequence[Row[Any]]:
    found = select(*accounts.c["id", "name", "online_until"], *ratings.c[Rating._fields]).outerjoin(ratings)
    rows = db.execute(found.where(accounts.c.online_until > now)).all()
    db.depends_on([BOTS_ONLINE, *(account_subject(row.id) for row in rows)])
    if rows:
        db.expires_at(min(row.online_until for row in rows))
    return rows


def erase(db: Db, account: str) -> bool:
    return any(delete_batch(db, scores, column == account) for column in scores.c["account_id", "other_id"])


def _current(account: str, other: str) -> ColumnElement[bool]:
    return (scores.c.account_id == account) & (scores.c.other_id == other) & scores.c.replaced_at.is_(None)
