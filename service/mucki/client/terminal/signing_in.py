"""The first prompt, which takes a name, a code or an e-mail address.

It tells them apart, so that a code or an address never becomes a name that others see.
"""

import re
import unicodedata
from email.utils import parseaddr
from urllib.parse import unquote

from mucki.client import ApiError, Client
from mucki.client.terminal.screen import Quit, Screen, in_words
from mucki.notation import NotUnderstood

_RECOVERY_CODE = re.compile(r"[a-z0-9]{4}([- ]+[a-z0-9]{4}){5}|(?=.*[0-9])[a-z0-9]{24}", re.IGNORECASE)
_MAIL_CODE = re.compile(r"[a-z0-9]{4}([- ]+[a-z0-9]{4}){4}|(?=.*[0-9])[a-z0-9]{20}", re.IGNORECASE)
# In the mail's link, or in its sentence that ends with the code.
_PASTED_MAIL_CODE = re.compile(r"(?:mail_code=|: )((?:[a-z0-9]{4}-?){4}[a-z0-9]{4})(?![\w-])", re.IGNORECASE)
_MAIL_CODE_LENGTH = 20
# "Benjamin" fits too, so only the server can tell.
_LINK_CODE = re.compile(r"[a-z0-9]{4}[- ]*[a-z0-9]{4}", re.IGNORECASE)
_SURELY_A_CODE = re.compile(r"mucki_\w|(.*-){4}|://|mail_code")
# An invite, or a link code that is mistyped or used. Anna-Lena and Paul-007 are names all the same.
_PERHAPS_A_CODE = re.compile(r"\w{4}(-\w{4})+|(?=.*\d)(\w{3,5}([- ]\w{3,5})+|[A-Z\d]{6,}|\w{8}|\w{16})|[A-Z]{8}")
_CODES = (
    "A link code has two groups of four characters, a mail code five groups, and a recovery code six groups. "
    "An invite comes later."
)
_HELP = (
    "A name is all that a new player needs. A device that is signed in can make a link code, in its settings. "
    "An e-mail address signs in if you have confirmed it for your account."
)


def get_in(client: Client, screen: Screen, name: str | None) -> str:
    """Gives the token."""
    while True:
        if not name:
            screen.say(
                "Type a name to sign up. To sign in, type a link code, your recovery code or your e-mail address."
            )
        typed, is_asked = name, not name
        while not typed:
            typed = screen.ask("name or code")
        if typed.lower() == "quit":
            raise Quit
        try:
            if is_asked and typed.lower() in ("help", "?"):
                raise NotUnderstood(_HELP)
            if not _is_address(typed):
                return _sign_in(client, screen, typed, may_ask=is_asked) or _sign_up(client, screen, typed)
            if token := _sign_in_by_mail(client, screen, typed):
                return token
        except (ApiError, NotUnderstood) as error:
            screen.complain(in_words(error))
        name = None


def _cleaned(typed: str) -> str:
    """Without the quotes and the typographic dashes that come with copying from a document."""
    return re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", typed)).strip(" .\"'")


def _mail_code_in(typed: str) -> str | None:
    text = unquote(_cleaned(typed))  # A mail scanner may have wrapped the link in one of its own.
    if pasted := _PASTED_MAIL_CODE.search(text):
        return pasted[1]
    return text if _MAIL_CODE.fullmatch(text) else None


def _is_address(typed: str) -> bool:
    return "@" in _cleaned(typed) and not _mail_code_in(typed)


def _sign_in_by_mail(client: Client, screen: Screen, typed: str) -> str | None:
    """Asks the server for a mail, and the player for its code. None if the player goes back to the first prompt."""
    _request_mail(client, screen, typed)
    while answer := screen.ask("mail code"):
        if answer.lower() == "quit":
            raise Quit
        code = _mail_code_in(answer) or _cleaned(answer)
        if _is_address(answer):
            _request_mail(client, screen, answer)
        elif sum(map(str.isalnum, code)) != _MAIL_CODE_LENGTH:
            screen.complain("A mail code has five groups of four characters. To go back, press Enter.")
        else:
            try:
                return client.sign_in(mail_code=code)["token"]
            except ApiError as error:
                if error.code != "unauthenticated":
                    raise
                screen.complain(f"{error.detail} For that, type your address again.")
    return None


def _request_mail(client: Client, screen: Screen, typed: str) -> None:
    address = parseaddr(_cleaned(typed))[1] if "<" in typed else _cleaned(typed).removeprefix("mailto:")
    if not client.send_sign_in_mail(address):
        raise NotUnderstood("This server sends no mail. Sign in with a link code or your recovery code.")
    # The server does not say whether it knows the address.
    screen.say(f"If an account has confirmed {address} for signing in, it gets a mail now.")
    screen.say("Type the mail's code or paste its link, within 15 minutes. If no mail comes, press Enter to go back.")


def _sign_in(client: Client, screen: Screen, typed: str, *, may_ask: bool) -> str | None:
    """None if it is a name."""
    code = _cleaned(typed)
    if mail_code := _mail_code_in(typed):
        return client.sign_in(mail_code=mail_code)["token"]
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
        client.sign_out()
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
