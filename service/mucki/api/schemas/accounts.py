"""Accounts, and the ways into them."""

import re
from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from mucki.api.schemas.base import Answer, Choice, Name, Request, Text, about, given, page_of
from mucki.usecases.sessions import SCOPES

_SCOPE = "`read` only reads, `play` also plays and manages webhooks, and `account` does all."
# The plain form alone, which every mail server takes and which holds nothing that a header would decode.
_EMAIL = re.compile(r"^[\w+'-]+(\.[\w+'-]+)*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*$", re.ASCII)


class Rename(Request):
    name = Name(required=True, metadata=about("In any script. It need not be unique."))


class SignUp(Rename):
    signup_code = Text(100, 0, load_default=None, metadata=about("Needed where the operator has closed sign-up."))


class TokenName(Request):
    name = Name(load_default=None, metadata=about("Tells the token from your others, such as its device's name."))


class SignIn(TokenName):
    """Give one of the two codes. Case and dashes do not matter."""

    recovery_code = Text(100, metadata=about("From the sign-up."))
    link_code = Text(100, metadata=about("From `POST /v1/me/link-codes`."))

    @validates_schema
    def check_codes(self, data: dict[str, Any], **_: Any) -> None:
        if ("recovery_code" in data) == ("link_code" in data):
            raise ValidationError("Send either recovery_code or link_code.", "recovery_code")


class Grant(TokenName):
    scope = Choice(SCOPES, load_default="play", metadata=about(_SCOPE))


class NewEmail(Request):
    email = Text(254, required=True, validate=validate.Regexp(_EMAIL, error="Must be an address like ada@example.org."))


class Named(Answer):
    id = given(fields.String, "The account's id.")
    name = given(fields.String, "The account's name.")
    scope = given(Choice, f"The token's. {_SCOPE}", SCOPES)


class Session(Named):
    token = given(fields.String, "Send it as `Authorization: Bearer TOKEN`. It is shown only once.")


class RecoveryCode(Answer):
    recovery_code = given(fields.String, "Signs in on any device. It is shown only once, so write it down.")


class NewAccount(Session, RecoveryCode):
    pass


class Account(Named):
    created_at = given(fields.DateTime, "When it signed up.")
    vacation_until = given(fields.DateTime, "Null unless it is on vacation.", null=True)
    email = given(fields.String, "Shown only to a token with the scope `account`.", null=True)
    email_confirmed = fields.Boolean(required=True)
    email_available = given(fields.Boolean, "Whether this server sends mail.")


class Results(Answer):
    """Finished games against somebody else, bots included."""

    won = fields.Integer(required=True)
    lost = fields.Integer(required=True)
    undecided = given(fields.Integer, "Ended at the turn limit with no winner.")


class Vacation(Answer):
    until = given(fields.DateTime, "When it ends at the latest. A seat with fewer days left is back sooner.", null=True)
    games = given(fields.List, "The ids of the running games that have vacations.", fields.String)


class Token(Answer):
    id = fields.String(required=True)
    name = fields.String(required=True, allow_none=True)
    scope = given(Choice, _SCOPE, SCOPES)
    created_at = fields.DateTime(required=True)
    current = given(fields.Boolean, "This request came with it.")


class NewToken(Token):
    token = given(fields.String, "It is shown only once.")


class LinkCode(Answer):
    code = given(fields.String, "Good once, at `POST /v1/sessions`.")
    scope = given(Choice, _SCOPE, SCOPES)
    expires_at = fields.DateTime(required=True)


TokenPage = page_of("TokenPage", Token)
