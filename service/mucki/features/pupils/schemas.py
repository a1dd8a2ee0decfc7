import re
from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from mucki.base.http.fields import (
    Choice,
    Items,
    Name,
    QueryFlag,
    QueryWhole,
    RequestSchema,
    ResponseSchema,
    Text,
    doc,
    required,
)
from mucki.base.http.openapi.additions import EXAMPLE_IDS, Additions
from mucki.base.http.origins import is_local, origin_in
from mucki.features.accounts.names import check_no_bots_name
from mucki.features.accounts.schemas import signup_code_field
from mucki.features.pupils.matching import ALL
from mucki.features.pupils.names import SHORTENINGS, WHOLE_NAME
from mucki.features.pupils.roster import MAX_AT_ONCE
from mucki.features.pupils.sheets import MOST_COLUMNS, MOST_SHEETS
from mucki.words import Words

EXAMPLE_FILE = "First name;Last name\nAda;Lovelace\nBo;Lindgren\n"


def name_field() -> Name:
    return Name(required=True, validate=check_no_bots_name)


class RosterText(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, bytes):  # A file that was sent in place of JSON.
            return value
        if not isinstance(value, str):
            raise ValidationError(Words("Must be text, in double quotes."))
        return value.encode(errors="replace").decode()


class RowNumbers(fields.String):
    """Rows of a class list, with commas between them."""

    def __init__(self, description: str, *, takes_all: bool) -> None:
        pattern = r"^(\d{1,4}(,\d{1,4})*" + ("|all" if takes_all else "") + ")?$"
        super().__init__(metadata=doc(description, pattern=pattern))
        self._pattern = re.compile(pattern, re.ASCII)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not self._pattern.match(text := "".join(value.lower().split())):
            raise ValidationError(Words("Must be row numbers with commas between them, as in 1,2,5."))
        return ALL if text == ALL else sorted({int(part) for part in text.split(",") if part})


class Address(Text):
    """The scheme, host and port at which other devices reach the server."""

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data)
        if not (origin := origin_in(text if "://" in text else f"http://{text}")):
            raise ValidationError(Words("Must be an address such as http://192.168.1.20:8000."))
        if is_local(origin):
            raise ValidationError(
                Words("That address works only on the server's own computer. Give its address on the network.")
            )
        return origin


class NewPupils(RequestSchema):
    """Give one of `roster` and `names`."""

    roster = RosterText(metadata=doc("Names one to a line, or a spreadsheet's cells. Other columns are not stored."))
    names = Items(name_field(), 1, MAX_AT_ONCE, metadata=doc("One for each child, such as those of a preview."))
    signup_code = signup_code_field()

    @validates_schema
    def check_one(self, data: dict[str, Any], **_: Any) -> None:
        if ("roster" in data) == ("names" in data):
            raise ValidationError(Words("Send either roster or names."), "roster")


def _column(description: str) -> QueryWhole:
    return QueryWhole(0, MOST_COLUMNS - 1, metadata=doc(description))


class RosterQuery(RequestSchema):
    """Sheets, rows and columns are counted from 0."""

    preview = QueryFlag(load_default=False, metadata=doc("Makes nothing, and responds with the table and the names."))
    sheet = QueryWhole(0, MOST_SHEETS, metadata=doc("The sheet to read, by its place in a preview's `sheets`, from 0."))
    first = _column("The column of the first names, from 0. Send it with `last`.")
    last = _column("The column of the last names, from 0. Send it with `first`.")
    name = _column("The column of the whole names, from 0, in place of `first` and `last`.")
    pupils = RowNumbers("The rows that are children, from 0, as in `1,2,5`.", takes_all=False)
    new = RowNumbers("Rows to make although they match a pupil, or `all`.", takes_all=True)
    existing = RowNumbers(
        "Rows that are the pupil whose shortened name they match. `all` leaves open those that compete for one pupil.",
        takes_all=True,
    )
    swap = QueryFlag(load_default=False, metadata=doc("For a list that has the last names first, and does not say so."))
    shorten = Choice(
        SHORTENINGS,
        load_default=WHOLE_NAME,
        metadata=doc("`initial` gives Ada L., and `first` Ada. Each keeps what tells two children apart."),
    )

    @validates_schema
    def check_choices(self, data: dict[str, Any], **_: Any) -> None:
        if (given := data.keys() & {"first", "last", "name"}) not in (set(), {"name"}, {"first", "last"}):
            raise ValidationError(Words("Send first and last together, or name alone."), min(given))
        if "first" in data and data["first"] == data["last"]:
            raise ValidationError(Words("Must differ from first. For one column, send name."), "last")
        new, existing = data.get("new", ()), data.get("existing", ())
        if new == existing == ALL or (ALL not in (new, existing) and set(new) & set(existing)):
            raise ValidationError(Words("A row cannot be both new and existing."), "new")


