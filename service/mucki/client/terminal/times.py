"""Times as the player reads and types them."""

from datetime import UTC, datetime, timedelta

from mucki.notation import NotUnderstood

SECONDS_IN = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
# This computer's clock may be ahead of the server's, which would then refuse the longest pause or vacation.
_CLOCK_SKEW = timedelta(minutes=5)


def local_time(time: str) -> str:
    """An RFC 3339 time in this computer's zone, such as "Sun 3 Jan 14:05 CET". It has seconds if it is close."""
    moment = datetime.fromisoformat(time)
    seconds = ":%S" if abs(moment - datetime.now(UTC)) < timedelta(hours=1) else ""
    moment = moment.astimezone()
    return f"{moment:%a} {moment.day} {moment:%b %H:%M{seconds} %Z}"


def duration(seconds: int) -> str:
    """In the largest unit that fits exactly, such as "3 days"."""
    unit, count = next((unit, seconds // size) for unit, size in SECONDS_IN.items() if seconds % size == 0)
    return f"{count} {unit.removesuffix('s') if count == 1 else unit}"


def end_after_days(typed: str, command: str, most_days: int) -> datetime | None:
    """Reads what follows a command such as `pause`: "7" or "for 7 days". None if it gives no number."""
    days = " ".join(word for word in typed.lower().split() if word not in ("for", "day", "days", "please"))
    if not days:
        return None
    if not (days.isdecimal() and len(days) < 3 and 1 <= int(days) <= most_days):
        raise NotUnderstood(f'Give a {command} 1 to {most_days} days, as in "{command} 7".')
    return datetime.now(UTC) + min(timedelta(days=int(days)), timedelta(days=most_days) - _CLOCK_SKEW)
