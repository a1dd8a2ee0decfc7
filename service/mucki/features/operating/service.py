"""What the operator looks up."""

import unicodedata
from collections.abc import Sequence

from sqlalchemy import delete, false, func, select

from mucki.base.context import Context
from mucki.base.db.transaction import Row
from mucki.base.errors import OperatorError
from mucki.features.accounts.queries import Account
from mucki.features.accounts.tables import accounts
from mucki.features.games.tables import memberships

_ACCOUNT = select(*accounts.c[Account._fields])
_GAME_COUNT = select(func.count()).where(memberships.c.account_id == accounts.c.id).scalar_subquery()
_ALL = select(*accounts.c["id", "name", "created_at"], _GAME_COUNT, accounts.c.suspended).order_by(
    accounts.c.created_at
)
_NO_CHANGE = delete(accounts).where(false())


def check_ready(ctx: Context) -> None:
    ctx.write(lambda ctx: ctx.db.run(_NO_CHANGE))
    ctx.database.check_storage()


def list_accounts(ctx: Context) -> Sequence[Row]:
    """Each one's id, name, time of sign-up, number of games, and whether it is suspended."""
    return ctx.db.rows(_ALL)


def find_account(ctx: Context, id_or_name: str) -> Account:
    """An id comes first, as a name can be chosen to read as somebody else's id. Then the exact name, then any case."""
    everybody = [account for row in ctx.db.rows(_ACCOUNT) if not (account := Account(*row)).is_being_deleted]
    typed = _caseless(id_or_name)
    found = (
        [account for account in everybody if account.id == typed]
        or [account for account in everybody if account.name == id_or_name]
        or [account for account in everybody if _caseless(account.name) == typed]
    )
    if len(found) != 1:
        raise OperatorError(
            f"{len(found) or 'No'} accounts match {id_or_name!r}. Take an id from `mucki accounts list`."
        )
    return found[0]


def _caseless(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).split())
