"""The `mucki` command. Each subcommand imports what it needs when it runs, so that every one starts quickly."""

import atexit
import gc
from typing import Any

import click

from mucki.base.errors import OperatorError
from mucki.base.logs import log_to_stderr
from mucki.base.settings import load_settings
from mucki.cli.accounts import accounts
from mucki.cli.analyse import analyse
from mucki.cli.arena import arena
from mucki.cli.bot import bot
from mucki.cli.clubs import clubs
from mucki.cli.common import StopSignal, database_at, database_option, opened
from mucki.cli.db import db
from mucki.cli.doctor import doctor
from mucki.cli.jobs import jobs
from mucki.cli.mcp import mcp
from mucki.cli.names import names
from mucki.cli.play import play
from mucki.cli.train import train
from mucki.cli.verify import verify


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
    # Otherwise the garbage collector takes a fifth of a short command's time, walking all that was imported.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)


main.add_command(accounts)
main.add_command(analyse)
main.add_command(arena)
main.add_command(bot)
main.add_command(clubs)
main.add_command(db)
main.add_command(doctor)
main.add_command(jobs)
main.add_command(mcp)
main.add_command(names)
main.add_command(play)
main.add_command(train)
main.add_command(verify)


@main.command()
@click.option("--host", metavar="ADDRESS", help="Where to listen. [MUCKI_HOST; default: 127.0.0.1]")
@click.option("--port", metavar="PORT", help="[MUCKI_PORT; default: 8000]")
@database_option
@click.option("--processes", metavar="N", help="How many answer requests. [MUCKI_PROCESSES; default: 1]")
def serve(**flags: str | None) -> None:
    """Migrate the database, and serve."""
    from mucki.cli.server import run_server

    run_server(load_settings(**flags))


@main.command()
@database_option
def worker(database_url: str | None) -> None:
    """Do the work that needs no request, such as bots' turns. `mucki serve` does it too."""
    from mucki.app import working
    from mucki.base.db.migrate import upgrade

    upgrade(database_at(database_url))
    log_to_stderr()
    stop = StopSignal()
    with opened(database_url) as ctx, working(ctx):
        click.echo(f"mucki is working on {ctx.database.location}")
        stop.wait()


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from mucki.app import DOCUMENT

    click.echo(DOCUMENT.as_yaml().encode(), nl=False)
