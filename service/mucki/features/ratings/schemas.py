from marshmallow import fields

from mucki.base.http.fields import MAX_INTEGER, QueryWhole, ResponseSchema, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import AFTER, Cursor, LimitQuery, example_page, page_of
from mucki.match.rating import PROVISIONAL_GAMES, PROVISIONAL_OPPONENTS

EXAMPLE_RATING = {"value": 1612, "games": 31, "provisional": False}


class Rating(ResponseSchema):
    value = required(
        fields.Integer, "1500 at first. Whoever is 400 ahead wins about ten games for each that they lose."
    )
    games = required(fields.Integer, "The rated games that it rests on.")
    provisional = required(
        fields.Boolean,
        f"It has under {PROVISIONAL_GAMES} games, or under {PROVISIONAL_OPPONENTS} different opponents.",
    )


class Place(ResponseSchema):
    rank = fields.Integer(required=True)
    id = fields.String(required=True)
    name = fields.String(required=True)
    rating = fields.Nested(Rating, required=True)


class PastRating(ResponseSchema):
    number = required(fields.Integer, "After which of the account's rated games, from 1.")
    date = required(fields.Date, "In UTC.")
    value = fields.Integer(required=True)


class LeaderboardQuery(LimitQuery):
    after = Cursor(2)


class HistoryQuery(LimitQuery):
    after = QueryWhole(load_default=MAX_INTEGER, metadata=AFTER)


Leaderboard = page_of("Leaderboard", Place)
RatingHistory = page_of("RatingHistory", PastRating, fields.Integer)


def describe(additions: Additions) -> None:
    past = {"number": 31, "date": EXAMPLE_TIME[:10], "value": 1612}
    additions.examples |= {
        "Leaderboard": example_page({"rank": 1, "id": EXAMPLE_IDS[0], "name": "Ada", "rating": EXAMPLE_RATING}),
        "RatingHistory": example_page(past),
    }
    additions.extend("Account", rating=(fields.Nested(Rating, required=True), EXAMPLE_RATING))
    additions.extend("Export", ratings=(fields.List(fields.Nested(PastRating), required=True), [past]))
