"""Where later features have their say about an account."""

from collections.abc import Callable, Iterable

from sqlalchemy import Table, bindparam, delete

from mucki.base.context import Context, Hook
from mucki.base.http.call import Caller
from mucki.base.http.problems import ProblemType
from mucki.jsontext import Json
from mucki.words import Words

# Gives more fields for GET /v1/me.
DESCRIBED: Hook[Callable[[Context, Caller], Json]] = Hook()
# Gives more lists for the export, by their names. A long one is a generator, and is read as it is sent.
EXPORTED: Hook[Callable[[Context, Caller], dict[str, Iterable[Json]]]] = Hook()
# The account is about to get another name, and is not yet locked.
RENAMING: Hook[Callable[[Context, str], None]] = Hook()
# The account has asked to be listed, or not to be, and is locked.
LISTING_CHANGED: Hook[Callable[[Context, str], None]] = Hook()
# The account has a new recovery code, and is locked.
RECOVERY_CODE_REPLACED: Hook[Callable[[Context, str], None]] = Hook()
# A token, given by its account and its id, has been revoked. Removes what had its right from it.
TOKEN_REVOKED: Hook[Callable[[Context, str, str], None]] = Hook()
# The account is about to be deleted, and nothing is locked yet: the moment to refuse, and to take the locks that come
# before those of its games.
DELETING: Hook[Callable[[Context, str], None]] = Hook()
# Then, and also when it is suspended, withdraws it from its games. It is not yet locked.
WITHDRAWN: Hook[Callable[[Context, str], None]] = Hook()
# After that, removes the rows that name the account.
ERASED: Hook[Callable[[Context, str], None]] = Hook()

# With which `DELETING` refuses.
LAST_LEADER = ProblemType(409, "last_leader", Words("The club would be left without a leader"))


def erasing(*tables: Table) -> Callable[[Context, str], None]:
    """For `ERASED`, where deleting by `account_id` is all that there is to do."""
    statements = [delete(table).where(table.c.account_id == bindparam("account")) for table in tables]

    def erase(ctx: Context, account: str) -> None:
        for statement in statements:
            ctx.db.run(statement, account=account)

    return erase
