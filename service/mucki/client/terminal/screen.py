"""All reading and writing. What users or a server wrote is only ever shown as text."""

import io
import re
import select
import sys
import textwrap
from collections.abc import Callable, Mapping
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from mucki.client import ApiError
from mucki.notation import UnknownWord

# Control characters, lone surrogates, line breaks, and the marks that reverse the text which follows them.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


_NO_BREAK = "\u00a0"


class Quit(Exception):
    """The player has had enough."""


def in_words(error: Exception) -> str:
    """Without the API's names of fields."""
    if isinstance(error, ApiError) and error.code == "invalid_request":
        return " ".join(message for messages in error.problem.get("errors", {}).values() for message in messages)
    if isinstance(error, ApiError) and error.code == "not_found" and "token" in error.detail:
        return "That is gone, or you may not see it."
    return f"{error} Type help to see the commands." if isinstance(error, UnknownWord) else str(error)


def plain(text: str) -> str:
    return _NOT_TEXT.sub("?", text)


def unbroken(text: str) -> str:
    return text.replace(" ", _NO_BREAK)


class Screen:
    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self._typed_so_far: Callable[[], str] = str
        with suppress(ImportError):
            import readline  # Gives `input` a history and the arrow keys.

            self._typed_so_far = readline.get_line_buffer
        self._prompt: str | None = None
        self._console = Console(markup=False, emoji=False, highlight=False)

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(plain(text), style))

    def say_unbroken(self, text: str, style: str = "", indent: int = 0) -> None:
        """Never breaks a line inside what has passed through `unbroken`."""
        for line in textwrap.wrap(text, self._console.width, subsequent_indent=" " * indent, break_on_hyphens=False):
            self.say(line.replace(_NO_BREAK, " "), style)

    def complain(self, text: str) -> None:
        self.say(text, "yellow")

    def explain(self, meanings: Mapping[str, str]) -> None:
        grid = Table.grid(Column(no_wrap=True), Column(), padding=(0, 0, 0, 2), pad_edge=True)
        for command, meaning in meanings.items():
            grid.add_row(command, meaning)
        self.show(grid)

    def show(self, picture: RenderableType) -> None:
        self._console.print(picture)

    def ask(self, prompt: str) -> str:
        self._prompt = f"{prompt}> "
        try:
            return plain(input(self._prompt).replace("\t", " ").strip())
        finally:
            self._prompt = None

    def interject(self, text: str) -> bool:
        """Shows the text from another thread, and only while the player is being asked. False if it was not shown."""
        if not ((prompt := self._prompt) and self.can_watch_keys):
            return False
        self.say()
        self.say(text, "cyan")
        print(prompt + plain(self._typed_so_far()), end="", flush=True)
        return True

    @property
    def can_interject(self) -> bool:
        return self._prompt is not None and self.can_watch_keys

    def agrees(self, question: str) -> bool:
        return self.ask(f"{question} yes or no").lower() in ("y", "yes")

    def has_typed(self, seconds: float) -> bool:
        """Waits that long for a whole line. Only if `can_watch_keys`."""
        return bool(select.select([sys.stdin], [], [], seconds)[0])

    @property
    def can_watch_keys(self) -> bool:
        return sys.platform != "win32" and sys.stdin.isatty()
