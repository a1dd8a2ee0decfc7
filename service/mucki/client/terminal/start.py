"""Finding the server, and getting in."""

import re
from contextlib import suppress

from mucki.client import ApiError, Client, ClientError
from mucki.client.terminal import tokens
from mucki.client.terminal.local import local_server
from mucki.client.terminal.menu import Menu
from mucki.client.terminal.screen import Quit, Screen
from mucki.client.terminal.table import Table

# The local server's port changes, so its token is not kept under its URL.
_LOCAL = "local"
# Told from a name by its look, so that a secret never becomes a name that others see.
_RECOVERY_CODE = re.compile(r"[a-z0-9]{4}([- ]+[a-z0-9]{4}){5}|(?=.*[0-9])[a-z0-9]{24}", re.IGNORECASE)
_PATIENCE = 30


def play(server: str | None, name: str | None, level: str, new: bool) -> None:
    screen = Screen()
    with suppress(Quit, EOFError, KeyboardInterrupt):
        if server is None:
            _play_here(screen, name, level, new)
        else:
            _play_there(screen, _with_scheme(server.strip()), name, level, new)
    screen.say()
    screen.say("Bye! Your games are kept.")


def _play_here(screen: Screen, name: str | None, level: str, new: bool) -> None:
    token = tokens.load().get(_LOCAL)
    screen.say("Mucki Maulwurf. Type help at any time.", "bold")
    with local_server() as url, Client(url, token, patience=5) as client:
        if not _is_signed_in(client):
            tokens.remember(_LOCAL, client.sign_up(name or "Mucki")["token"])
        elif name:
            client.request("PATCH", "/v1/me", {"name": name})
        menu = Menu(client, screen, level, local=True)
        if game := None if new else next(client.my_games("active"), None):
            screen.say("Your last game goes on. For another, type menu.")
        Table(client, screen, (game or menu.bot_game(level))["id"]).play()
        menu.run()


def _play_there(screen: Screen, url: str, name: str | None, level: str, new: bool) -> None:
    with Client(url, patience=1) as client:  # A mistyped address should fail at once.
        client.token = tokens.load().get(client.url)
        _check_server(client)
        client.patience = _PATIENCE
        if not _is_signed_in(client):
            if client.token:
                screen.complain("The server no longer knows your token.")
                client.token = None
            tokens.remember(client.url, _get_in(client, screen, name))
        screen.say(f"Hello, {client.me()['name']}!", "bold")
        menu = Menu(client, screen, level)
        if new:
            Table(client, screen, menu.bot_game(level)["id"]).play()
        menu.run()


def _with_scheme(server: str) -> str:
    if "://" in server:
        return server
    return ("http://" if re.match(r"(localhost|127\.0\.0\.1|\[::1\])(:|/|$)", server) else "https://") + server


def _check_server(client: Client) -> None:
    token, client.token = client.token, None
    try:
        boards = client.request("GET", "/v1/boards")
    except ApiError as error:
        if error.status >= 429:
            raise
        boards = None
    if not (isinstance(boards, dict) and "items" in boards):
        raise ClientError(f"There is no mucki server at {client.url}. Check the address.")
    client.token = token


def _is_signed_in(client: Client) -> bool:
    try:
        return bool(client.token and client.me())
    except ApiError as error:
        if error.code != "unauthenticated":
            raise
        return False


def _get_in(client: Client, screen: Screen, name: str | None) -> str:
    """Gives the token."""
    signup_code = None
    while True:
        if not name:
            screen.say("Type a name to sign up, or your recovery code to sign in.")
        while not name:
            name = screen.ask("name or code")
        if name.lower() == "quit":
            raise Quit
        try:
            if code := _RECOVERY_CODE.search(name):
                return client.sign_in(recovery_code=code[0])["token"]
            if name.count("-") >= 4:
                screen.complain("A recovery code has six groups of four characters.")
                name = None
                continue
            account = client.sign_up(name, signup_code)
        except ApiError as error:
            screen.complain(error.detail)
            if error.code == "bad_signup_code":
                signup_code = screen.ask("sign-up code")
            else:
                name = None
        else:
            screen.say(f"Your recovery code is {account['recovery_code']}", "bold")
            screen.say("Write it down: it signs you in anywhere, and is shown only once.")
            return account["token"]
