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
    from mucki.match.times import rfc3339
    from mucki.usecases import operating

    with opened(database_url) as services:
        click.echo(f"{'id':20}  {'since':10}  games  name")
        for account_id, name, created_at, games in operating.list_accounts(services):
            click.echo(f"{account_id}  {rfc3339(created_at)[:10]}  {games:5}  {name}")


@accounts.command()
@click.argument("account")
@database_option
def recover(account: str, database_url: str | None) -> None:
    """Give ACCOUNT, an id or a unique name, a new recovery code. The old one stops working."""
    from mucki.usecases import operating

    with opened(database_url) as services:
        found, code = operating.recover_account(services, account)
    click.echo(f"The new recovery code of {found.name} ({found.id}) is: {code}")
