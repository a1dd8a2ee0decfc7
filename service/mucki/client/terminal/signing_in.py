"""One prompt takes a name or a code. They are told apart so that a secret never becomes a name that others see."""

import re
import unicodedata

from mucki.client import ApiError, Client
from mucki.client.terminal.screen import Quit, Screen, in_words
from mucki.notation import NotUnderstood

_RECOVERY_CODE = re.compile(r"[a-z0-9]{4}([- ]+[a-z0-9]{4}){5}|(?=.*[0-9])[a-z0-9]{24}", re.IGNORECASE)
# "Benjamin" fits too, so only the server can tell.
_LINK_CODE = re.compile(r"[a-z0-9]{4}[- ]*[a-z0-9]{4}", re.IGNORECASE)
_SURELY_A_CODE = re.compile(r"mucki_\w|(.*-){4}")
# An invite, or a link code that is mistyped or used. Anna-Lena and Paul-007 are names all the same.
_PERHAPS_A_CODE = re.compile(r"\w{4}(-\w{4})+|(?=.*\d)(\w{3,5}([- ]\w{3,5})+|[A-Z\d]{6,}|\w{8}|\w{16})|[A-Z]{8}")
_CODES = "A link code has two groups of four characters, and a recovery code six groups. An invite comes later."
_HELP = "A name is all that a new player needs. A device that is signed in can make a link code, in its settings."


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
            if is_asked and typed.lower() in ("help", "?"):
                raise NotUnderstood(_HELP)
            return _sign_in(client, screen, typed, may_ask=is_asked) or _sign_up(client, screen, typed)
        except (ApiError, NotUnderstood) as error:
            screen.complain(in_words(error))
            name = None


def _sign_in(client: Client, screen: Screen, typed: str, *, may_ask: bool) -> str | None:
    """None if it is a name."""
    code = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", typed)).strip(" .\"'")
    if found := None if "mucki_" in code else _RECOVERY_CODE.search(code):
        return client.sign_in(recovery_code=found[0])["token"]
    if _SURELY_A_CODE.search(code):
        raise NotUnderstood(f"That is no name, and no code that signs in. {_CODES}")
    refusal = f"That looks like a code, but is none that signs in. {_CODES}"
    if _LINK_CODE.fullmatch(code):
        try:
            return _redeem(client, code)
        except ApiError as error:
            if error.code != "unauthenticated":
                raise
            refusal = error.detail
    # A name that was given with --name is taken as one, unless it is written just as a code is shown.
    if _PERHAPS_A_CODE.fullmatch(code) and (may_ask or (code.isupper() and "-" in code)):
        screen.complain(refusal)
        if not screen.agrees("Or is that your name?"):
            raise NotUnderstood("Then no account was made.")
    return None


def _redeem(client: Client, link_code: str) -> str:
    session = client.sign_in(link_code=link_code)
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
