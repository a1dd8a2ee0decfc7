"""Encodes JSON piece by piece, for a response that may be too large to hold in memory."""

from collections.abc import Iterator
from types import GeneratorType
from typing import Any

import orjson

_PIECE_BYTES = 32 * 1024


def json_pieces(value: Any) -> Iterator[bytes]:
    """A generator in `value` becomes a list, and is read only as far as the pieces are."""
    piece = bytearray()
    for part in _parts(value):
        piece += part
        if len(piece) >= _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece) + b"\n"


def _parts(value: Any) -> Iterator[bytes]:
    if isinstance(value, GeneratorType):
        yield b"["
        for index, item in enumerate(value):
            yield b",\n" if index else b""
            yield from _parts(item)
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(member, GeneratorType) for member in value.values()):
        for index, (name, member) in enumerate(value.items()):
            yield (b",\n" if index else b"{") + orjson.dumps(name) + b":"
            yield from _parts(member)
        yield b"}"
    else:
        yield orjson.dumps(value)
