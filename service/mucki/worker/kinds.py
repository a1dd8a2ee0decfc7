"""The kinds of job, and who does each."""

from collections.abc import Callable
from typing import NamedTuple

from mucki.config import Settings
from mucki.store.jobs import Job
from mucki.usecases import announcing, bots, changes, deadlines, mail, webhooks
from mucki.usecases.services import Services


class Kind(NamedTuple):
    # Gives the time at which to run again, or None when it is done. If it raises, it is tried again later.
    run: Callable[[Services, Job], int | None]
    # How many run at once in a process, in all and for one lane. Each kind has its own, so none waits for another.
    slots: int
    slots_per_lane: int


def kinds(settings: Settings) -> dict[str, Kind]:
    return {
        changes.DEADLINE: Kind(deadlines.expire, 4, 4),
        changes.BOT_TURN: Kind(bots.play_turn, settings.bot_processes, settings.bot_processes),
        # A lane is one webhook, so a receiver that hangs takes one slot.
        announcing.DELIVERY: Kind(webhooks.deliver, 128, 1),
        announcing.MAIL: Kind(mail.send, 2, 1),
    }
