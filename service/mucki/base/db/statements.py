"""Turns each SQLAlchemy statement into its SQL once, the way SQLAlchemy's manual shows. The driver then runs that.

`Connection.execute` would add a third to a move's time on SQLite, and cannot send several statements in one round
trip to PostgreSQL. In return, values are not converted: columns are text, integers and booleans, and SQLite gives a
boolean back as 0 or 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ClauseElement, ColumnElement, Dialect, bindparam, literal

from mucki.jsontext import Json

Statement = ClauseElement
_LISTED_AT_ONCE = 20


def rendered(statement: Statement, dialect: Dialect, values: Json) -> tuple[str, Json]:
    """The SQL, and its values together with those that the statement itself holds, as in `.limit(1)`."""
    sql, own_values = _rendered_once(statement, dialect, tuple(values))
    return sql, own_values | values if own_values else values


@lru_cache(maxsize=2048)
def _rendered_once(statement: Statement, dialect: Dialect, names: tuple[str, ...]) -> tuple[str, Json]:
    """`names` are those of the values to come. An INSERT or UPDATE sets the columns among them."""
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    return str(compiled), {name: value for name, value in (compiled.params or {}).items() if value is not None}


def among(column: ColumnElement[Any], choices: Sequence[Any]) -> ColumnElement[bool]:
    """IN, for a fixed list."""
    return column.in_([literal(choice, column.type) for choice in choices])


def among_given(column: ColumnElement[Any], count: int) -> ColumnElement[bool]:
    """IN, for a list of that length which comes as `**listed(values)`. Cache the statement by the length."""
    return column.in_([bindparam(f"item_{number}", type_=column.type) for number in range(count)])


def in_batches(values: Sequence[str]) -> Iterator[Sequence[str]]:
    """For `among_given`, so that however long a list is, only a few statements are ever made for it."""
    return (values[start : start + _LISTED_AT_ONCE] for start in range(0, len(values), _LISTED_AT_ONCE))


def listed(values: Iterable[Any]) -> Json:
    return {f"item_{number}": value for number, value in enumerate(values)}
