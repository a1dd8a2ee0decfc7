"""The `mucki` command. Each subcommand imports what it needs when it runs, so that every one starts quickly."""

import signal
from typing import Any

import click

from mucki.cli.accounts import accounts
from mucki.cli.arena import arena
from mucki.cli.common import database_option, log_to_stderr, opened
from mucki.cli.db import db
from mucki.cli.play import play
from mucki.cli.verify import verify
from mucki.config import load_settings
from mucki.problems import OperatorError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OperatorError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mucki")
def main() -> None:
    """Mucki Maulwurf, played over HTTP."""


main.add_command(accounts)
main.add_command(arena)
main.add_command(db)
main.add_command(play)
main.add_command(verify)


@main.command()
@click.option("--host", metavar="ADDRESS", help="Where to listen. [MUCKI_HOST; default: 127.0.0.1]")
@click.option("--port", metavar="PORT", help="[MUCKI_PORT; default: 8000]")
@database_option
@click.option("--workers", metavar="N", help="Processes that answer requests. [MUCKI_WORKERS; default: 1]")
def serve(**flags: str | None) -> None:
    """Migrate the database, and serve."""
    from mucki.cli.server import run_server

    run_server(load_settings(**flags))


@main.command()
@database_option
def worker(database_url: str | None) -> None:
    """Do the work that needs no request, such as bots' turns. `mucki serve` does it too."""
    from mucki.store.migrate import upgrade
    from mucki.worker.loop import Worker

    with opened(database_url, current=False) as services:
        upgrade(services.store)
        log_to_stderr()
        loop = Worker(services)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.stop())
        click.echo(f"mucki is working on {services.store.location}")
        loop.run()


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from mucki.api.openapi.document import document_yaml

    click.echo(document_yaml().encode(), nl=False)
