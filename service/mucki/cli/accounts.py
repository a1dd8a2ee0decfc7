"""`mucki accounts`."""

import click

from mucki.cli.common import database_option, opened, read_name


@click.group()
def accounts() -> None:
    """Look after players' accounts.

    ACCOUNT is an id, a confirmed e-mail address, or a name that only one account has.
    """


@accounts.command("list")
@click.option("--suspended", is_flag=True, help="Only those that are suspended.")
@database_option
def list_accounts(suspended: bool, database_url: str | None) -> None:
    """Print every account, oldest first."""
    from mucki.features.operating import service as operating
    from mucki.match.times import rfc3339

    with opened(database_url) as ctx:
        click.echo(f"{'id':20}  {'since':10}  games  name")
        for account in operating.list_accounts(ctx):
            if account.suspended or not suspended:
                click.echo(f"{account.id}  {rfc3339(account.created_at)[:10]}  {account.games:5}  {account.name}")


@accounts.command()
@click.argument("account")
@database_option
def recover(account: str, database_url: str | None) -> None:
    """Give ACCOUNT a new recovery code. The old one stops working."""
    from mucki.features.mail import queries as mail
    from mucki.features.operating import service as operating
    from mucki.features.players.profile import replace_recovery_code

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        code = ctx.write(lambda ctx: replace_recovery_code(ctx, found.id))
        address = mail.of_account(ctx.db, found.id)
    if address and address.signs_in:
        click.echo(f"The address {address.email} can still sign in to this account.", err=True)
    click.echo(f"The new recovery code of {found.name} ({found.id}) is: {code}")


@accounts.command()
@click.argument("account")
@click.option("--yes", is_flag=True, help="Do not ask.")
@database_option
def delete(account: str, yes: bool, database_url: str | None) -> None:
    """Delete ACCOUNT. Its running games are resigned, and its seats lose their names."""
    from mucki.features.accounts.deleting import delete_account
    from mucki.features.operating import service as operating

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        if not yes:
            click.confirm(f"Delete {found.name} ({found.id}) for good?", abort=True)
        ctx.write(lambda ctx: delete_account(ctx, found.id))
    click.echo(f"Deleted {found.name} ({found.id}).")


@accounts.command()
@click.argument("account")
@database_option
def export(account: str, database_url: str | None) -> None:
    """Print all the data of ACCOUNT as JSON."""
    from mucki.features.accounts.export import export as export_account
    from mucki.features.accounts.export import on_behalf_of
    from mucki.features.operating import service as operating

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        for piece in export_account(ctx, on_behalf_of(found)):
            click.echo(piece, nl=False)


@accounts.command()
@click.argument("account")
@click.argument("name")
@database_option
def rename(account: str, name: str, database_url: str | None) -> None:
    """Give ACCOUNT another NAME, also on every seat that it has named."""
    from mucki.features.moderation.sanctions import rename_account
    from mucki.features.operating import service as operating

    name = read_name(name)
    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        ctx.write(lambda ctx: rename_account(ctx, found.id, name))
    click.echo(f"{found.name} ({found.id}) is now called {name}.")


@accounts.command()
@click.argument("account")
@click.option("--lift", is_flag=True, help="Let it in again.")
@database_option
def suspend(account: str, lift: bool, database_url: str | None) -> None:
    """Shut ACCOUNT out. It resigns its games, and leaves its tournaments."""
    from mucki.features.moderation import sanctions
    from mucki.features.operating import service as operating

    with opened(database_url) as ctx:
        found = operating.find_account(ctx, account)
        ctx.write(lambda ctx: (sanctions.unsuspend if lift else sanctions.suspend)(ctx, found.id))
        unled = [] if lift else sanctions.clubs_led_only_by(ctx, found.id)
    click.echo(f"{found.name} ({found.id}) {'may play again' if lift else 'is suspended'}.")
    for club in unled:
        click.echo(f"The club {club.name} ({club.id}) has no other leader. Give it one with `mucki clubs lead`.")
