"""Turns bytes of unknown encoding into text: class lists, word lists and typed moves."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")


def decode(data: bytes, *other_encodings: str) -> str:
    """Never fails. Bytes that are not text become U+FFFD or control characters, which the caller can refuse.

    A short text can be misread if `other_encodings` has one with single bytes: with MacRoman, Çelik becomes «elik.
    """
    import chardet  # It takes 60 ms to import, and most commands do not need it.

    # A list's first accent can be in its last line, so all of it is examined. ASCII has none, and can be slow to
    # examine: chardet takes 200 ms over 256 KiB that resemble UTF-7.
    examined = 1024 if data.isascii() else len(data)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS + other_encodings, max_bytes=examined)["encoding"]
    return data.decode(encoding or "utf-8", "replace")
