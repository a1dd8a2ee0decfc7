"""In which language and time zone a request is answered."""

from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

from werkzeug.http import parse_accept_header

from mucki.words import LANGUAGES, Translator

# Keys of the WSGI environment: the caller's zone, and the language of the response once something has been worded.
TIME_ZONE, LANGUAGE = "mucki.time_zone", "mucki.language"


def language_in(tag: str) -> str | None:
    """Ours in a tag such as `fr-CA`, if it is one of ours."""
    primary = tag.strip().lower().replace("_", "-").partition("-")[0]
    return primary if primary in LANGUAGES else None


def translator_for(environ: dict[str, Any]) -> Translator:
    """`?lang=` wins over all else, and a language that a view has put in the environment over `Accept-Language`."""
    query = environ.get("QUERY_STRING", "")
    parameters = parse_qsl(query) if "lang" in query or "%" in query else ()
    asked = (language_in(value) for name, value in parameters if name == "lang")
    language = next(asked, None) or environ.get(LANGUAGE) or _preferred(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:400])
    environ[LANGUAGE] = language
    return Translator(language, environ.get(TIME_ZONE, "UTC"))


@lru_cache(maxsize=128)
def _preferred(header: str) -> str:
    """Werkzeug's `best_match` would put an exact `en` before a better liked `fr-CA`."""
    liked = sorted((pair for pair in parse_accept_header(header) if pair[1] > 0), key=lambda pair: -pair[1])
    return next(filter(None, (language_in(tag) for tag, _ in liked)), "en")
