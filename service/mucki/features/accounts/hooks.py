"""Where later features have their say about an account."""

from collections.abc import Callable, Iterable

from sqlalchemy import Table

from mucki.base.context import Context, Hook
from mucki.base.db.batches import delete_batch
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
# Uses up the code from a sign-in mail, and gives the id of its account, which it has locked. None for a wrong code.
MAIL_CODE_USED: Hook[Callable[[Context, str], str | None]] = Hook()
# The account, which is locked, has a new recovery code. Closes the ways in that a thief may have prepared.
RECOVERY_CODE_REPLACED: Hook[Callable[[Context, str], None]] = Hook()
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
    return lambda ctx, account: any(delete_batch(ctx.db, table, table.c.account_id == account) for table in tables)
