"""`mucki names`: the reports, and the words that no name may hold."""

from typing import IO

import click

from mucki.base.decoding import decode
from mucki.base.errors import OperatorError
from mucki.cli.common import database_option, opened, read_name
from mucki.jsontext import printable


@click.group()
def names() -> None:
    """Read the reported names, and refuse names by a word list."""


@names.command()
@database_option
def reports(database_url: str | None) -> None:
    """Print the reported names, the most reported first."""
    from mucki.features.moderation.reports import list_all
    from mucki.match.times import rfc3339

    with opened(database_url) as ctx:
        found = list_all(ctx)
    click.echo(f"{'kind':10}  {'id':20}  times  {'last':10}  name" if found else "No name is reported.")
    for kind, its_id, name, times, last_at in found:
        click.echo(f"{kind:10}  {its_id}  {times:5}  {rfc3339(last_at)[:10]}  {name}")


@names.command()
@click.argument("its_id", metavar="ID")
@database_option
def dismiss(its_id: str, database_url: str | None) -> None:
    """Delete the reports about ID."""
    from mucki.features.moderation.reports import dismiss as dismiss_reports

    with opened(database_url) as ctx:
        if not ctx.write(lambda ctx: dismiss_reports(ctx, printable(its_id))):
            raise OperatorError(f"Nothing with the id {its_id!r} is reported. See `mucki names reports`.")
    click.echo("Dismissed.")


@names.command()
@click.argument("words", nargs=-1)
@click.option("--file", type=click.File("rb"), help="One word to a line. A line that begins with # is skipped.")
@database_option
def refuse(words: tuple[str, ...], file: IO[bytes] | None, database_url: str | None) -> None:
    """Refuse every new name that holds one of the WORDS. Without any, print the list.

    A word matches as a whole, in any case and with any accents. With a star, as in '*word*', it also matches inside
    another. The accounts that have such a name already are printed, and are left as they are.
    """
    from mucki.features.accounts import word_list
    from mucki.features.operating.service import list_accounts

    lines = [line.strip() for line in decode(file.read()).splitlines()] if file else []
    wanted = {f"{word!r}": word for word in words}
    wanted |= {f"Line {number}": line for number, line in enumerate(lines, 1) if line and not line.startswith("#")}
    new = [read_name(word, where) for where, word in wanted.items()]
    for where, word in zip(wanted, new, strict=True):
        if not word_list.letters_of(word) or any(sign in word for sign in ",;"):
            raise OperatorError(
                f"{where}: Must be one word or phrase, with letters or digits, and no comma or semicolon."
            )
    with opened(database_url) as ctx:
        if not (words or file):
            click.echo("\n".join(word_list.all_words(ctx)) or "No word is refused.")
            return
        word_list.add_many(ctx, new)
        click.echo(f"Words on the list now: {len(word_list.all_words(ctx))}.")
        for account in list_accounts(ctx):
            if word_list.refused_among(ctx, {account.id: account.name}):
                click.echo(f"Has such a name already: {account.id}  {account.name}")


@names.command()
@click.argument("word")
@database_option
def allow(word: str, database_url: str | None) -> None:
    """Take WORD off the list."""
    from mucki.features.accounts import word_list

    with opened(database_url) as ctx:
        if not ctx.write(lambda ctx: word_list.remove(ctx, word)):
            raise OperatorError(f"{word!r} is not on the list. `mucki names refuse` prints it.")
    click.echo("It is allowed again.")
