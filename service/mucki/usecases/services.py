"""What every use case is given."""

import time
from collections.abc import Callable

from mucki.config import Settings
from mucki.store.database import Store
from mucki.usecases.thinkers import Thinkers


def system_clock() -> int:
    return time.time_ns() // 1000


class Services:
    def __init__(self, settings: Settings, store: Store, now: Callable[[], int] = system_clock) -> None:
        self.settings = settings
        self.store = store
        self.now = now
        # Bots give way to requests. Hints have their own processes, so that none waits behind a hard bot.
        self.bots = Thinkers(settings.bot_processes, niceness=10)
        self.hints = Thinkers(settings.bot_processes)

    def close(self) -> None:
        self.bots.retire(0)
        self.hints.retire(0)
        self.store.close()
