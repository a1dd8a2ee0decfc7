"""How far a long command is, on standard error: a bar in a terminal, and a line now and then in a log."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

from mucki.progress import Progress, counted

T = TypeVar("T")

SECONDS_BETWEEN_LINES = 10.0


@contextmanager
def progress_shown() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_interactive:
        yield _in_lines()
        return
    columns = (progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn())
    # No thread draws it, as some commands fork.
    with progress.Progress(
        *columns,
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    ) as bar:
        task, shown, drawn_at = bar.add_task("", total=None, visible=False), "", 0.0

        def draw(stage: str, done: int, total: int) -> None:
            nonlocal shown, drawn_at
            if stage != shown:
                bar.reset(task, description=(shown := stage), total=total, visible=True)
            if done == total or time.monotonic() > drawn_at + 0.1:
                bar.update(task, completed=done, refresh=True)
                drawn_at = time.monotonic()

        yield draw


def tracked(items: Iterable[T], stage: str, total: int) -> list[T]:
    with progress_shown() as progress:
        return list(counted(items, stage, total, progress))


def _in_lines() -> Progress:
    written_at = time.monotonic()

    def write(stage: str, done: int, total: int) -> None:
        nonlocal written_at
        if time.monotonic() >= written_at + SECONDS_BETWEEN_LINES:
            click.echo(f"{stage}: {done:,} of {total:,}", err=True)
            written_at = time.monotonic()

    return write
