"""What the operator looks up."""

from collections.abc import Sequence

from sqlalchemy import func, select

from mucki.base.context import Context
from mucki.base.db.transaction import Row
from mucki.base.errors import OperatorError
from mucki.features.accounts.queries import Account
from mucki.features.accounts.tables import accounts
from mucki.features.games.tables import memberships

_ACCOUNT = select(*accounts.c[Account._fields])
_GAME_COUNT = select(func.count()).where(memberships.c.account_id == accounts.c.id).scalar_subquery()
_ALL = _ACCOUNT.add_columns(_GAME_COUNT).order_by(accounts.c.created_at)
_ANY = select(accounts.c.id).limit(1)


def check_ready(ctx: Context) -> None:
    ctx.db.rows(_ANY)


def list_accounts(ctx: Context) -> Sequence[Row]:
    """Each one's id, name, time of sign-up and number of games."""
    return ctx.db.rows(_ALL)


def find_account(ctx: Context, id_or_name: str) -> Account:
    found = [row for row in list_accounts(ctx) if id_or_name in row[:2]]
    # A name can be chosen to read as somebody else's id.
    found = [row for row in found if row[0] == id_or_name] or found
    if len(found) != 1:
        raise OperatorError(f"{len(found)} accounts match {id_or_name!r}. Take an id from `mucki accounts list`.")
    return Account(*found[0][:3])
