"""A few fixed words that players can send each other. Children play here, so there is no free chat.

They cannot be part of `games`, as who may get one depends on `clubs`, which imports `games`.
"""

from marshmallow import fields

from mucki.base.http.call import Call
from mucki.base.http.fields import Choice, Constant, RequestSchema, required
from mucki.base.http.limits import Rate
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.blocks import queries as blocks
from mucki.features.clubs.games import company_of
from mucki.features.feed import service as feed
from mucki.features.feed.schemas import GameNews
from mucki.features.games import changes, news
from mucki.features.games.access import SEATED
from mucki.features.games.wording import about_a_game
from mucki.match import playing
from mucki.match.model import Change, Game
from mucki.render.standing import REACTIONS
from mucki.words import Words

ROUTES = Routes(Tag("reactions", "Sending a reaction to the other players of a game."), "/v1/games/<game_id>")


OF_REACTIONS = about_a_game({"reaction": lambda told: REACTIONS[told.item["reaction"]].format(name=told.name)})


class NewReaction(RequestSchema):
    reaction = Choice(REACTIONS, required=True)


class ReactionNews(GameNews):
    type = Constant("reaction")
    seat = required(fields.Integer, "Who reacted.")
    reaction = required(fields.String, f"One of {', '.join(REACTIONS)}. More may come.")


def describe(additions: Additions) -> None:
    additions.examples["NewReaction"] = {"reaction": "well_dug"}
    additions.more_members["FeedItem"]["reaction"] = ReactionNews()


@Operation(
    ROUTES,
    "POST",
    "/reactions",
    scope="play",
    access=SEATED,
    body=NewReaction(),
    status=204,
    rate=Rate(Words("reactions"), 60),
)
def react(call: Call, game: Game) -> None:
    """Send a reaction

    Children play here, so there is no free chat. It goes to the players' feeds and the game's `reactions`, and does
    not change `version`.
    """
    playing.check_still_in(game, call.caller.id)
    ctx, sender = call.ctx, call.caller.id
    blocked = {
        other for pair in blocks.pairs_among(ctx.db, game.members) if sender in pair for other in pair - {sender}
    }
    company = company_of(ctx.db, game.members)
    blocked |= {other for other in game.members if not company.may_meet(sender, other)}
    seat, reaction, told = game.seats_of(sender)[0], call.body["reaction"], (game.audience & game.members) - blocked
    feed.post(ctx, news.news_for(told, game, "reaction", seat=seat, reaction=reaction), ctx.now())
    if game.match.state:  # Until then the sender's seat may change hands.
        changes.save(ctx, game, Change(_with_reaction(game, seat, reaction, told - {sender}), []), ctx.now())


def _with_reaction(game: Game, seat: int, reaction: str, recipients: set[str]) -> Game:
    """It replaces the sender's earlier one on each recipient's seat."""
    new = seat, reaction, game.match.position.turn
    people = (
        person._replace(reactions=(*(old for old in person.reactions if old[0] != seat), new))
        if person.account in recipients
        else person
        for person in game.people
    )
    return game._replace(people=tuple(people))
