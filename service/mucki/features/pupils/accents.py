"""Finds a name that may be misread, as Windows-1252 and MacRoman use the same bytes for different letters. Pure."""

from collections.abc import Sequence

import regex

from mucki.features.pupils.names import Entry

WINDOWS, MAC = "cp1252", "mac-roman"
# What a name looks like in the wrong one of the two.
_GARBLED = regex.compile(
    r"""(?=[^\0-\x7f]) (?! \u2019\p{Lu} | (?<=\b[LMNO])\u2019 | (?<=c)\u2019h ) (?:  # But not O'Neil or Floc'h.
        [^\p{Lu}\p{Ll}\s] \p{Ll} | (?<=\p{L}) [^\p{Lu}\p{Ll}\s»”°]  # A sign: «elik
        | (?<=\p{Ll}) \p{Lu} | (?<=\p{L}) \p{Lu}{1,2} \p{Ll} | \p{Ll} \p{Lu}  # A capital within a word: LŽa
        | [ƒﬁﬂ] | (?<![aeiou]) š (?![aeiou]) | œ (?![uit]) | \b [çêî]  # A letter where no name has it: Jšrg, çngel
    )""",
    regex.VERBOSE,
)


def doubtful_among(entries: Sequence[Entry], encoding: str) -> Entry | None:
    """The first name that looks garbled. MacRoman is rare, so it is also doubted if Windows-1252 would fit as well."""
    accented = [entry for entry in entries if not entry.whole.isascii()]
    if garbled := next((entry for entry in accented if _GARBLED.search(entry.whole)), None):
        return garbled
    in_windows = (entry.whole.encode(MAC, "replace").decode(WINDOWS, "replace") for entry in accented)
    return next(iter(accented), None) if encoding == MAC and not any(map(_GARBLED.search, in_windows)) else None
