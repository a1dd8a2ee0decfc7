from marshmallow import fields

from mucki.base.http.fields import Constant, RequestSchema, ResponseSchema, Time, doc, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.features.feed.schemas import GameNews, News


class NewVacation(RequestSchema):
    until = Time("When it ends, at most 14 days from now. By default after 14 days.", load_default=None)


class Vacation(ResponseSchema):
    until = required(
        fields.DateTime, "When it ends at the latest. A seat with fewer days left is back sooner.", null=True
    )
    games = required(fields.List, "The ids of the games whose clock it stops, or lets run again.", fields.String)
    ends = required(
        fields.Dict,
        "By the id of each running game with vacations, when it ends there. Null where the clock runs.",
        fields.String,
        fields.DateTime(allow_none=True),
    )


class VacationNews(GameNews):
    type = Constant("vacation")
    seat = fields.Integer(required=True)
    until = required(fields.DateTime, "Null when the player is back.", null=True)
    deadline = required(fields.DateTime, "The game's deadline now.", null=True)
    cause = fields.String(
        metadata=doc(
            "`started`, `returned` (also at its planned end) or `ran_out`. More may come, and an old item has none."
        )
    )


class VacationEndedNews(News):
    """The account's vacation has run until its end. It is about no game."""

    type = Constant("vacation_ended")


class DeadlineMovedNews(GameNews):
    """The person on turn has a new deadline."""

    type = Constant("deadline_moved")
    seat = fields.Integer(required=True)
    deadline = fields.DateTime(required=True)
    cause = required(fields.String, "`outage`, or `clock` if the server's clock was set back. More may come.")


class DeadlineWarningNews(GameNews):
    """A quarter of the account's time for this turn is left, or a day. Turns of under ten minutes have no warning."""

    type = Constant("deadline_warning")
    seat = fields.Integer(required=True)
    deadline = fields.DateTime(required=True)


def describe(additions: Additions) -> None:
    additions.examples["NewVacation"] = {"until": EXAMPLE_TIME}
    additions.examples["Vacation"] = {
        "until": EXAMPLE_TIME,
        "games": [EXAMPLE_IDS[2]],
        "ends": {EXAMPLE_IDS[2]: EXAMPLE_TIME},
    }
    additions.more_members["FeedItem"] |= {
        "vacation": VacationNews(),
        "vacation_ended": VacationEndedNews(),
        "deadline_moved": DeadlineMovedNews(),
        "deadline_warning": DeadlineWarningNews(),
    }
    away = required(fields.DateTime, "Null unless it is on vacation.", null=True)
    additions.extend("Account", vacation_until=(away, None))
