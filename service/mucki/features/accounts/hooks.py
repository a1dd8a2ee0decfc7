"""Where later features have their say about an account."""

from collections.abc import Callable, Iterable

from sqlalchemy import Table, bindparam

from mucki.base.context import Context, Hook
from mucki.base.db.batches import Batch
from mucki.base.http.call import Caller
from mucki.base.http.problems import ProblemType
from mucki.jsontext import Json
from mucki.words import Words

# Gives more fields for GET /v1/me.
DESCRIBED: Hook[Callable[[Context, Caller], Json]] = Hook()
# Gives more lists for the export, by their names. A long one is a generator, and is read as it is sent.
EXPORTED: Hook[Callable[[Context, Caller], dict[str, Iterable[Json]]]] = Hook()
# A token, given by its account and its id, has been revoked. Removes what had its right from it.
TOKEN_REVOKED: Hook[Callable[[Context, str, str], None]] = Hook()
# The account is about to be deleted, and nothing is locked yet: the moment to refuse. No account may be locked here.
DELETING: Hook[Callable[[Context, str], None]] = Hook()
# Takes the account out of one club or tournament, or out of a few games, under their locks. The function gives False,
# and locks nothing, if none is left. The functions are called in one write after another, until all give False.
DETACHED: Hook[Callable[[Context, str], bool]] = Hook()
# After that, removes the rows that name the account, which is locked. A function gives True if it has more to do.
ERASED: Hook[Callable[[Context, str], bool | None]] = Hook()

# With which `DELETING` refuses.
LAST_LEADER = ProblemType(409, "last_leader", Words("The club would be left without a leader"))


def erasing(*tables: Table) -> Callable[[Context, str], bool]:
    """For `ERASED`, where deleting by `account_id` is all that there is to do."""
    batches = [Batch(table, table.c.account_id == bindparam("account")) for table in tables]
    return lambda ctx, account: any(batch.run(ctx.db, account=account) for batch in batches)
