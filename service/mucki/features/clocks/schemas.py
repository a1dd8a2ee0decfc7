from marshmallow import fields

from mucki.base.http.fields import Answer, Constant, given
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.features.feed.schemas import News


class Vacation(Answer):
    until = given(fields.DateTime, "When it ends at the latest. A seat with fewer days left is back sooner.", null=True)
    games = given(fields.List, "The ids of the running games that have vacations.", fields.String)


class VacationNews(News):
    type = Constant("vacation")
    seat = fields.Integer(required=True)
    until = given(fields.DateTime, "Null when the player is back.", null=True)
    deadline = given(fields.DateTime, "The game's deadline now.", null=True)


def describe(additions: Additions) -> None:
    additions.examples["Vacation"] = {"until": EXAMPLE_TIME, "games": [EXAMPLE_IDS[2]]}
    additions.more_members["FeedItem"]["vacation"] = VacationNews()
    away = given(fields.DateTime, "Null unless it is on vacation.", null=True)
    additions.extend("Account", vacation_until=(away, None))
