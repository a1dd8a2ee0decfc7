"""Reads JSON as people send and save it, and says what is wrong where it cannot."""

import codecs
import json
from collections.abc import Iterable, Iterator
from typing import Any, NoReturn

from mucki.words import Words

Json = dict[str, Any]

MAX_DEPTH = 16
_MAX_DIGITS = 18
# What Python's decoder says.
_FAULTS: dict[str, Words] = {
    words: words
    for words in (
        Words("expecting value"),
        Words("expecting property name enclosed in double quotes"),
        Words("expecting ':' delimiter"),
        Words("expecting ',' delimiter"),
        Words("extra data"),
        Words("unterminated string starting at"),
        Words("invalid control character at"),
        Words("invalid \\escape"),
        Words("illegal trailing comma before end of object"),
        Words("illegal trailing comma before end of array"),
    )
}
_ANY_FAULT = Words("unexpected character")


class NotJson(ValueError):
    pass


class UnusableJson(ValueError):
    """Well-formed, but too deep or ambiguous."""


def parse(data: bytes, most_values: int | None = None) -> Any:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Nothing but white space gives an empty object."""
    text = "".join(decode_in_pieces([data]))
    if most_values and text.count(",") >= most_values and _outside_strings(text).count(",") >= most_values:
        raise UnusableJson(Words("it holds more than {most} values").format(most=most_values))
    return parse_text(text)


def _outside_strings(text: str) -> str:
    return "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])


def decode_in_pieces(chunks: Iterable[bytes]) -> Iterator[str]:
    """The first chunk shows the encoding."""
    decoder, size = None, 0
    try:
        for chunk in chunks:
            decoder = decoder or codecs.getincrementaldecoder(json.detect_encoding(chunk))()
            size += len(chunk)
            yield decoder.decode(chunk)
        if decoder:
            decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        place = size - len(error.object) + error.start + 1
        raise NotJson(Words("byte {place} is not valid text; save it as UTF-8").format(place=place)) from None


def parse_text(text: str) -> Any:
    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        return {}
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise NotJson(
            Words("{fault}: line {line}, column {column}").format(
                fault=_FAULTS.get(error.msg.lower(), _ANY_FAULT), line=error.lineno, column=error.colno
            )
        ) from None
    except RecursionError:
        _too_deep()
    if text.count("{") + text.count("[") > MAX_DEPTH:
        _check_depth(value)
    return value


def printable(text: str) -> str:
    """For quoting what was read: a control character or a lone surrogate becomes its escape."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def _too_deep() -> NoReturn:
    raise UnusableJson(Words("it nests more than {most} levels deep").format(most=MAX_DEPTH)) from None


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        members = (item for outer in level for item in (outer.values() if isinstance(outer, dict) else outer))
        level = [item for item in members if isinstance(item, dict | list)] if isinstance(value, dict | list) else []
    if level:
        _too_deep()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise UnusableJson(Words("it gives the field {field} twice").format(field=ascii(key[:40])))
            seen.add(key)
    return members


def _integer(digits: str) -> int | float:
    # No field takes such a number. As a float it reaches that field's own check, at no cost.
    return int(digits) if len(digits) <= _MAX_DIGITS else float(digits)


def _number(text: str) -> int | float:
    """JSON has one kind of number, so 7.0 is 7."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _constant(name: str) -> NoReturn:
    raise NotJson(Words("{name} is not a JSON value").format(name=name))


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_integer, parse_float=_number, parse_constant=_constant
)


def decode(data: bytes) -> str:
    """Any text, in the encodings that JSON may have. What is in none of them is read as Windows writes it."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
