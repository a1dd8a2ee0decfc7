"""Encodes JSON piece by piece, for a response that may be too large to hold in memory."""

from collections.abc import Iterable, Iterator
from types import GeneratorType
from typing import Any

import orjson

NDJSON = "application/x-ndjson"
_PIECE_BYTES = 32 * 1024


def json_pieces(value: Any) -> Iterator[bytes]:
    """A generator in `value` becomes a list, and is read only as far as the pieces are."""
    return _in_pieces(_lines([value], b",\n"))


def ndjson_pieces(values: Iterable[Any]) -> Iterator[bytes]:
    """Encodes the values as NDJSON, one on each line. Generators are read as in `json_pieces`."""
    return _in_pieces(_lines(values, b","))


def _in_pieces(parts: Iterable[bytes]) -> Iterator[bytes]:
    piece = bytearray()
    for part in parts:
        piece += part
        if len(piece) >= _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)


def _lines(values: Iterable[Any], comma: bytes) -> Iterator[bytes]:
    for value in values:
        yield from _parts(value, comma)
        yield b"\n"


def _parts(value: Any, comma: bytes) -> Iterator[bytes]:
    if isinstance(value, GeneratorType):
        yield b"["
        for index, item in enumerate(value):
            yield comma if index else b""
            yield from _parts(item, comma)
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(member, GeneratorType) for member in value.values()):
        for index, (name, member) in enumerate(value.items()):
            yield (comma if index else b"{") + orjson.dumps(name) + b":"
            yield from _parts(member, comma)
        yield b"}"
    else:
        yield orjson.dumps(value)
