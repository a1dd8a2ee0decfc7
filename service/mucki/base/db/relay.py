"""Passes wake-ups between processes. A commit stores a notice with its process's id and the subjects to wake."""

import secrets
from itertools import count

from mucki.base.live.hub import NOTHING, Hub, WakeUps
from mucki.base.subjects import Subject

_EVERYBODY = "*"
_LONGEST = 7000  # NOTIFY takes 8,000 bytes.


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._origin = secrets.token_hex(4)
        self._numbers = count()
        # A commit can take effect although its answer is lost. Its notice is then all that this process hears of it.
        self._unanswered: set[str] = set()

    def notice_of(self, wake_ups: WakeUps) -> str:
        """To be stored with the commit."""
        subjects = " ".join(map(str, wake_ups))
        notice = f"{self._origin}-{next(self._numbers)} {subjects if len(subjects) < _LONGEST else _EVERYBODY}"
        self._unanswered.add(notice)
        return notice

    def committed(self, notice: str, wake_ups: WakeUps) -> None:
        self._unanswered.discard(notice)
        self._hub.publish(wake_ups)

    def rolled_back(self, notice: str) -> None:
        self._unanswered.discard(notice)

    def hear(self, notice: str) -> None:
        if notice.startswith(self._origin) and notice not in self._unanswered:
            return
        self._unanswered.discard(notice)
        subjects = notice.split()[1:]
        if _EVERYBODY in subjects:
            self._hub.wake_all()
        else:
            self._hub.publish(dict.fromkeys(map(Subject.parse, subjects), NOTHING))
