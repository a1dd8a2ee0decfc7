from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.fields import LinkQuery
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.pages import HTML, page
from mucki.base.http.problems import NOT_FOUND
from mucki.features.accounts import service as accounts
from mucki.features.accounts.schemas import Account
from mucki.features.mail import service, wording
from mucki.features.mail.queries import Address
from mucki.features.mail.schemas import NewEmail
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(Tag("mail", "Reminders and results by e-mail."))
Route = partial(Operation, ROUTES)
Link = partial(Route, scope=None, access=service.ADDRESS_BY_LINK, query=LinkQuery(), content_type=HTML)

_NEW_ADDRESSES = Rate(Words("new addresses"), 5, seconds=3600)


@Route(
    "PUT",
    "/me/email",
    Account,
    scope="account",
    for_pupils=False,
    body=NewEmail(),
    rate=_NEW_ADDRESSES,
    errors=[service.MAIL_OFF],
)
def set_email(call: Call) -> Json:
    """Set my e-mail address

    It gets a mail with a link, and nothing else until that link has confirmed it. Setting the same address again
    leaves it confirmed, or else sends the same link once more.
    """
    service.set_address(call.ctx, call.caller.id, call.body["email"])
    return accounts.describe(call.ctx, call.caller)


@Route("DELETE", "/me/email", scope="account", status=204)
def remove_email(call: Call) -> None:
    """Remove my e-mail address

    No more mail is sent.
    """
    service.remove_address(call.ctx, call.caller.id)


@Link("GET", "/email/<mail_id>/confirm")
def show_confirmation(call: Call, address: Address | None) -> Response:
    """Open the link that confirms an address

    Only shows a button, as mail scanners open links too.
    """
    if address is None:
        return page(call.environ, service.NO_CONFIRMATION)
    return page(call.environ, Words("Do you want mail when it is your turn?"), Words("Confirm my address"))


@Link("POST", "/email/<mail_id>/confirm", wrong_code=[NOT_FOUND])
def confirm_email(call: Call, address: Address | None) -> Response:
    """Confirm an address

    What the button does.
    """
    service.confirm(call.ctx, address)
    return page(call.environ, wording.CONFIRMED)


@Link("GET", "/email/<mail_id>/unsubscribe", access=service.ACCOUNT_BY_LINK)
def show_unsubscription(call: Call, account: str | None) -> Response:
    """Open the link that unsubscribes

    Only shows a button, as mail scanners open links too.
    """
    if account is None:
        return page(call.environ, service.NO_UNSUBSCRIPTION)
    return page(call.environ, Words("Do you want no more mail from this server?"), Words("Unsubscribe"))


@Link("POST", "/email/<mail_id>/unsubscribe", access=service.ACCOUNT_BY_LINK)
def unsubscribe(call: Call, account: str | None) -> Response:
    """Unsubscribe

    Removes the account's address. Mail programs post here for their one-click button (RFC 8058). The link of an address
    that was confirmed goes on working once another has replaced it.
    """
    service.unsubscribe(call.ctx, account)
    return page(call.environ, wording.UNSUBSCRIBED)
