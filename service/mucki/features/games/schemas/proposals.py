"""The body that makes a proposal."""

from typing import Any

from marshmallow import ValidationError, validates_schema

from mucki.base.http.fields import Choice, RequestSchema, Time
from mucki.match.model import PROPOSAL_TYPES
from mucki.words import Words


class NewProposal(RequestSchema):
    type = Choice(PROPOSAL_TYPES, required=True)
    until = Time(
        "Only for a pause: when it ends, at most 30 days from now. By default after 30 days.", load_default=None
    )

    @validates_schema
    def check_until(self, data: dict[str, Any], **_: Any) -> None:
        if data["until"] is not None and data["type"] != "pause":
            raise ValidationError(Words("Only a pause has an end. Leave it out."), "until")
