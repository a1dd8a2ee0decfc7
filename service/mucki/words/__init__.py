"""All that mucki says to people: marked in the source in English, and read in a language and a time zone."""

from mucki.words.marking import Moment, Words, all_of, joined, one_of, plural
from mucki.words.reading import ENGLISH, LANGUAGES, Reader

__all__ = ["ENGLISH", "LANGUAGES", "Moment", "Reader", "Words", "all_of", "joined", "one_of", "plural"]
