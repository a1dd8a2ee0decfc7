"""The schema of an error."""

from collections.abc import Mapping

from marshmallow import fields

from mucki.base.http.fields import ResponseSchema, doc, required


def open_list(lead: str, meanings: Mapping[str, str]) -> dict[str, object]:
    """Documented values and not an enum, so that a generated client survives a new one."""
    lines = [f"- `{value}`: {meaning}" for value, meaning in meanings.items()]
    return doc("\n".join([f"{lead} More may come.\n", *lines]), **{"x-known-values": list(meanings)})


class Problem(ResponseSchema):
    """An error, as in RFC 9457."""

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = required(fields.String, "What to do about it, in the language that was asked for.")
    errors = fields.Dict(
        fields.String,
        fields.List(fields.String),
        metadata=doc("With `invalid_request`: messages by field. Nested fields are named as in `seats.0.age`."),
    )
