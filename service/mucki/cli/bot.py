"""`mucki bot`: keeps a bot account online."""

import os

import click

from mucki.base.errors import OperatorError


@click.command()
@click.argument("function", metavar="BOT")
@click.option("--server", metavar="URL", required=True)
@click.option("--name", help="For the account, which is made on the first run. [default: the function's]")
@click.option("--token", envvar="MUCKI_TOKEN", help="Of a bot account that exists. [MUCKI_TOKEN]")
@click.option("--signup-code", help="Where the operator has closed sign-up.")
@click.option("--jobs", type=click.IntRange(1, 64), help="Moves thought about at once. [default: one per core]")
@click.option("--seconds", type=click.FloatRange(0.1, 86400), default=30.0, help="For one action. [default: 30]")
def bot(
    function: str,
    server: str,
    name: str | None,
    token: str | None,
    signup_code: str | None,
    jobs: int | None,
    seconds: float,
) -> None:
    """Keep a bot online. It accepts challenges, and resigns a game in which it fails.

    BOT is module:function, as for `mucki arena`, or one of easy, normal, hard and master.
    """
    import signal
    from random import Random

    from mucki.base.logs import log_to_stderr
    from mucki.bots.loading import BotError, load_bot
    from mucki.cli.bot_runner import Runner
    from mucki.client import Client, ClientError
    from mucki.client.connecting import check_server, is_signed_in, with_scheme
    from mucki.client.terminal import tokens

    log_to_stderr()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        load_bot(function, Random())
        with Client(with_scheme(server.strip()), patience=30) as client:
            check_server(client)
            kept_as = f"{client.url} {function}"
            client.token = token or tokens.load().get(kept_as)
            if not client.token:
                account = client.sign_up(name or function.rpartition(":")[2], signup_code, bot=True)
                tokens.remember(kept_as, account["token"])
                click.echo(f"Its recovery code is {account['recovery_code']}. It is shown only once.")
            elif not is_signed_in(client):
                raise OperatorError("The server does not know the bot's token. Give another with --token.")
            me = client.me()
            if not me.get("bot") or me["scope"] == "read":
                raise OperatorError("That token must be a bot account's, with the scope play or account.")
            if name and name != me["name"]:
                me = client.request("PATCH", "/v1/me", {"name": name})
            click.echo(f"{me['name']} ({me['id']}) is playing on {client.url}")
            Runner(client, function, jobs or os.cpu_count() or 1, seconds).run()
    except (BotError, ClientError) as error:
        click.echo("".join(getattr(error, "__notes__", ())), err=True, nl=False)
        raise OperatorError(str(error)) from None
    except KeyboardInterrupt:
        click.echo("Stopped. Its games wait for the next run.")
