"""Turns bytes of unknown encoding into text: class lists, word lists and typed moves."""

import regex

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_SINGLE_BYTE = ("Windows-1252", "MacRoman")
# What an accent looks like in the wrong one of those two: a sign or a capital within a word, as in «elik or LŽa.
_GARBLED = regex.compile(
    r"(?=[^\0-\x7f])(?:[ƒﬁﬂ]|[^\p{Lu}\p{Ll}\s\u2019](?=\p{Ll})|(?<=\p{L})[^\p{Lu}\p{Ll}\s\u2019»”°]"
    r"|(?<=\p{Ll})\p{Lu}|(?<=\p{L})\p{Lu}{1,2}\p{Ll}|\p{Ll}\p{Lu})"
)


def decode(data: bytes) -> str:
    """Never fails. Bytes that are not text become U+FFFD or control characters, which the caller can refuse."""
    import chardet  # It takes 60 ms to import, and most commands do not need it.

    # A list's first accent can be in its last line, so all of it is examined. ASCII has none, and can be slow to
    # examine: chardet takes 200 ms over 256 KiB that resemble UTF-7.
    examined = 1024 if data.isascii() else len(data)
    encoding = (
        chardet.detect(data, include_encodings=_UNICODE + _SINGLE_BYTE, max_bytes=examined)["encoding"] or "utf-8"
    )
    # chardet goes by the letters of prose, and so confuses these two in a third of English lists of names.
    if encoding in _SINGLE_BYTE:
        encoding = min(encoding, *_SINGLE_BYTE, key=lambda each: len(_GARBLED.findall(data.decode(each, "replace"))))
    return data.decode(encoding, "replace")
