from marshmallow import fields

from mucki.base.http.fields import Answer, Choice, QueryWhole, Request, about, given
from mucki.base.http.openapi.additions import Additions
from mucki.bots import LEVELS, MOTIVES
from mucki.features.games.schemas.actions import action_field


class HintQuery(Request):
    version = QueryWhole(1, metadata=about("In a finished game: the hint for whoever was on turn after this event."))
    level = Choice(
        LEVELS, load_default="master", metadata=about("The bot that is asked. The coach agrees with `master`.")
    )


class Hint(Answer):
    """It can be posted as it is, as a batch."""

    version = fields.Integer(required=True)
    actions = given(fields.List, "Up to the next die or card.", action_field())
    why = given(fields.String, "A short reason, in the language that was asked for.")
    motive = given(fields.String, f"The reason as a word: {', '.join(MOTIVES)}. More may come.")


def describe(additions: Additions) -> None:
    additions.examples["Hint"] = {"version": 6, "actions": [{"type": "draw"}], "why": "Dig on.", "motive": "dig"}
