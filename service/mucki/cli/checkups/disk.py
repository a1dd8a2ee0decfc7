import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from mucki.base.db.connect import describe, is_sqlite, parse_url
from mucki.base.errors import OperatorError
from mucki.base.settings import Settings
from mucki.cli.checkups.findings import BROKEN, OK, UNSET, WARNING, Finding

_MEGABYTE = 10**6
# Below the first, a write may fail at any moment.
_LEAST, _COMFORTABLE = 20 * _MEGABYTE, 500 * _MEGABYTE


def check(settings: Settings) -> Iterator[Finding]:
    try:
        url = parse_url(settings.database_url)
    except OperatorError:
        yield Finding(UNSET, "Not checked, as the database's URL is broken.")
        return
    if not is_sqlite(url):
        yield Finding(UNSET, "PostgreSQL does not tell how much room is left. Watch the disk on its machine.")
        return
    path = Path(describe(url))
    size = path.stat().st_size if os.path.isfile(path) else 0
    free = shutil.disk_usage(nearest_that_exists(path)).free
    figures = f"{free / _MEGABYTE:,.0f} MB are free, and the database takes {size / _MEGABYTE:,.1f} MB."
    advice = "Remove old backups, logs and what a restore has set aside, or enlarge the disk."
    if free < _LEAST:
        yield Finding(BROKEN, f"It is full, so moves will be refused: {figures}", advice)
    elif free < 2 * size + _COMFORTABLE:
        yield Finding(WARNING, f"There is little room for a backup and a restore: {figures}", advice)
    else:
        yield Finding(OK, figures)


def nearest_that_exists(path: Path) -> Path:
    return next(place for place in (path, *path.parents) if os.path.exists(place))
