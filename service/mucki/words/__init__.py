"""All that mucki says to people: marked in the source in English, and read in a language and a time zone."""

from mucki.words.marking import Moment, Words, all_of, joined, one_of, plural
from mucki.words.reading import ENGLISH, LANGUAGES, Translator

__all__ = ["ENGLISH", "LANGUAGES", "Moment", "Translator", "Words", "all_of", "joined", "one_of", "plural"]
