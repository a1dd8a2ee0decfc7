"""What a command does before its first real call."""

import re

from mucki.client import ApiError, Client, ClientError


def with_scheme(server: str) -> str:
    if "://" in server:
        return server
    return ("http://" if re.match(r"(localhost|127\.0\.0\.1|\[::1\])(:|/|$)", server) else "https://") + server


def check_server(client: Client) -> None:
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


def is_signed_in(client: Client) -> bool:
    try:
        return bool(client.token and client.me())
    except ApiError as error:
        if error.code != "unauthenticated":
            raise
        return False
