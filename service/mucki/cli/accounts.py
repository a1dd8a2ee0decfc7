"""`mucki accounts`."""

import click

from mucki.cli.common import database_option, opened


@click.group()
def accounts() -> None:
    """Look after players' accounts."""


@accounts.command("list")
@database_option
def list_accounts(database_url: str | None) -> None:
    """Print every account, oldest first."""
    from mucki.features.operating import service as operating
    from mucki.match.times import rfc3339

    with opened(database_url) as ctx:
        click.echo(f"{'id':20}  {'since':10}  games  name")
        for account_id, name, created_at, games in operating.list_accounts(ctx):
            click.echo(f"{account_id}  {rfc3339(created_at)[:10]}  {games:5}  {name}")


@accounts.command()
@click.argument("account")
@database_option
def recover(account: str, database_url: str | None) -> None:
    """Give ACCOUNT, an id or a unique name, a new recovery code. The old one stops working."""
    from mucki.features.accounts.service import replace_recovery_code
    from mucki.features.operating import service as operating

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        code = ctx.write(lambda ctx: replace_recovery_code(ctx, found.id))
    click.echo(f"The new recovery code of {found.name} ({found.id}) is: {code}")


@accounts.command()
@click.argument("account")
@click.option("--yes", is_flag=True, help="Do not ask.")
@database_option
def delete(account: str, yes: bool, database_url: str | None) -> None:
    """Delete ACCOUNT, an id or a unique name. Its running games are resigned, and its seats lose their names."""
    from mucki.features.accounts import service as accounts
    from mucki.features.operating import service as operating

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        if not yes:
            click.confirm(f"Delete {found.name} ({found.id}) for good?", abort=True)
        ctx.write(lambda ctx: accounts.delete(ctx, found.id))
    click.echo(f"Deleted {found.name} ({found.id}).")


@accounts.command()
@click.argument("account")
@database_option
def export(account: str, database_url: str | None) -> None:
    """Print all the data of ACCOUNT, an id or a unique name, as JSON."""
    from mucki.base.http.call import Caller
    from mucki.features.accounts.export import export as export_account
    from mucki.features.operating import service as operating

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        for piece in export_account(ctx, Caller(found.id, found.name, "", "account", found.time_zone)):
            click.echo(piece, nl=False)
