"""The web game's words, taken from the same .po files as the server's, as a module that the page imports."""

from functools import cache

import orjson

from mucki.jsontext import Json
from mucki.words import LANGUAGES
from mucki.words.reading import read_catalogue

# Enough counts to meet every plural category that a page could need.
_SAMPLE_COUNTS = range(200)


@cache
def as_module() -> bytes:
    """Takes a few tenths of a second, so call it in a thread."""
    return b"export default %b;\n" % orjson.dumps({language: _words_in(language) for language in LANGUAGES})


def _words_in(language: str) -> Json:
    """`web/js/core/catalogues.d.ts` describes the result."""
    from gettext import c2py

    from babel import Locale

    locale = Locale.parse(language)
    words: Json = {"name": str(locale.get_language_name()).capitalize(), "messages": {}, "plurals": {}}
    if language == "en":
        return words
    catalogue = read_catalogue(language)
    form_of = c2py(catalogue.plural_expr)
    forms = {"other": catalogue.num_plurals - 1} | {locale.plural_form(n): form_of(n) for n in _SAMPLE_COUNTS}
    for message in catalogue:
        if not (message.string and any(path.startswith("web/") for path, _ in message.locations)):
            continue
        if message.pluralizable:
            words["plurals"][message.id[0]] = {category: message.string[form] for category, form in forms.items()}
        else:
            words["messages"][f"{message.context}\x04{message.id}" if message.context else message.id] = message.string
    return words
