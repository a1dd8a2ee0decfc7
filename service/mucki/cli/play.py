"""`mucki play`."""

import click


@click.command()
@click.option("--server", metavar="URL", help="Play on this server. Without it, one runs here while you play.")
@click.option("--name", help="Your name; on a server, the one to sign up with.")
@click.option(
    "--level",
    type=click.Choice(["easy", "normal", "hard", "master"], case_sensitive=False),
    default="normal",
    show_default=True,
    help="The bot's, in a new game.",
)
@click.option("--new", is_flag=True, help="Begin a new game against a bot, even if one is unfinished.")
@click.option("--confirm", is_flag=True, help="Ask before a turn is sent, so that its last step can be undone too.")
def play(server: str | None, name: str | None, level: str, new: bool, confirm: bool) -> None:
    """Play in the terminal: against a bot, or with others on a server."""
    from mucki.client import ApiError, ClientError
    from mucki.client.terminal import start
    from mucki.client.terminal.screen import plain

    try:
        start.play(server, name and plain(name), level, new, confirm)
    except ClientError as error:
        if isinstance(error, ApiError) and error.code == "unauthenticated":
            raise click.ClickException(
                "This device has been signed out. Start again, and sign in with a code or by e-mail."
            ) from None
        raise click.ClickException(plain(str(error))) from None
