"""The names that people give to an account or a seat."""

import unicodedata
from functools import cache

import regex
from marshmallow import ValidationError

from mucki.base.http.fields import LONGEST_NAME
from mucki.render.names import BOTS
from mucki.words import LANGUAGES, Translator, Words

# Cyrillic and Greek letters, and digits, that look like those in a bot's name. So do I and l.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0455\u04bb\u0501\u0456"
    "\u03b1\u03b2\u03b5\u03bc\u03bf\u03c1\u03c4\u03c5\u03b7\u03bd\u03b901i",
    "abemhopctyshdlabemoptyhnloll",
)


def skeleton(name: str) -> str:
    """Without case, accents, spaces, punctuation and what cannot be seen."""
    letters = regex.sub(r"[^\p{L}\p{N}]|\p{DI}", "", unicodedata.normalize("NFKD", name).casefold())
    return letters.translate(_LOOKALIKES)


@cache
def _taken() -> frozenset[str]:
    """The house bots' names in every language."""
    return frozenset(skeleton(Translator(language).translate(name)) for language in LANGUAGES for name in BOTS.values())


def check_no_bots_name(name: str) -> None:
    """A validator for a `Name`. One that is too long is refused anyway, and would be slow to normalise."""
    if len(name) <= LONGEST_NAME and skeleton(name) in _taken():
        raise ValidationError(Words("Must not pass for one of the server's bots. Choose another name."))
