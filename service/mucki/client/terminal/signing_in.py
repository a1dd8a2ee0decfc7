"""One prompt takes a name or a code. They are told apart so that a secret never becomes a name that others see."""

import re
import unicodedata

from mucki.client import ApiError, Client
from mucki.client.terminal.commands import NotUnderstood
from mucki.client.terminal.screen import Quit, Screen

_RECOVERY_CODE = re.compile(r"[a-z0-9]{4}([- ]+[a-z0-9]{4}){5}|(?=.*[0-9])[a-z0-9]{24}", re.IGNORECASE)
# "Benjamin" fits too, so only the server can tell.
_LINK_CODE = re.compile(r"[a-z0-9]{4}[- ]*[a-z0-9]{4}", re.IGNORECASE)
_OTHER_CODE = re.compile(r"mucki_\w|(.*-){4}|\w{4}(-\w{4}){2}|(?=.*\d)\w{4}( \w{4}){2}|(?=.*\d)\w{4}-\w{3,5}$")
_CODES = "A link code has two groups of four characters, and a recovery code six groups. An invite comes later."


def get_in(client: Client, screen: Screen, name: str | None) -> str:
    """Gives the token."""
    while True:
        if not name:
            screen.say("Type a name to sign up, or a link code or your recovery code to sign in.")
        typed, is_asked = name, not name
        while not typed:
            typed = screen.ask("name or code")
        if typed.lower() == "quit":
            raise Quit
        try:
            return _sign_in(client, screen, typed, may_ask=is_asked) or _sign_up(client, screen, typed)
        except (ApiError, NotUnderstood) as error:
            screen.complain(str(error))
            name = None


def _sign_in(client: Client, screen: Screen, typed: str, *, may_ask: bool) -> str | None:
    """None if it is a name."""
    code = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", typed)).strip(" .\"'")
    if found := None if "mucki_" in code else _RECOVERY_CODE.search(code):
        return client.sign_in(recovery_code=found[0])["token"]
    if not _LINK_CODE.fullmatch(code):
        if _OTHER_CODE.search(code):
            raise NotUnderstood(f"That is no name, and no code that signs in. {_CODES}")
        return None
    try:
        session = client.sign_in(link_code=code)
    except ApiError as error:
        if error.code != "unauthenticated":
            raise
        has_digit, looks_like_a_code = any(map(str.isdigit, code)), "-" in code or code.isupper()
        if may_ask and (has_digit or looks_like_a_code):
            screen.complain(error.detail)
            if not screen.agrees("Or is that your name?"):
                raise NotUnderstood("Then no account was made.") from None
        elif has_digit and looks_like_a_code:
            raise
        return None
    if session["scope"] == "read":
        client.request("DELETE", "/v1/me/tokens/current")
        client.token = None
        raise NotUnderstood("That link code only lets you look. Make one with the scope play.")
    return session["token"]


def _sign_up(client: Client, screen: Screen, name: str) -> str:
    signup_code = None
    while True:
        try:
            account = client.sign_up(name, signup_code)
        except ApiError as error:
            if error.code != "bad_signup_code":
                raise
            screen.complain(error.detail)
            signup_code = screen.ask("sign-up code")
        else:
            screen.say(f"Your recovery code is {account['recovery_code']}", "bold")
            screen.say("Write it down: it signs you in anywhere, and is shown only once.")
            return account["token"]
