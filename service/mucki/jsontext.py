"""Parses untrusted JSON, with limits on its depth and its number of values. Duplicate keys and NaN are refused."""

import json
from functools import cache
from typing import Any, NoReturn

from mucki.words import Words

Json = dict[str, Any]

MAX_DEPTH = 16
_MAX_DIGITS = 18


class NotJson(ValueError):
    pass


class UnusableJson(ValueError):
    """Well-formed, but too deep or ambiguous."""


def parse(data: bytes | str, most_values: int | None = None) -> Any:
    """Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Blank input gives an empty object."""
    try:
        return json.loads(data, cls=_LimitedDecoder, most_values=most_values)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise NotJson(str(error)) from None
    except RecursionError:
        _too_deep()


@cache  # `json.loads` would build a new one for each call.
class _LimitedDecoder(json.JSONDecoder):
    """Counts the values before it parses them, so that a text with too many is refused quickly."""

    def __init__(self, most_values: int | None) -> None:
        super().__init__(object_pairs_hook=_object, parse_int=_integer, parse_float=_number, parse_constant=_constant)
        self._most_values = most_values

    def decode(self, text: str) -> Any:  # type: ignore[override]
        if not text.strip():
            return {}
        if (most := self._most_values) and text.count(",") >= most and _outside_strings(text).count(",") >= most:
            raise UnusableJson(Words("it holds more than {most} values").format(most=most))
        value = super().decode(text)
        if text.count("{") + text.count("[") > MAX_DEPTH:
            _check_depth(value)
        return value


def _outside_strings(text: str) -> str:
    return "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])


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
