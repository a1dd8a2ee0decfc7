"""An account's address."""

from collections.abc import Callable, Iterable

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.languages import LANGUAGE
from mucki.base.http.limits import Rate
from mucki.base.http.problems import NOT_FOUND, ProblemType
from mucki.base.jobs import queue
from mucki.features.accounts import access as account_access
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.hooks import erasing
from mucki.features.feed import service as feed
from mucki.features.mail import inboxes, queries, sending
from mucki.features.mail.queries import Address
from mucki.features.mail.tables import mail_addresses, mail_codes, unsubscribe_codes
from mucki.jsontext import Json
from mucki.match.times import rfc3339
from mucki.words import Words

MAIL_OFF = ProblemType(409, "mail_off", Words("The server sends no mail"))
NO_CONFIRMATION = Words("This link is no longer valid. Enter your address again to get a new one.")
NO_UNSUBSCRIPTION = Words(
    "This link has been used, or is not valid any more. If you still get mail, use the link in the latest one."
)

_NEW_ADDRESSES = Rate(Words("new addresses"), 5, seconds=3600)
_REPEATED_MAILS = Rate(Words("confirmation mails"), 10, seconds=3600)

_erase_rows = erasing(mail_addresses, mail_codes, unsubscribe_codes)


def set_address(ctx: Context, account: str, email: str, count: Callable[[Rate], None]) -> None:
    """`count` counts the request against a rate limit, and may refuse it."""
    if not ctx.settings.smtp_url:
        raise MAIL_OFF(Words("This server sends no mail. Ask its operator, or use a webhook or a stream."))
    account_access.lock(ctx, account)
    address = queries.of_account(ctx.db, account)
    if address is None or address.email.lower() != email.lower():
        count(_NEW_ADDRESSES)
        address = Address(account, email, confirmed=False, code=codes.new_id())
        decisions.note(ctx, "email", account)
    elif address._replace(is_offered_sign_in=True).needs_confirming:
        count(_REPEATED_MAILS)
    address = address._replace(email=email, refused=False, is_offered_sign_in=True)
    queries.save(ctx.db, address)
    if address.needs_confirming and inboxes.admit(ctx, inboxes.CONFIRMATIONS, email):
        sending.schedule(ctx, "confirm", account, "", ctx.now())


def remove_address(ctx: Context, account: str) -> None:
    accounts.lock(ctx.db, account)
    if queries.of_account(ctx.db, account):
        queries.remove(ctx.db, account)
        decisions.note(ctx, "email", account)


def confirm(ctx: Context, address: Address | None) -> None:
    if address is None:
        raise NOT_FOUND(NO_CONFIRMATION)
    if address.needs_confirming:
        confirmed = address._replace(confirmed=True, refused=False, gets_notices=True)
        queries.save(ctx.db, confirmed._replace(signs_in=address.is_offered_sign_in))
        if not queries.owner_of_kept_code(ctx.db, address.code):
            queries.keep_code(ctx.db, address, ctx.now())
        sending.tell(ctx, address.account_id, "confirmed")
        feed.forward(ctx, address.account_id)


def unsubscribe(ctx: Context, account: str | None) -> None:
    """Stops the notices. An address that is not confirmed may be a stranger's, and is removed.

    A confirmed address's link that has been used before has reached its aim, so that is no error.
    """
    if account is None:
        raise NOT_FOUND(NO_UNSUBSCRIPTION)
    if not (address := queries.of_account(ctx.db, account)) or not address.gets_notices:
        return
    if address.confirmed:
        queries.save(ctx.db, address._replace(gets_notices=False))
        decisions.note(ctx, "email", account)
    else:
        remove_address(ctx, account)
    sending.tell(ctx, account, "unsubscribed")


def describe_account(ctx: Context, caller: Caller) -> Json:
    address = queries.of_account(ctx.db, caller.id)
    shown = address.email if address and caller.scope == "account" else None
    return {
        "email": shown,
        "sign_in_email": shown if address and address.signs_in else None,
        "email_notices": bool(address and address.is_notified),
        "email_confirmed": bool(address and address.confirmed),
        "email_refused": bool(address and address.refused),
        "email_delayed": bool(address and address.delayed),
        "email_available": bool(ctx.settings.smtp_url),
    }


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    return {"email_confirmations": [{"time": rfc3339(time)} for time in queries.confirmations(ctx.db, caller.id)]}


def erase(ctx: Context, account: str) -> None:
    _erase_rows(ctx, account)
    queue.cancel_lane(ctx.db, sending.MAIL.name, account)


def _address_of_link(call: Call, code: str) -> Address | None:
    db, call.holds_code = call.ctx.db, True
    address = queries.by_code(db, code)
    if address:
        _speak_to(call, address.account_id)
    if address and db.writing:
        # Read again under the lock, so that a link never confirms an address which has replaced its own.
        accounts.lock(db, address.account_id)
        return queries.by_code(db, code)
    return address


def _account_of_link(call: Call, code: str) -> str | None:
    """An address that was never confirmed may be a stranger's, whose link must not reach the address after it."""
    if address := _address_of_link(call, code):
        return address.account_id
    account = queries.owner_of_kept_code(call.ctx.db, code)
    if account:
        _speak_to(call, account)
    if account and call.ctx.db.writing:
        accounts.lock(call.ctx.db, account)
    return account


def _speak_to(call: Call, account_id: str) -> None:
    """A link's page is in the language of its mail."""
    if account := accounts.by_id(call.ctx.db, account_id):
        call.environ[LANGUAGE] = account.language


# Anybody may open a link. It names an address or an account only for as long as it is valid.
ADDRESS_BY_LINK = Access(_address_of_link, description="From the link in a mail.")
ACCOUNT_BY_LINK = ADDRESS_BY_LINK._replace(admit=_account_of_link)
