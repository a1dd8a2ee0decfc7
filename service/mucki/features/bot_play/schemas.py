from marshmallow import fields

from mucki.base.http.fields import Choice, QueryWhole, RequestSchema, ResponseSchema, doc, required
from mucki.base.http.openapi.additions import Additions
from mucki.bots import LEVELS, MOTIVES
from mucki.features.games.schemas.actions import action_field

DEFAULT_HINT_LEVEL = "master"


class HintQuery(RequestSchema):
    version = QueryWhole(1, metadata=doc("In a finished game: the hint for whoever was on turn after this event."))
    level = Choice(
        LEVELS, load_default=DEFAULT_HINT_LEVEL, metadata=doc("The bot that is asked. The coach agrees with `master`.")
    )


class Hint(ResponseSchema):
    """It can be posted as it is, as a batch."""

    version = fields.Integer(required=True)
    actions = required(fields.List, "Up to the next die or card.", action_field())
    why = required(fields.String, "A short reason, in the language that was asked for.")
    motive = required(fields.String, f"The reason as a word: {', '.join(MOTIVES)}. More may come.")


def describe(additions: Additions) -> None:
    additions.examples["Hint"] = {"version": 6, "actions": [{"type": "draw"}], "why": "Dig on.", "motive": "dig"}
