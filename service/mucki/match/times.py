"""A time is whole microseconds since 1970 in UTC, which every database stores alike."""

from datetime import UTC, datetime
from functools import lru_cache

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def rfc3339(time: int) -> str:
    seconds, micros = divmod(time, SECOND)
    return f"{_to_the_second(seconds)}.{micros // 1000:03}Z"


def from_rfc3339(text: str) -> int:
    return round(datetime.fromisoformat(text).timestamp() * 1000) * 1000


@lru_cache(maxsize=1024)
def _to_the_second(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S")
