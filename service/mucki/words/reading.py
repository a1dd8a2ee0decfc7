"""Says `Words` in a language. Babel is imported on first use, so that the engine stays light."""

import gettext
import io
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from mucki.pacing import paced
from mucki.words.marking import Joined, Moment, Words

if TYPE_CHECKING:
    from babel.messages import Catalog

# Each with the locale of its dates. All but English have a catalogue beside this file.
LANGUAGES = {"en": "en_GB", "fr": "fr", "de": "de"}


class Translator(NamedTuple):
    language: str = "en"
    time_zone: str = "UTC"

    def translate(self, words: str) -> str:
        """Other text than `Words` stays as it is."""
        return str(self._fact(words))

    def _fact(self, fact: object) -> object:
        if isinstance(fact, Moment):
            return self._moment(fact)
        if isinstance(fact, Joined):
            return fact.separator.join(map(self.translate, fact.parts))
        if not isinstance(fact, Words):
            return fact
        catalogue = _catalogue(self.language)
        if fact.template is None or fact.facts is None:
            return catalogue.gettext(str(fact))
        count = fact.facts.get("count")
        if fact.many and isinstance(count, int):
            template = catalogue.ngettext(fact.template, fact.many, count)
        else:
            template = catalogue.gettext(fact.template)
        return template.format(**{name: self._fact(value) for name, value in fact.facts.items()})

    def _moment(self, moment: Moment) -> str:
        """Without its seconds, so a deadline is never shown later than it is."""
        from babel.dates import format_date

        local = datetime.fromisoformat(moment).astimezone(ZoneInfo(self.time_zone))
        date = format_date(local.date(), "long", LANGUAGES[self.language])
        words = Words("{date} at {time} ({zone})")
        return self.translate(words.format(date=date, time=f"{local:%H:%M}", zone=self.time_zone))


ENGLISH = Translator()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled in memory, so that there is no build step to forget."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages import mofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, read_catalogue(language))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def read_catalogue(language: str) -> "Catalog":
    from babel.messages import pofile

    with files(__package__).joinpath(f"{language}.po").open("rb") as source:
        return pofile.read_po(paced(source))
