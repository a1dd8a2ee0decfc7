"""What every use case is given."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from mucki.config import Settings
from mucki.store.database import Store


def system_clock() -> int:
    return time.time_ns() // 1000


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    now: Callable[[], int] = system_clock
