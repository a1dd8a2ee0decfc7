"""Turns a request's class list into names, before the write that makes the pupils."""

from typing import cast

from marshmallow import ValidationError

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.problems import invalid
from mucki.features.accounts import word_list
from mucki.features.pupils import computing
from mucki.features.pupils.names import entry_of, shortened, turned
from mucki.features.pupils.roster import Roster, read_roster
from mucki.features.pupils.schemas import name_field
from mucki.features.pupils.sheets import Unreadable, fault_in
from mucki.words import Words

CLASS_LISTS = Rate(Words("class lists"), 60)
_MOST_FAULTS = 5
_NAME = name_field()


def read_class_list(call: Call) -> None:
    """Puts a `Roster` in place of the body's text, and the names that follow from it in place of its `names`."""
    call.count_attempt(CLASS_LISTS)
    body, query = call.body, call.query
    if "roster" in body:
        roster = _read(call.caller.id, body["roster"])
    else:
        roster = Roster([entry_of(*each) for each in enumerate(body["names"], 1)])
    call.body = body | {"roster": roster, "names": _names_in(call.ctx, roster, query["shorten"], swap=query["swap"])}


def _read(account: str, text: str) -> Roster:
    try:
        return computing.run(account, read_roster, text)
    except Unreadable as error:
        raise invalid({"roster": [error.args[0]]}) from None


def _names_in(ctx: Context, roster: Roster, shorten: str, *, swap: bool) -> list[str]:
    entries = [*map(turned, roster.entries)] if swap else roster.entries
    names, faults = {}, dict[int, Words]()
    for entry, name in zip(entries, shortened(entries, shorten), strict=True):
        loop.yield_if_slow()
        try:
            names[str(entry.row)] = _NAME.deserialize(name)
        except ValidationError as error:
            faults[entry.row] = cast(Words, error.messages[0])
    faults |= {int(row): word_list.REFUSED for row in word_list.refused_among(ctx, names)}
    if faults:
        raise invalid({"roster": [fault_in(row, faults[row]) for row in sorted(faults)[:_MOST_FAULTS]]})
    return list(names.values())
