from collections.abc import Callable
from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.problems import NOT_FOUND, Problem
from mucki.features.accounts import service as accounts
from mucki.features.accounts.schemas import Account
from mucki.features.mail import service
from mucki.features.mail.queries import Address
from mucki.features.mail.schemas import NewEmail
from mucki.jsontext import Json

ROUTES = Routes(Tag("mail", "Reminders and results by e-mail."))
Route = partial(Operation, ROUTES)
Link = partial(Route, scope=None, access=service.ADDRESS_BY_LINK, content_type="text/html")

_NEW_ADDRESSES = Rate("new addresses", 5, seconds=3600)


@Route("PUT", "/me/email", Account, scope="account", body=NewEmail(), rate=_NEW_ADDRESSES, errors=[service.MAIL_OFF])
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
    return _page("Do you want mail when it is your turn?", "Confirm my address")


@Link("POST", "/email/<mail_id>/confirm", wrong_code=[NOT_FOUND])
def confirm_email(call: Call, address: Address | None) -> Response:
    """Confirm an address

    What the button does.
    """
    return _outcome(call, partial(service.confirm, call.ctx, address), "Your address is confirmed.")


@Link("GET", "/email/<mail_id>/unsubscribe", access=service.ACCOUNT_BY_LINK)
def show_unsubscription(call: Call, account: str | None) -> Response:
    """Open the link that unsubscribes

    Only shows a button, as mail scanners open links too.
    """
    return _page("Do you want no more mail from this server?", "Unsubscribe")


@Link("POST", "/email/<mail_id>/unsubscribe", access=service.ACCOUNT_BY_LINK)
def unsubscribe(call: Call, account: str | None) -> Response:
    """Unsubscribe

    Removes the account's address. Mail programs post here for their one-click button (RFC 8058). The link of an address
    that was confirmed goes on working once another has replaced it.
    """
    return _outcome(call, partial(service.unsubscribe, call.ctx, account), "You will get no more mail.")


def _outcome(call: Call, do: Callable[[], None], if_done: str) -> Response:
    """A person who has pressed the button is refused with a page too."""
    try:
        do()
    except Problem as problem:
        if not call.environ.get("HTTP_ACCEPT", "").startswith("text/html"):
            raise
        return _page(problem.detail, status=problem.kind.status)
    return _page(if_done)


def _page(text: str, button: str | None = None, status: int = 200) -> Response:
    form = f'<form method="post"><button>{button}</button></form>' if button else '<a href="/">To your games</a>'
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Mucki Maulwurf</title>'
    headers = {
        "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",
    }
    return Response(
        f'<!doctype html><html lang="en">{head}<h1>{text}</h1>{form}</html>',
        status,
        headers=headers,
        mimetype="text/html",
    )
