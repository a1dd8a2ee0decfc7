from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.fields import LinkQuery
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.pages import HTML, page
from mucki.base.http.problems import NOT_FOUND, RATE_LIMITED
from mucki.features.accounts import service as accounts
from mucki.features.accounts.schemas import Account
from mucki.features.mail import service, signing_in, wording
from mucki.features.mail.queries import Address
from mucki.features.mail.schemas import NewEmail, SignInMail
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(Tag("mail", "Notices by e-mail, and signing in with it."))
Route = partial(Operation, ROUTES)
Link = partial(Route, scope=None, access=service.ADDRESS_BY_LINK, query=LinkQuery(), content_type=HTML)

_SIGN_IN_MAILS = Rate(Words("sign-in mails"), 300, seconds=600)


@Route(
    "PUT",
    "/me/email",
    Account,
    scope="account",
    for_pupils=False,
    body=NewEmail(),
    errors=[service.MAIL_OFF, RATE_LIMITED],
)
def set_email(call: Call) -> Json:
    """Set my e-mail address

    It gets a mail with a link, and nothing else until that link has confirmed it. From then on it gets notices, and can
    sign in to the account. Setting the same address again sends the link once more, unless it already does both.
    In an hour, an account may set 5 new addresses, and have the link sent again 10 times.
    """
    service.set_address(call.ctx, call.caller.id, call.body["email"], call.count)
    return accounts.describe(call.ctx, call.caller)


@Route("DELETE", "/me/email", scope="account", status=204)
def remove_email(call: Call) -> None:
    """Remove my e-mail address

    No more mail is sent, and the address can no longer sign in.
    """
    service.remove_address(call.ctx, call.caller.id)


@Route("POST", "/sign-in-mails", SignInMail, scope=None, body=NewEmail(), status=202, rate=_SIGN_IN_MAILS)
def send_sign_in_mail(call: Call) -> Json:
    """Ask for a sign-in mail

    Each account that has confirmed the address for signing in gets a mail with a `mail_code` for `POST /v1/sessions`.
    It works once, for 15 minutes. The response is the same whether or not the address is known. An inbox gets mail for
    5 such requests an hour, and for one an hour once it has had 10 in a day. Further requests send nothing.
    """
    signing_in.request_mails(call.ctx, call.body["email"])
    return {"email_available": bool(call.ctx.settings.smtp_url)}


@Link("GET", "/email/<mail_id>/confirm")
def show_confirmation(call: Call, address: Address | None) -> Response:
    """Open the link that confirms an address

    Only shows a button, as mail scanners open links too.
    """
    if address is None:
        return page(call.environ, service.NO_CONFIRMATION)
    question, detail = (
        Words("Do you want mail when it is your turn?"),
        wording.SIGNS_IN if address.is_offered_sign_in else "",
    )
    return page(call.environ, question, Words("Confirm my address"), detail=detail)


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
    return page(call.environ, Words("Do you want no more notices from this server?"), Words("Unsubscribe"))


@Link("POST", "/email/<mail_id>/unsubscribe", access=service.ACCOUNT_BY_LINK)
def unsubscribe(call: Call, account: str | None) -> Response:
    """Unsubscribe

    Stops the notices. A confirmed address is kept, and can still sign in. Mail programs post here for their one-click
    button (RFC 8058). The link of an address that was confirmed goes on working once another has replaced it.
    """
    service.unsubscribe(call.ctx, account)
    return page(call.environ, wording.UNSUBSCRIBED)
