"""What a feed item, an idempotency key or a wait is about."""

from typing import NamedTuple


class Subject(NamedTuple):
    """A feature names its own kinds, as in `Subject("game", game.id)`."""

    kind: str
    id: str

    def __str__(self) -> str:
        """The form in which it is stored."""
        return f"{self.kind}:{self.id}"

    @classmethod
    def parse(cls, text: str) -> "Subject":
        kind, _, subject_id = text.partition(":")
        return cls(kind, subject_id)
