from marshmallow import ValidationError, fields

from mucki.base import email_addresses
from mucki.base.http.fields import Constant, RequestSchema, ResponseSchema, Text, required
from mucki.base.http.openapi.additions import EXAMPLE_TIME, Additions
from mucki.features.feed.schemas import News
from mucki.words import Words


def _check_address(address: str) -> None:
    if not email_addresses.is_valid(address):
        raise ValidationError(Words("Must be an address like ada@example.org."))


class NewEmail(RequestSchema):
    email = Text(254, required=True, validate=_check_address)


class SignInMail(ResponseSchema):
    email_available = required(fields.Boolean, "Whether this server sends mail at all. If not, no mail will come.")


class SignedInByMailNews(News):
    """Somebody has signed in to the account with the code from a mail. It is about no game."""

    type = Constant("signed_in_by_mail")


class EmailNews(News):
    """Something happened to the account's address. It is about no game."""

    type = Constant("email")
    change = required(fields.String, "`confirmed`, `unsubscribed`, or `refused` by the mail server. More may come.")


class EmailConfirmation(ResponseSchema):
    """All that is kept of an earlier address, beside the code in its links."""

    time = fields.DateTime(required=True)


def describe(additions: Additions) -> None:
    confirmations = fields.List(fields.Nested(EmailConfirmation), required=True)
    additions.extend("Export", email_confirmations=(confirmations, [{"time": EXAMPLE_TIME}]))
    additions.more_members["FeedItem"] |= {"email": EmailNews(), "signed_in_by_mail": SignedInByMailNews()}
    additions.examples |= {
        "NewEmail": {"email": "ada@example.org"},
        "SignInMail": {"email_available": True},
        "text/html": "<!doctype html><h1>Your address is confirmed.</h1>",
    }
    additions.extend(
        "Account",
        email=(
            required(fields.String, "Shown only to a token with the scope `account`.", null=True),
            "ada@example.org",
        ),
        email_confirmed=(fields.Boolean(required=True), False),
        email_notices=(required(fields.Boolean, "The address is confirmed, and has not unsubscribed."), False),
        sign_in_email=(
            required(fields.String, "`email`, if it is confirmed for signing in. Otherwise set it again.", null=True),
            None,
        ),
        email_refused=(
            required(fields.Boolean, "The mail server would not take the last mail. Check the address."),
            False,
        ),
        email_delayed=(
            required(fields.Boolean, "The last attempt to send a mail failed, through no fault of the address."),
            False,
        ),
        email_available=(required(fields.Boolean, "Whether this server sends mail."), True),
    )
