"""A rating is guarded by its account's lock."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Text, bindparam, delete, func, insert, select, true, tuple_

from mucki.base.db.batches import Batch
from mucki.base.db.statements import Statement, among_given, listed
from mucki.base.db.transaction import Sql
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


_ACCOUNT = bindparam("account", type_=Text)
_RATING = ratings.c[Rating._fields]
_ADD = insert(ratings)
_REMOVE = delete(ratings).where(ratings.c.account_id == _ACCOUNT)
_IS_RANKED = select(ratings.c.ranked).where(ratings.c.account_id == _ACCOUNT)
_ALL = select(accounts.c.id).where(accounts.c.id > _ACCOUNT).order_by(accounts.c.id).limit(500)
_COUNT = select(func.count()).select_from(accounts)
_RANKED = (
    select(accounts.c.id, accounts.c.name, *_RATING)
    .join_from(ratings, accounts)
    .where(
        ratings.c.ranked == true(),
        tuple_(ratings.c.mu, ratings.c.account_id) < tuple_(bindparam("mu", type_=BigInteger), _ACCOUNT),
    )
    .order_by(ratings.c.mu.desc(), ratings.c.account_id.desc())
    .limit(bindparam("limit"))
)

_CHANGE = select(*rating_changes.c[RatingChange._fields])
_ITS_CHANGES = rating_changes.c.account_id == _ACCOUNT
_ADD_CHANGE = insert(rating_changes)
_OF_GAME = _CHANGE.where(rating_changes.c.game_id == bindparam("game")).order_by(rating_changes.c.seat)
_HISTORY = (
    _CHANGE.where(_ITS_CHANGES, rating_changes.c.number < bindparam("before"))
    .order_by(rating_changes.c.number.desc())
    .limit(bindparam("limit"))
)
_THEIRS = rating_changes.alias()
_OPPONENTS = (
    select(_THEIRS.c.account_id, func.count())
    .join_from(rating_changes, _THEIRS, _THEIRS.c.game_id == rating_changes.c.game_id)
    .where(_ITS_CHANGES, _THEIRS.c.seat != rating_changes.c.seat)
    .group_by(_THEIRS.c.account_id)
)
_EXCUSED = (
    select(func.count())
    .join_from(seats, games)
    .where(seats.c.account_id == _ACCOUNT, seats.c.rating_change == 0, games.c.status == "aborted")
)
_DISOWN = Batch(rating_changes, _ITS_CHANGES, setting={"account_id": None})


def standings(db: Sql, account_ids: Sequence[str]) -> dict[str, Standing]:
    """Of a table's few accounts. One that is gone is left out."""
    return {
        account: Standing(rating_in(columns), bool(is_listed and not is_bot))
        for account, is_listed, is_bot, *columns in db.rows(_standings(len(account_ids)), **listed(account_ids))
    }


def rating_in(columns: Sequence[Any]) -> Rating:
    """From the columns of `ratings`, which are all null for an account without a rated game."""
    return Rating() if columns[0] is None else Rating(*columns)


def opponents_of(db: Sql, account: str) -> dict[str | None, int]:
    """The number of rated games against each opponent. Deleted accounts are counted together, under None."""
    return {row[0]: row[1] for row in db.rows(_OPPONENTS, account=account)}


def times_excused(db: Sql, account: str | None, besides_game: str) -> int:
    """How often the account has left another game in turn 0 at no cost."""
    return int(db.value(_EXCUSED.where(games.c.id != besides_game), account=account))


def save(db: Sql, account: str, standing: Standing) -> None:
    db.run(_REMOVE, account=account)
    db.run(_ADD, account_id=account, **standing.rating._asdict(), ranked=is_ranked(standing))


def is_ranked(standing: Standing) -> bool:
    return standing.may_be_ranked and not standing.rating.is_provisional


def is_stored_as_ranked(db: Sql, account: str) -> bool:
    return bool(db.value(_IS_RANKED, account=account))


def count_accounts(db: Sql) -> int:
    return int(db.value(_COUNT))


def accounts_after(db: Sql, account: str) -> list[str]:
    return [each for (each,) in db.rows(_ALL, account=account)]


def ranked(db: Sql, below: tuple[int, str], limit: int) -> list[tuple[str, str, Rating]]:
    rows = db.rows(_RANKED, mu=below[0], account=below[1], limit=limit)
    return [(account, name, Rating(*rating)) for account, name, *rating in rows]


def add_change(db: Sql, change: RatingChange) -> None:
    db.run(_ADD_CHANGE, **change._asdict())


def changes_of_game(db: Sql, game_id: str) -> list[RatingChange]:
    return [RatingChange(*row) for row in db.rows(_OF_GAME, game=game_id)]


def history(db: Sql, account: str, before: int, limit: int) -> list[RatingChange]:
    """Newest first."""
    return [RatingChange(*row) for row in db.rows(_HISTORY, account=account, before=before, limit=limit)]


def forget_account(db: Sql, account: str) -> bool:
    """True if more is left to do."""
    db.run(_REMOVE, account=account)
    return _DISOWN.run(db, account=account)


@cache
def _standings(count: int) -> Statement:
    found = select(*accounts.c["id", "listed", "bot"], *_RATING).outerjoin_from(accounts, ratings)
    return found.where(among_given(accounts.c.id, count))
