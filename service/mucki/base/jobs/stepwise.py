"""Work that is too long for one write, such as resigning a thousand games.

SQLite has one writer, so every move waits for the write before it. Long work is therefore done in short steps, each in
a write of its own, with pauses between them. The request or command that begins the work takes the steps straight
after its own commit, so the work is complete when it returns. Each step stores the next one as a job, so a worker takes
over if the process dies.
"""

from collections.abc import Callable
from functools import partial

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.match.times import SECOND

# A step that has not been taken after this long is left to a worker.
_TAKE_OVER_AFTER = 3 * SECOND


class StepwiseJob:
    def __init__(self, name: str, step: Callable[..., str | None]) -> None:
        """`step(ctx, *ids, cursor)` runs in a write. It gives the cursor for the next step, or None after the last.

        The first cursor is empty. Neither an id nor a cursor may hold a slash. List `job` in the feature's jobs.
        """
        self._step = step
        self.job = JobKind(name, self._take_over, slots=lambda _: 1)

    def begin(self, ctx: Context, *ids: str) -> None:
        """Call it in a write. The steps follow that write's commit. The first id is the job's lane."""
        subject = self._schedule(ctx, [codes.new_id(), *ids, ""], _TAKE_OVER_AFTER)
        ctx.db.after_commit(partial(self._finish, ctx.outside, subject))

    def _finish(self, ctx: Context, first: str) -> None:
        """If the database fails meanwhile, the caller gets that error, and the job does the rest later."""
        subject: str | None = first
        while subject:
            subject = ctx.write_step(partial(self._take_step, subject, _TAKE_OVER_AFTER))

    def _take_over(self, ctx: Context, job: Job) -> None:
        ctx.write_step(partial(self._take_step, job.subject, 0))

    def _take_step(self, subject: str, delay: int, ctx: Context) -> str | None:
        """Gives the subject of the next step's job. None after the last step, or if another process took this one."""
        if not queue.remove(ctx.db, self.job.name, subject):
            return None
        _, *ids, cursor = subject.split("/")
        following = self._step(ctx, *ids, cursor)
        return None if following is None else self._schedule(ctx, [codes.new_id(), *ids, following], delay)

    def _schedule(self, ctx: Context, parts: list[str], delay: int) -> str:
        """The parts are an id of this step's own, the work's ids, and the cursor."""
        queue.schedule(ctx, self.job.name, subject := "/".join(parts), parts[1], ctx.now() + delay)
        return subject
