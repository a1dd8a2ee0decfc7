"""Cells and tunnel forms, read as people type them."""

from typing import Any

from marshmallow import ValidationError, fields

from mucki import engine
from mucki.base.http.fields import Choice, doc, folded
from mucki.words import Words

_CELLS = frozenset(engine.CELLS)


class Cell(fields.String):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata=doc(description, pattern="^[a-p]([1-9]|1[0-6])$"), required=True, **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str) and (cell := folded(value)) in _CELLS:
            return cell
        raise ValidationError(Words('Must be a cell: a column letter and a row number, as in "c2".'))


class Form(Choice):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(engine.SHAPE_OF, metadata=doc(description), required=True, **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str):
            form = "".join(sorted("".join(folded(value).upper().split()), key=engine.SIDES.find))
            if form in engine.SHAPE_OF:
                return form
        raise ValidationError(
            Words('Must be the sides that the card opens to: two or more of N, E, S and W, as in "NS".')
        )
