from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from mucki.base.http.fields import Choice, Items, Name, QueryFlag, RequestSchema, ResponseSchema, Text, doc, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, Additions
from mucki.features.accounts.names import check_no_bots_name
from mucki.features.accounts.schemas import signup_code_field
from mucki.features.pupils.names import SHORTENINGS, WHOLE_NAME
from mucki.features.pupils.roster import MAX_AT_ONCE
from mucki.words import Words

EXAMPLE_FILE = "First name;Last name\nAda;Lovelace\nBo;Lindgren\n"


def name_field() -> Name:
    return Name(required=True, validate=check_no_bots_name)


class RosterText(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str):
            raise ValidationError(Words("Must be text, in double quotes."))
        return value.encode(errors="replace").decode()


class NewPupils(RequestSchema):
    """Give one of `roster` and `names`."""

    roster = RosterText(metadata=doc("Names one to a line, or a spreadsheet's cells. Other columns are not stored."))
    names = Items(name_field(), 1, MAX_AT_ONCE, metadata=doc("Taken as they are, such as those of a preview."))
    signup_code = signup_code_field()

    @validates_schema
    def check_one(self, data: dict[str, Any], **_: Any) -> None:
        if ("roster" in data) == ("names" in data):
            raise ValidationError(Words("Send either roster or names."), "roster")


class RosterQuery(RequestSchema):
    preview = QueryFlag(load_default=False, metadata=doc("Makes nothing, and answers with the names."))
    swap = QueryFlag(load_default=False, metadata=doc("For a list that has the last names first, and does not say so."))
    shorten = Choice(
        SHORTENINGS,
        load_default=WHOLE_NAME,
        metadata=doc("`initial` gives Ada L., and `first` Ada. Each keeps what tells two children apart."),
    )


class PupilName(RequestSchema):
    name = name_field()


class CardCodes(RequestSchema):
    recovery_codes = Items(Text(100), 1, MAX_AT_ONCE, required=True)


class RosterName(ResponseSchema):
    name = required(fields.String, "Text that a user wrote: escape it.")


class RosterPreview(ResponseSchema):
    items = required(fields.List, "In the roster's order.", fields.Nested(RosterName))
    left_out = required(fields.List, "The rows that were taken for a title, a header or a total.", fields.String)


class Pupil(RosterName):
    id = required(fields.String, "The account's.")
    recovery_code = required(fields.String, "Signs the pupil in. It is shown only once.")


class Pupils(ResponseSchema):
    items = required(fields.List, "In the roster's order.", fields.Nested(Pupil))


class PupilCard(Pupil):
    url = required(fields.String, "Signs in to the web game. The code stands after the `#`, so no server is sent it.")
    qr = required(
        fields.List, "`url` as a QR code, row by row: `1` is dark. Leave four light squares around it.", fields.String
    )


class PupilCards(ResponseSchema):
    items = required(fields.List, "In the order of the codes.", fields.Nested(PupilCard))


def describe(additions: Additions) -> None:
    code = additions.examples["RecoveryCode"]["recovery_code"]
    pupil = {"id": EXAMPLE_IDS[0], "name": "Ada Lovelace", "recovery_code": code}
    card = pupil | {"url": f"https://mucki.example/#/card/{code}", "qr": ["1111111010…", "1000001001…"]}
    additions.examples |= {
        "NewPupils": {"roster": "Ada Lovelace\nBo Lindgren"},
        "PupilName": {"name": "Ada L."},
        "CardCodes": {"recovery_codes": [code]},
        "RosterPreview": {"items": [{"name": "Ada Lovelace"}], "left_out": ["First name Last name"]},
        "Pupil": pupil,
        "Pupils": {"items": [pupil]},
        "PupilCards": {"items": [card]},
    }
