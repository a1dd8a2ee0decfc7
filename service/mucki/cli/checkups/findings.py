from typing import NamedTuple

OK, UNSET, WARNING, BROKEN = "ok", "unset", "warning", "BROKEN"


class Finding(NamedTuple):
    level: str
    text: str
    # What to do about it.
    advice: str = ""
