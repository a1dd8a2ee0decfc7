from functools import partial

from flask import Response
from flask_smorest import Blueprint

from mucki.api.operation import Call, Operation
from mucki.api.schemas.accounts import Account, NewEmail
from mucki.match.model import Json
from mucki.usecases import accounts, mail

blueprint = Blueprint("mail", __name__, url_prefix="/v1", description="Reminders and results by e-mail.")

Route = partial(Operation, blueprint)
Link = partial(Route, scope=None, content_type="text/html")


@Route("PUT", "/me/email", Account, scope="account", body=NewEmail(), rate="new addresses", errors=["mail_off"])
def set_email(call: Call) -> Json:
    """Set my e-mail address

    It gets a mail with a link, and nothing else until that link has confirmed it.
    """
    mail.set_address(call.services, call.account.id, call.body["email"])
    return accounts.describe(call.services, call.account)


@Route("DELETE", "/me/email", scope="account", status=204)
def remove_email(call: Call) -> None:
    """Remove my e-mail address

    No more mail is sent.
    """
    mail.remove_address(call.services, call.account.id)


@Link("GET", "/email/<mail_id>/confirm")
def show_confirmation(call: Call, mail_id: str) -> Response:
    """Open the link that confirms an address

    Only shows a button, as mail scanners open links too.
    """
    return _page("Do you want mail when it is your turn?", "Confirm my address")


@Link("POST", "/email/<mail_id>/confirm", takes_code=True, errors=["not_found"])
def confirm_email(call: Call, mail_id: str) -> Response:
    """Confirm an address

    What the button does.
    """
    mail.confirm(call.services, mail_id)
    return _page("Your address is confirmed.")


@Link("GET", "/email/<mail_id>/unsubscribe")
def show_unsubscription(call: Call, mail_id: str) -> Response:
    """Open the link that unsubscribes

    Only shows a button, as mail scanners open links too.
    """
    return _page("Do you want no more mail from this server?", "Unsubscribe")


@Link("POST", "/email/<mail_id>/unsubscribe")
def unsubscribe(call: Call, mail_id: str) -> Response:
    """Unsubscribe

    Removes the address. Mail programs post here for their one-click button (RFC 8058).
    """
    mail.unsubscribe(call.services, mail_id)
    return _page("You will get no more mail.")


def _page(text: str, button: str | None = None) -> Response:
    form = f'<form method="post"><button>{button}</button></form>' if button else '<a href="/">To your games</a>'
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Mucki Maulwurf</title>'
    headers = {
        "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",
    }
    return Response(
        f'<!doctype html><html lang="en">{head}<h1>{text}</h1>{form}</html>', headers=headers, mimetype="text/html"
    )
