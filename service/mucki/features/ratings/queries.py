"""A rating is guarded by its account's lock."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, delete, func, insert, select, true, tuple_

from mucki.base.db.batches import update_batch
from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.accounts.tables import accounts
from mucki.features.games.tables import games, seats
from mucki.features.ratings.tables import rating_changes, ratings
from mucki.match.rating import Rating


class Standing(NamedTuple):
    rating: Rating
    # A listed person.
    may_be_ranked: bool


class RatingChange(NamedTuple):
    game_id: str
    seat: int
    account_id: str | None
    number: int
    created_at: int
    mu_before: int
    sigma_before: int
    mu: int
    sigma: int

    @property
    def before(self) -> Rating:
        return Rating(self.mu_before, self.sigma_before, self.number - 1)

    @property
    def after(self) -> Rating:
        return Rating(self.mu, self.sigma, self.number)


_RATING = ratings.c[Rating._fields]

_CHANGE = select(*rating_changes.c[RatingChange._fields])
_THEIRS = rating_changes.alias()
_LEADERBOARD = Subject("leaderboard", "")


def standings(db: Db, account_ids: Sequence[str]) -> dict[str, Standing]:
    """Of a table's few accounts. One that is gone is left out."""
    found = select(*accounts.c["id", "listed", "bot"], *_RATING).outerjoin(ratings)
    rows = db.execute(found.where(accounts.c.id.in_(account_ids)))
    return {row.id: Standing(rating_in(row), row.listed and not row.bot) for row in rows}


def rating_in(row: Row[Any]) -> Rating:
    """From the columns of `ratings`, which are all null for an account without a rated game."""
    return Rating() if row.mu is None else Rating(row.mu, row.sigma, row.games, row.opponents)


def opponents_of(db: Db, account: str) -> dict[str | None, int]:
    """The number of rated games against each opponent. Deleted accounts are counted together, under None."""
    rows = db.execute(
        select(_THEIRS.c.account_id, func.count().label("games"))
        .join_from(rating_changes, _THEIRS, _THEIRS.c.game_id == rating_changes.c.game_id)
        .where(rating_changes.c.account_id == account, _THEIRS.c.seat != rating_changes.c.seat)
        .group_by(_THEIRS.c.account_id)
    )
    return {row.account_id: row.games for row in rows}


def times_excused(db: Db, account: str | None, besides_game: str) -> int:
    """How often the account has left another game in turn 0 at no cost."""
    free = select(func.count()).join_from(seats, games).where(seats.c.rating_change == 0, games.c.status == "aborted")
    return int(db.scalar(free.where(seats.c.account_id == account, games.c.id != besides_game))) if account else 0


def save(db: Db, account: str, standing: Standing) -> None:
    db.execute(delete(ratings).where(ratings.c.account_id == account))
    db.execute(insert(ratings).values(account_id=account, ranked=is_ranked(standing), **standing.rating._asdict()))
    db.wake(account_subject(account))
    if is_ranked(standing):
        db.wake(_LEADERBOARD)


def is_ranked(standing: Standing) -> bool:
    return standing.may_be_ranked and not standing.rating.is_provisional


def is_stored_as_ranked(db: Db, account: str) -> bool:
    return bool(db.scalar(select(ratings.c.ranked).where(ratings.c.account_id == account)))


def ranked(db: Db, below: tuple[int, str], limit: int) -> list[tuple[str, str, Rating]]:
    rows = db.execute(
        select(accounts.c.id, accounts.c.name, *_RATING)
        .join_from(ratings, accounts)
        .where(ratings.c.ranked == true(), tuple_(ratings.c.mu, ratings.c.account_id) < below)
        .order_by(ratings.c.mu.desc(), ratings.c.account_id.desc())
        .limit(limit)
    ).all()
    db.depends_on([_LEADERBOARD, *(account_subject(row.id) for row in rows)])
    return [(row.id, row.name, rating_in(row)) for row in rows]


def add_change(db: Db, change: RatingChange) -> None:
    db.execute(insert(rating_changes).values(change._asdict()))


def changes_of_game(db: Db, game_id: str) -> list[RatingChange]:
    return db.all_as(RatingChange, _CHANGE.where(rating_changes.c.game_id == game_id).order_by(rating_changes.c.seat))


def history(db: Db, account: str, before: int, limit: int) -> list[RatingChange]:
    """Newest first."""
    earlier = _CHANGE.where(rating_changes.c.account_id == account, rating_changes.c.number < before)
    return db.all_as(RatingChange, earlier.order_by(rating_changes.c.number.desc()).limit(limit))


def forget_account(db: Db, account: str) -> bool:
    """True if more is left to do."""
    db.execute(delete(ratings).where(ratings.c.account_id == account))
    db.wake(account_subject(account))
    return update_batch(db, rating_changes, rating_changes.c.account_id == account, account_id=None)
