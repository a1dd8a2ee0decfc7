"""Accounts, and the ways into them."""

from functools import cache
from importlib.resources import files
from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from mucki.base import codes
from mucki.base.http.call import SCOPES
from mucki.base.http.fields import (
    Choice,
    Flag,
    Language,
    Name,
    RequestSchema,
    ResponseSchema,
    Text,
    doc,
    folded,
    required,
)
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import example_page, page_of
from mucki.features.accounts.names import check_no_bots_name
from mucki.words import Words

_SCOPE = "`read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all."

_NAME = doc("In any script. It need not be unique, and is no house bot's.")
_LISTED = "Anybody may see its profile, challenge it, and find it on the leaderboard."
_RECOVERY_CODE = "Signs in on any device. It is shown only once, so write it down."
_AUTO_ROLL = "The server rolls for it as soon as its turn begins. Off by default."
_LANGUAGE = "That of its mails."
_TIME_ZONE = "An IANA name, such as `Europe/Paris`. Times in words are given in it."


@cache
def _time_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in files("tzdata").joinpath("zones").read_text().split()}


class TimeZone(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str) and (zone := _time_zones().get(folded(value))):
            return zone
        raise ValidationError(Words('Must be the IANA name of a time zone, as in "Europe/Paris".'))


def signup_code_field() -> Text:
    return Text(100, 0, load_default=None, metadata=doc("Needed where the operator has closed sign-up."))


class SignUp(RequestSchema):
    name = Name(required=True, validate=check_no_bots_name, metadata=_NAME)
    signup_code = signup_code_field()
    language = Language(load_default="en", metadata=doc(_LANGUAGE))
    time_zone = TimeZone(load_default="UTC", metadata=doc(_TIME_ZONE))
    bot = Flag(load_default=False, metadata=doc("A program plays it. It is marked, is known to all, and stays a bot."))


class Rename(RequestSchema):
    name = Name(required=True, metadata=doc("In any script. It need not be unique."))


class AccountChange(RequestSchema):
    name = Name(validate=check_no_bots_name, metadata=_NAME)
    language = Language(metadata=doc(_LANGUAGE))
    time_zone = TimeZone(metadata=doc(_TIME_ZONE))
    listed = Flag(metadata=doc(_LISTED))
    auto_roll = Flag(metadata=doc(_AUTO_ROLL))

    @validates_schema
    def check_any(self, data: dict[str, Any], **_: Any) -> None:
        if not data:
            raise ValidationError(
                Words("Send at least one of name, language, time_zone, listed and auto_roll."), "name"
            )


class TokenName(RequestSchema):
    name = Name(load_default=None, metadata=doc("Tells the token from your others, such as its device's name."))


class SignIn(TokenName):
    """Give one of the three codes. Case and dashes do not matter."""

    recovery_code = Text(100, metadata=doc("From the sign-up."))
    link_code = Text(100, metadata=doc("From `POST /v1/me/link-codes`."))
    mail_code = Text(100, metadata=doc("From the mail that `POST /v1/sign-in-mails` sends."))

    @validates_schema
    def check_codes(self, data: dict[str, Any], **_: Any) -> None:
        if len(data.keys() & {"recovery_code", "link_code", "mail_code"}) != 1:
            raise ValidationError(Words("Send one of recovery_code, link_code and mail_code."), "recovery_code")


class Grant(TokenName):
    scope = Choice(SCOPES, load_default="play", metadata=doc(_SCOPE))


class Named(ResponseSchema):
    id = required(fields.String, "The account's id.")
    name = required(fields.String, "The account's name.")
    bot = required(fields.Boolean, "It is a bot account.")
    pupil_of = required(fields.String, "The id of the club that looks after it. Null unless it is a pupil.", null=True)
    scope = required(Choice, f"The token's. {_SCOPE}", SCOPES)


class Session(Named):
    token = required(fields.String, "Send it as `Authorization: Bearer TOKEN`. It is shown only once.")


class NewRecoveryCode(RequestSchema):
    sign_out_others = Flag(
        load_default=False,
        metadata=doc("Also revokes every token but this request's, and every link code. Use it if the code was seen."),
    )


class RecoveryCode(ResponseSchema):
    recovery_code = required(fields.String, _RECOVERY_CODE)
    sign_in_email = fields.String(
        metadata=doc("The address that can still sign in to the account, if one can. Remove it if it is not yours.")
    )


class NewAccount(Session):
    recovery_code = required(fields.String, _RECOVERY_CODE)


class Account(Named):
    created_at = required(fields.DateTime, "When it signed up.")
    listed = required(fields.Boolean, _LISTED)
    auto_roll = required(fields.Boolean, _AUTO_ROLL)
    language = required(fields.String, _LANGUAGE)
    time_zone = required(fields.String, f"{_TIME_ZONE} Shown only to a token with the scope `account`.", null=True)
    recovery_code_check = required(
        fields.String,
        "The first 8 hex digits of the recovery code's SHA-256, by which a device knows whether the code that it shows "
        "still holds. Shown only to a token with the scope `account`.",
        null=True,
    )


class Token(ResponseSchema):
    id = fields.String(required=True)
    name = fields.String(required=True, allow_none=True)
    scope = required(Choice, _SCOPE, SCOPES)
    app = required(fields.String, "The origin that got it by OAuth. Null for a device or a script.", null=True)
    created_at = fields.DateTime(required=True)
    current = required(fields.Boolean, "This request came with it.")


class NewToken(Token):
    token = required(fields.String, "It is shown only once.")


class LinkCode(ResponseSchema):
    code = required(fields.String, "Good once, at `POST /v1/sessions`, unless the token that made it is revoked.")
    scope = required(Choice, _SCOPE, SCOPES)
    expires_at = fields.DateTime(required=True)


class Export(ResponseSchema):
    account = fields.Nested(Account, required=True)
    tokens = fields.List(fields.Nested(Token), required=True)


TokenPage = page_of("TokenPage", Token)


def describe(additions: Additions) -> None:
    secret, recovery = "mucki_" + "0123456789abcdef" * 3, {"recovery_code": "K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0"}
    named = {"id": EXAMPLE_IDS[0], "name": "Ada", "bot": False, "pupil_of": None, "scope": "account"}
    account = {**named, "created_at": EXAMPLE_TIME, "language": "en", "time_zone": "Europe/London"}
    account |= {"listed": False, "auto_roll": False}
    account["recovery_code_check"] = codes.digest(recovery["recovery_code"])[:8]
    token = {"id": EXAMPLE_IDS[3], "name": "Tablet", "scope": "play", "created_at": EXAMPLE_TIME, "current": False}
    token["app"] = None
    additions.examples |= {
        "Empty": {},
        "SignUp": {"name": "Ada"},
        "AccountChange": {"name": "Ada", "language": "fr", "time_zone": "Europe/Paris"},
        "Rename": {"name": "Tablet"},
        "SignIn": recovery,
        "Session": {**named, "token": secret},
        "NewAccount": {**named, "token": secret, **recovery},
        "NewRecoveryCode": {"sign_out_others": True},
        "RecoveryCode": {**recovery, "sign_in_email": "ada@example.org"},
        "Account": account,
        "Grant": {"name": "Tablet", "scope": "play"},
        "NewToken": {**token, "token": secret},
        "TokenPage": example_page(token),
        "LinkCode": {"code": "M5XC-4KD8", "scope": "play", "expires_at": EXAMPLE_TIME},
        "Export": {"account": account, "tokens": [token]},
    }
