"""Text that is English as it stands, and remembers how it was made, so that it can be said in another language."""

from collections.abc import Iterable, Sequence


class Words(str):
    """Give it a literal, which `scripts/update_catalogues.py` finds, and fill the blanks with `format`.

    A fact that is `Words` is translated too. No other is, so a name stays as it was typed.
    """

    # Both None until `format` is called, so that braces may stand in words that have no blanks.
    template: str | None = None
    facts: dict[str, object] | None = None
    # The template for a `count` other than one.
    many: str | None = None

    def format(self, *numbered: object, **facts: object) -> "Words":
        template, facts = self.template or str(self), (self.facts or {}) | facts
        english = self.many if self.many and facts["count"] != 1 else template
        filled = Words(english.format(*numbered, **facts))
        filled.template, filled.facts, filled.many = template, facts, self.many
        return filled


class Joined(Words):
    separator: str
    parts: Sequence[str]


class Moment(str):
    """A fact that is a time in RFC 3339. It is read as a date and a time of day in the reader's zone."""


def plural(one: str, many: str, count: int, **facts: object) -> Words:
    """Both are literals with the blank `{count}`, and perhaps others."""
    words = Words(one)
    words.many = many
    return words.format(count=count, **facts)


def joined(separator: str, parts: Iterable[str | None]) -> Words:
    """Leaves out the parts that are empty."""
    present = [part for part in parts if part]
    words = Joined(separator.join(present))
    words.separator, words.parts = separator, present
    return words


def all_of(parts: Sequence[str]) -> Words:
    return _listed(Words("{some} and {last}"), parts)


def one_of(parts: Sequence[str]) -> Words:
    return _listed(Words("{some} or {last}"), parts)


def _listed(pattern: Words, parts: Sequence[str]) -> Words:
    return pattern.format(some=joined(", ", parts[:-1]), last=parts[-1]) if len(parts) > 1 else joined("", parts)
