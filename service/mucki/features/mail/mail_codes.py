"""The one-time codes in sign-in mails. Only their hashes are stored."""

from sqlalchemy import delete, insert, select

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.jobs.expiry import expire_rows
from mucki.features.accounts import queries as accounts
from mucki.features.mail import queries
from mucki.features.mail.queries import Address
from mucki.features.mail.tables import mail_codes
from mucki.match.times import HOUR, MINUTE

_LIFE = 15 * MINUTE
# If the mail server has been down for longer, nobody is waiting for the mail any more.
_LATEST_SENDING = HOUR

FORGET_CODES = expire_rows(mail_codes, mail_codes.c.expires_at, kept=0)


def make(address: Address, asked_at: int, ctx: Context) -> str | None:
    """In a write, just before the mail is sent. None if no mail is called for any more."""
    accounts.lock(ctx.db, address.account_id)
    account = accounts.by_id(ctx.db, address.account_id)
    if not (account and address.signs_in) or account.is_being_deleted or ctx.now() > asked_at + _LATEST_SENDING:
        return None
    code = codes.new_code(codes.MAIL_LENGTH)
    valid_with = {"address_code": address.code, "expires_at": ctx.now() + _LIFE}
    ctx.db.execute(insert(mail_codes).values(hash=codes.digest(code), account_id=account.id, **valid_with))
    return code


def use(ctx: Context, code: str) -> str | None:
    """Returns the id of the code's account, or None if the code is not valid. It voids the account's other codes."""
    find = select(mail_codes).where(mail_codes.c.hash == codes.digest(codes.canonical(code)))
    if not (row := ctx.db.execute(find).first()):
        return None
    accounts.lock(ctx.db, row.account_id)
    # Read again under the lock, as another request may just have used it.
    if not ctx.db.execute(find).first() or row.expires_at < ctx.now():
        return None
    if not (address := queries.by_code(ctx.db, row.address_code)):
        return None
    void(ctx, address.account_id)
    return address.account_id


def void(ctx: Context, account: str) -> None:
    ctx.db.execute(delete(mail_codes).where(mail_codes.c.account_id == account))
