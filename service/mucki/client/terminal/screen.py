"""All reading and writing. What users or a server wrote is only ever shown as text."""

import io
import re
import select
import sys
import textwrap
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.text import Text

# Control characters, lone surrogates, line breaks, and the marks that reverse the text which follows them.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


_NO_BREAK = "\u00a0"


class Quit(Exception):
    """The player has had enough."""


def plain(text: str) -> str:
    return _NOT_TEXT.sub("?", text)


def unbroken(text: str) -> str:
    return text.replace(" ", _NO_BREAK)


class Screen:
    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        with suppress(ImportError):
            import readline  # noqa: F401  Gives `input` a history and the arrow keys.
        self._console = Console(markup=False, emoji=False, highlight=False)

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(plain(text), style))

    def say_unbroken(self, text: str, style: str = "", indent: int = 0) -> None:
        """Never breaks a line inside what has passed through `unbroken`."""
        for line in textwrap.wrap(text, self._console.width, subsequent_indent=" " * indent):
            self.say(line.replace(_NO_BREAK, " "), style)

    def complain(self, text: str) -> None:
        self.say(text, "yellow")

    def show(self, picture: RenderableType) -> None:
        self._console.print(picture)

    def ask(self, prompt: str) -> str:
        return plain(input(f"{prompt}> ").replace("\t", " ").strip())

    def agrees(self, question: str) -> bool:
        return self.ask(f"{question} yes or no").lower() in ("y", "yes")

    def has_typed(self, seconds: float) -> bool:
        """Waits that long for a whole line. Only if `can_watch_keys`."""
        return bool(select.select([sys.stdin], [], [], seconds)[0])

    @property
    def can_watch_keys(self) -> bool:
        return sys.platform != "win32" and sys.stdin.isatty()
