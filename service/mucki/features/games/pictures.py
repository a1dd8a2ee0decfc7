"""Each picture is drawn once, in one process of the lowest priority, so drawing never starves a move."""

import logging
from collections import OrderedDict

from mucki.base import codes, loop
from mucki.base.http.problems import UNAVAILABLE
from mucki.base.process_pool import PoolBusy, ProcessPool
from mucki.base.processes import ProcessFailed
from mucki.base.semaphore import Semaphore
from mucki.features.games import png
from mucki.words import Words

logger = logging.getLogger(__name__)

MOST_BYTES_KEPT = 16 * 2**20
_WAIT_SECONDS = 20

_pool = ProcessPool(1, niceness=19)
_same_picture = Semaphore(1)
# By the hash of its SVG, which changes with the version, the language and the names. The last used comes last.
_kept = OrderedDict[str, bytes]()


def as_png(svg: str, asker: str) -> bytes:
    """Askers take turns, so one who wants many pictures does not hold up the others."""
    key = codes.digest(svg)
    try:
        with _same_picture.acquire(_WAIT_SECONDS, PoolBusy(), key):
            picture = _kept.get(key) or _pool.run(asker, png.png_of, svg)
            _keep(key, picture)
            return picture
    except (PoolBusy, ProcessFailed) as error:
        if isinstance(error, ProcessFailed):
            logger.error("A picture was not drawn: %s", error)
        detail = Words("The picture cannot be drawn just now. Try again in a moment, or use board.svg.")
        raise UNAVAILABLE(detail, retry_after=2) from None


def end_process() -> None:
    loop.call(_pool.close)


def _keep(key: str, picture: bytes) -> None:
    _kept[key] = picture
    _kept.move_to_end(key)
    while sum(map(len, _kept.values())) > MOST_BYTES_KEPT:
        _kept.popitem(last=False)
