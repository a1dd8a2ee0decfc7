"""The retry policy of all background work."""

from typing import NamedTuple

from mucki.match.times import MINUTE, SECOND


class Backoff(NamedTuple):
    """Exponential back-off: the delay is 2 seconds after the first failure, and doubles up to `longest_delay`."""

    longest_delay: int = 10 * MINUTE
    give_up_after: int = 17 * MINUTE

    def delay(self, failures: int) -> int:
        return min(SECOND << failures, self.longest_delay)

    def is_exhausted(self, failures: int) -> bool:
        """Whether the delays so far add up to `give_up_after`. Time in which no worker ran does not count."""
        return sum(map(self.delay, range(1, failures))) >= self.give_up_after
