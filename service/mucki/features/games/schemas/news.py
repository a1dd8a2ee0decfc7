"""What a game tells its people through their feeds."""

from marshmallow import Schema, fields

from mucki.base.http.fields import Choice, Constant, given
from mucki.features.feed.schemas import News


class StartedNews(News):
    type = Constant("started")


class YourTurnNews(News):
    """A turn has passed to the account, turn 0 included."""

    type = Constant("your_turn")
    seat = fields.Integer(required=True)
    deadline = fields.DateTime(required=True, allow_none=True)


class EndedNews(News):
    type = Constant("ended")
    status = Choice(("finished", "aborted"), required=True)
    end_reason = fields.String(required=True, allow_none=True)
    winner = fields.Integer(required=True, allow_none=True)


class InvitationNews(News):
    """A seat is kept for the account in `game`. Join it, or ask for the rematch too."""

    type = Constant("invitation")
    rematch_of = given(fields.String, "The id of the game before.")


NEWS: dict[str, Schema] = {
    "started": StartedNews(),
    "your_turn": YourTurnNews(),
    "ended": EndedNews(),
    "invitation": InvitationNews(),
}
