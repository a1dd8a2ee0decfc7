"""Turns a request's class list into the children to make, and describes it for a preview."""

from collections.abc import Sequence
from typing import cast

from marshmallow import ValidationError

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.problems import TOO_LARGE, Problem, invalid
from mucki.features.accounts import word_list
from mucki.features.pupils import computing, matching, sheets
from mucki.features.pupils.columns import Columns
from mucki.features.pupils.matching import Child, Pupil
from mucki.features.pupils.names import WHOLE_NAME
from mucki.features.pupils.roster import Choices, Roster, read_roster, roster_of_names
from mucki.features.pupils.schemas import name_field
from mucki.jsontext import Json
from mucki.words import Words

CLASS_LISTS = Rate(Words("class lists"), 120)
_MOST_FAULTS = 5
_NAME = name_field()


def read_class_list(call: Call) -> None:
    """Puts a `Roster` in place of the body's file or names. It runs before the request's write."""
    call.count_attempt(CLASS_LISTS)
    body, query = call.body, call.query
    if "roster" in body:
        first = query.get("first", query.get("name"))
        columns = None if first is None else Columns(first, query.get("last"))
        roster = _read(
            call.caller.id, body["roster"], Choices(query.get("sheet"), columns, query.get("pupils"), query["swap"])
        )
    else:
        roster = roster_of_names(body["names"], swap=query["swap"])
    if roster.question:
        raise _refusal(roster, [roster.question])
    is_shortened_unseen = query["shorten"] != WHOLE_NAME and not query["preview"]
    if is_shortened_unseen and roster.columns and roster.columns.is_order_assumed:
        # The wrong order would store the last names in full, and lose the first names.
        fault = Words("Nothing shows which column has the first names. Add a header, or send ?first= and ?last=.")
        raise _refusal(roster, [fault])
    call.body = body | {"roster": roster}


def _read(account: str, file: str | bytes, choices: Choices) -> Roster:
    too_costly = TOO_LARGE(Words("The file takes too much time or memory to read. Copy the names into a new one."))
    try:
        return computing.run(account, read_roster, file, choices, if_it_fails=too_costly)
    except sheets.TooLarge as error:
        raise TOO_LARGE(error.args[0]) from None
    except sheets.Unreadable as error:
        raise invalid({"roster": [error.args[0]]}) from None


def children_of(ctx: Context, roster: Roster, pupils: Sequence[Pupil], query: Json) -> list[Child]:
    """Refuses the list if a name that would be made is not allowed."""
    children = matching.compare(
        roster.entries, pupils, query["shorten"], query.get("new", ()), query.get("existing", ())
    )
    names, faults = {}, dict[int, Words]()
    for child in children:
        loop.yield_if_slow()
        try:
            names[str(child.row)] = child.name if child.is_in_club else _NAME.deserialize(child.name)
        except ValidationError as error:
            faults[child.row] = cast(Words, error.messages[0])
    new_names = {
        str(each.row): names[str(each.row)] for each in children if not (each.is_in_club or each.row in faults)
    }
    faults |= {int(row): word_list.REFUSED for row in word_list.refused_among(ctx, new_names)}
    if faults:
        raise _refusal(roster, [sheets.fault_in(row, faults[row]) for row in sorted(faults)[:_MOST_FAULTS]])
    return [child._replace(name=names[str(child.row)]) for child in children]


def describe_preview(roster: Roster, children: Sequence[Child]) -> Json:
    chosen = set(roster.pupil_rows)
    left_out = (" ".join(filter(None, cells))[:80] for row, cells in enumerate(roster.cells) if row not in chosen)
    return {
        "items": [describe_child(child) for child in children],
        "skipped": [pupil._asdict() for pupil in matching.skipped_among(children)],
        "left_out": [*filter(None, left_out)],
        **_describe_table(roster),
    }


def describe_child(child: Child) -> Json:
    matches = [pupil._asdict() for pupil in child.matches]
    return {"name": child.name, "row": child.row, "existing": bool(child.is_in_club), "matches": matches}


def _describe_table(roster: Roster) -> Json:
    return {
        "rows": roster.cells,
        "columns": roster.columns and roster.columns.to_json(),
        "pupil_rows": roster.pupil_rows,
        "sheets": roster.sheet_names,
        "sheet": roster.sheet if roster.sheet_names else None,
    }


def _refusal(roster: Roster, faults: list[Words]) -> Problem:
    """It holds the table, so that a front end can show that and let the teacher choose."""
    return invalid({"roster": faults}, **_describe_table(roster))
