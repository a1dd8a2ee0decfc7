"""Finding the server, and getting in."""

import signal
import threading
from contextlib import suppress
from functools import partial

from mucki.client import Client, ClientError
from mucki.client.connecting import check_server, is_signed_in, with_scheme
from mucki.client.terminal import tokens
from mucki.client.terminal.local import local_server
from mucki.client.terminal.menu import Menu
from mucki.client.terminal.screen import Quit, Screen
from mucki.client.terminal.signing_in import get_in

# The local server's port changes, so its token is not kept under its URL.
_LOCAL = "local"
_PATIENCE = 30


def play(server: str | None, name: str | None, level: str, new: bool, confirm: bool) -> None:
    screen = Screen()
    if hasattr(signal, "SIGHUP"):  # So that closing the terminal sends the steps that were held back.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with suppress(Quit, EOFError, KeyboardInterrupt):
        if server is None:
            _play_here(screen, name, level, new, confirm)
        else:
            _play_there(screen, with_scheme(server.strip()), name, level, new, confirm)
    screen.say()
    screen.say("Bye! Your games are kept.")


def _play_here(screen: Screen, name: str | None, level: str, new: bool, confirm: bool) -> None:
    token = tokens.load().get(_LOCAL)
    screen.say("Mucki Maulwurf. Type help at any time.", "bold")
    with local_server() as url, Client(url, token, patience=5) as client:
        if not is_signed_in(client):
            tokens.remember(_LOCAL, client.sign_up(name or "Mucki")["token"])
        elif name:
            client.request("PATCH", "/v1/me", {"name": name})
        menu = Menu(client, screen, level, confirm=confirm, local=True)
        if game := None if new else next(client.my_games("active"), None):
            screen.say("Your last game goes on. For another, type menu.")
        menu.play(game or menu.bot_game(level))
        menu.run()


def _play_there(screen: Screen, url: str, name: str | None, level: str, new: bool, confirm: bool) -> None:
    with Client(url, patience=1) as client:  # A mistyped address should fail at once.
        client.token = tokens.load().get(client.url)
        check_server(client)
        client.patience, client.on_retry = _PATIENCE, partial(_tell_of_retry, screen)
        if not is_signed_in(client):
            if client.token:
                screen.complain("The server no longer knows your token.")
                client.token = None
            tokens.remember(client.url, get_in(client, screen, name))
        screen.say(f"Hello, {client.me()['name']}!", "bold")
        menu = Menu(client, screen, level, confirm=confirm)
        if new:
            menu.play(menu.bot_game(level))
        menu.run()


def _tell_of_retry(screen: Screen, error: ClientError) -> None:
    if threading.current_thread() is threading.main_thread():  # The others only watch.
        screen.say("The server is not answering, or is busy. Trying again ...", "dim")
