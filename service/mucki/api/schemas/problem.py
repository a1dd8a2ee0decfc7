from marshmallow import fields

from mucki import engine
from mucki.api.schemas.base import Answer, about, given
from mucki.problems import CODES


def _open_list(lead: str, meanings: dict[str, str]) -> dict[str, object]:
    """Documented values and not an enum, so that a generated client survives a new one."""
    lines = [f"- `{value}`: {meaning}" for value, meaning in meanings.items()]
    return about("\n".join([f"{lead} More may come.\n", *lines]), **{"x-known-values": list(meanings)})


class Problem(Answer):
    """An error, as in RFC 9457."""

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = given(fields.String, "What to do about it, in English.")
    code = fields.String(
        required=True,
        metadata=_open_list("Stable.", {code: f"{title} ({status})." for code, (status, title) in CODES.items()}),
    )
    reason = fields.String(metadata=_open_list("With `illegal_action`: the rule that was broken.", engine.REASONS))
    index = fields.Integer(metadata=about("With `illegal_action` in a batch: which action, from 0."))
    version = fields.Integer(metadata=about("With `stale_version`: the game's version now."))
    errors = fields.Dict(
        fields.String,
        fields.List(fields.String),
        metadata=about("With `invalid_request`: messages by field. Nested fields are named as in `seats.0.age`."),
    )
