from marshmallow import fields

from mucki.base.http.fields import Choice, Constant, RequestSchema, required
from mucki.base.http.openapi.additions import Additions
from mucki.features.feed.schemas import News
from mucki.features.reactions.wording import REACTIONS


class NewReaction(RequestSchema):
    reaction = Choice(REACTIONS, required=True)


class ReactionNews(News):
    type = Constant("reaction")
    seat = required(fields.Integer, "Who reacted.")
    reaction = required(fields.String, f"One of {', '.join(REACTIONS)}. More may come.")


def describe(additions: Additions) -> None:
    additions.examples["NewReaction"] = {"reaction": "well_dug"}
    additions.more_members["FeedItem"]["reaction"] = ReactionNews()