class PupilName(RequestSchema):
    name = name_field()


class CardCodes(RequestSchema):
    recovery_codes = Items(Text(100), 1, MAX_AT_ONCE, required=True)
    address = Address(
        300, load_default=None, metadata=doc("Where the pupils' devices reach the server, for the links.")
    )


class RosterName(ResponseSchema):
    name = required(fields.String, "Text that a user wrote: escape it.")


class ExistingPupil(RosterName):
    id = required(fields.String, "The account's.")


class RosterChild(RosterName):
    row = required(fields.Integer, "Its place in `rows`, from 0.")
    existing = required(fields.Boolean, "The club has this child already, so it is not made.")
    matches = required(
        fields.List,
        "The pupils who could be this child. Unless it is `existing`, ask the teacher, and send `new` or `existing`.",
        fields.Nested(ExistingPupil),
    )


class RosterColumns(ResponseSchema):
    """Either `first` and `last`, or `name`. Each is counted from 0."""

    first = fields.Integer()
    last = fields.Integer()
    name = fields.Integer()


def _table_fields(lead: str = "", *, is_required: bool) -> dict[str, fields.Field[Any]]:
    def described(description: str, *, null: bool = False) -> dict[str, Any]:
        return {"required": is_required, "allow_none": null, "metadata": doc(lead + description)}

    return {
        "rows": fields.List(fields.List(fields.String), **described("The table's cells, with its empty rows.")),
        "columns": fields.Nested(RosterColumns, **described("Where the names are.", null=not is_required)),
        "pupil_rows": fields.List(fields.Integer, **described("The rows that were taken for children, from 0.")),
        "sheets": fields.List(fields.String, **described("The names of a workbook's visible sheets with any text.")),
        "sheet": fields.Integer(**described("The place in `sheets` of the one that was read.", null=True)),
    }


def _skipped_field() -> fields.Field[Any]:
    return fields.List(
        fields.Nested(ExistingPupil), required=True, metadata=doc("The listed pupils that the club has.")
    )


class RosterPreview(ResponseSchema):
    items = required(fields.List, "In the list's order, with those that the club has.", fields.Nested(RosterChild))
    skipped = _skipped_field()
    left_out = required(
        fields.List, "The text of the other rows, such as a title, a header or an adult.", fields.String
    )

    class Meta(ResponseSchema.Meta):
        include = _table_fields(is_required=True)


class Pupil(ExistingPupil):
    recovery_code = required(fields.String, "Signs the pupil in. It is shown only once.")


class Pupils(ResponseSchema):
    items = required(fields.List, "Those that were made, in the list's order.", fields.Nested(Pupil))
    skipped = _skipped_field()


class PupilCard(Pupil):
    url = required(
        fields.String,
        "Signs in to the web game. The code stands after the `#`, so no server is sent it. Null if the server's "
        "address works only on its own computer, as 127.0.0.1 does. Then send `address`.",
        null=True,
    )
    qr = required(
        fields.List,
        "`url` as a QR code, row by row: `1` is dark. Leave four light squares around it.",
        fields.String,
        null=True,
    )


class PupilCards(ResponseSchema):
    items = required(fields.List, "In the order of the codes.", fields.Nested(PupilCard))
    network_addresses = required(
        fields.List,
        "If the cards have no `url`, candidates for `address`. Empty if the server listens only on its own computer.",
        fields.String,
    )


def describe(additions: Additions) -> None:
    code = additions.examples["RecoveryCode"]["recovery_code"]
    pupil = {"id": EXAMPLE_IDS[0], "name": "Ada Lovelace", "recovery_code": code}
    card = pupil | {"url": f"https://mucki.example/#/card/{code}", "qr": ["1111111010…", "1000001001…"]}
    child = {"name": "Ada Lovelace", "row": 1, "existing": False, "matches": []}
    table = {
        "rows": [["First name", "Last name"], ["Ada", "Lovelace"]],
        "columns": {"first": 0, "last": 1},
        "pupil_rows": [1],
        "sheets": [],
        "sheet": None,
    }
    additions.examples |= {
        "NewPupils": {"roster": "Ada Lovelace\nBo Lindgren"},
        "PupilName": {"name": "Ada L."},
        "CardCodes": {"recovery_codes": [code]},
        "RosterPreview": {"items": [child], "skipped": [], "left_out": ["First name Last name"], **table},
        "Pupil": pupil,
        "Pupils": {"items": [pupil], "skipped": []},
        "PupilCards": {"items": [card], "network_addresses": []},
    }
    unclear = doc("With `pupils_unclear`: the children who may be in the club already.")
    additions.more_fields["Problem"] |= _table_fields("If a class list is refused. ", is_required=False)
    additions.more_fields["Problem"]["unclear"] = fields.List(fields.Nested(RosterChild), metadata=unclear)
