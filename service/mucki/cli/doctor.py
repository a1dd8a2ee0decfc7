"""`mucki doctor`."""

import click

from mucki.base.settings import Settings, read_settings
from mucki.cli.common import database_option

_COLOURS = {"ok": "green", "unset": None, "warning": "yellow", "BROKEN": "red"}


@click.command(short_help="Check the server's set-up, and say what to mend.")
@database_option
def doctor(database_url: str | None) -> None:
    """Check the settings, the database, its backups, the disk, the mail server and the public URL.

    Run it as the server's user, with the server's variables. It changes nothing and sends no mail. It exits with 1
    only if something is broken.
    """
    from mucki.cli.checkups import database, disk, outside, variables
    from mucki.cli.checkups.findings import BROKEN, UNSET, WARNING, Finding
    from mucki.jsontext import printable

    values, faults = read_settings(database_url=database_url)
    settings, levels = Settings(**values), []
    for part, setting, findings in (
        ("settings", None, variables.check(settings, faults)),
        ("database", None, database.check(settings)),
        ("disk", None, disk.check(settings)),
        ("mail", "smtp_url", outside.check_mail(settings)),
        ("public URL", "public_url", outside.check_public_url(settings)),
    ):
        for finding in [Finding(UNSET, "Not checked, as its setting is broken.")] if setting in faults else findings:
            levels.append(finding.level)
            level = click.style(f"{finding.level:7}", _COLOURS[finding.level])
            click.echo(f"{level}  {part + ':':11} {printable(finding.text)}")
            if finding.advice:
                click.echo(f"{'':21}{printable(finding.advice)}")
    broken, warnings = levels.count(BROKEN), levels.count(WARNING)
    click.echo(f"\n{f'Broken: {broken}.' if broken else 'Nothing is broken.'} Warnings: {warnings or 'none'}.")
    raise SystemExit(1 if broken else 0)
