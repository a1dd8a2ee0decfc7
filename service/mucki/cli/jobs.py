"""`mucki jobs`."""

import click

from mucki.base.errors import OperatorError
from mucki.cli.common import database_option, opened


@click.group(short_help="See and retry the jobs that kept failing.")
def jobs() -> None:
    """See and retry the jobs that were set aside because they kept failing."""


@jobs.command("list")
@database_option
def list_jobs(database_url: str | None) -> None:
    """Print each job that is set aside, with its last error. The server's log has the traceback."""
    from mucki.base.jobs import queue
    from mucki.jsontext import printable
    from mucki.match.times import rfc3339

    with opened(database_url) as ctx:
        found = queue.list_set_aside(ctx.db)
    for job in found:
        click.echo(f"{job.kind} {job.subject}: failed {job.failures} times, last at {rfc3339(job.due_at)}")
        click.echo(f"    {printable(job.last_error or '')}")
    if not found:
        click.echo("No job is set aside.")


@jobs.command()
@click.argument("kind", required=False)
@click.argument("subject", required=False)
@database_option
def retry(kind: str | None, subject: str | None, database_url: str | None) -> None:
    """Try the jobs that are set aside again: all, those of a KIND, or the one about a SUBJECT."""
    from mucki.base.jobs import queue

    with opened(database_url) as ctx:
        found = queue.list_set_aside(ctx.db)
        found = [job for job in found if kind in (None, job.kind) and subject in (None, job.subject)]
        if kind and not found:
            raise OperatorError("No such job is set aside. `mucki jobs list` shows those that are.")
        for job in found:
            ctx.write(lambda ctx, job=job: queue.retry(ctx.db, job))  # type: ignore[misc]
    click.echo(f"{len(found)} {'job' if len(found) == 1 else 'jobs'} will be tried again.")
