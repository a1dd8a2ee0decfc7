"""`mucki mcp`: lets an AI assistant play."""

from typing import TYPE_CHECKING

import click

from mucki.base.errors import OperatorError

if TYPE_CHECKING:
    from mucki.client import Client


@click.command(short_help="Let an AI assistant play, through the Model Context Protocol.")
@click.option("--server", metavar="URL", required=True, help="The mucki server to play on.")
@click.option(
    "--name", default="Assistant", show_default=True, help="The bot account's name. Each name gets its own account."
)
@click.option("--signup-code", help="The server's sign-up code, if it requires one.")
def mcp(server: str, name: str, signup_code: str | None) -> None:
    """Serve the Model Context Protocol on standard input and output, for an AI assistant that starts this command.

    The assistant plays as a bot account, which is made on the first run. It never sees a person's name.
    """
    import math
    import threading
    from importlib.util import find_spec

    from mucki.client import Client, ClientError
    from mucki.client.connecting import check_server, with_scheme

    if not find_spec("mcp"):
        raise OperatorError('This needs the extra "mcp". In a clone of mucki, run: pip install ".[mcp]"')

    from mucki.client.assistant import make_server

    try:
        with Client(with_scheme(server.strip()), patience=8) as client:
            check_server(client)
            _sign_in(client, name, signup_code)
            click.echo(f"{name} is playing on {client.url}", err=True)
            # Made in this thread, because OpenSSL crashes if the process ends while another is loading certificates.
            follower = Client(client.url, client.token, patience=math.inf)
            threading.Thread(target=_stay_online, args=[follower], daemon=True).start()
            make_server(client).run()
    except ClientError as error:
        raise OperatorError(str(error)) from None


def _sign_in(client: "Client", name: str, signup_code: str | None) -> None:
    """Gives the client the stored token of the bot account with that name, or makes the account.

    No other token is accepted, so an assistant can never act as a person. The recovery code is not shown, because
    assistants log this command's output.
    """
    from mucki.client.connecting import is_signed_in
    from mucki.client.terminal import tokens

    kept_as = f"{client.url} mcp {name}"
    client.token = tokens.load().get(kept_as)
    if not (is_signed_in(client) and client.me()["bot"]):
        client.token = None
        tokens.remember(kept_as, client.sign_up(name, signup_code, bot=True)["token"])


def _stay_online(client: "Client") -> None:
    """Follows the account's feed for ever, which keeps it in the list of bots that people can challenge."""
    from mucki.client import ClientError

    try:
        for _ in client.feed(client.feed_seq()):
            pass
    except ClientError as error:
        click.echo(f"People can no longer find this bot: {error}", err=True)
