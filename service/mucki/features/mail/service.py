"""An account's address."""

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.problems import NOT_FOUND, ProblemType
from mucki.base.jobs import queue
from mucki.features.accounts import access as account_access
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.mail import queries, sending
from mucki.features.mail.queries import Address
from mucki.jsontext import Json

MAIL_OFF = ProblemType(409, "mail_off", "The server sends no mail")


def set_address(ctx: Context, account: str, email: str) -> None:
    if not ctx.settings.smtp_url:
        raise MAIL_OFF("This server sends no mail. Ask its operator, or use a webhook or a stream.")
    account_access.lock(ctx, account)
    queries.save(ctx.db, Address(account, email, confirmed=False, code=codes.new_id()))
    sending.schedule(ctx, "confirm", account, "", ctx.now())


def remove_address(ctx: Context, account: str) -> None:
    accounts.lock(ctx.db, account)
    queries.remove(ctx.db, account)


def confirm(ctx: Context, address: Address | None) -> None:
    if address is None:
        raise NOT_FOUND("This link is no longer valid. Enter your address again to get a new one.")
    queries.save(ctx.db, address._replace(confirmed=True))
    feed.forward(ctx, address.account_id)


def unsubscribe(ctx: Context, address: Address | None) -> None:
    """A link that has been used before has reached its aim, so that is no error."""
    if address:
        remove_address(ctx, address.account_id)


def describe_account(ctx: Context, caller: Caller) -> Json:
    address = queries.of_account(ctx.db, caller.id)
    return {
        "email": address.email if address and caller.scope == "account" else None,
        "email_confirmed": bool(address and address.confirmed),
        "email_available": bool(ctx.settings.smtp_url),
    }


def erase(ctx: Context, account: str) -> None:
    queries.remove(ctx.db, account)
    queue.cancel_lane(ctx.db, sending.MAIL.name, account)


def _address_of_link(call: Call, code: str) -> Address | None:
    db = call.ctx.db
    address = queries.by_code(db, code)
    if address and db.writing:
        # Read again under the lock, so that a link never confirms an address which has replaced its own.
        accounts.lock(db, address.account_id)
        return queries.by_code(db, code)
    return address


# Anybody may open a link. It names an address only for as long as it is valid.
BY_LINK = Access(_address_of_link, description="From the link in a mail.")
