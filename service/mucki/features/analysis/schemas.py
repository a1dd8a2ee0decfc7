from marshmallow import fields

from mucki.base.http.fields import ResponseSchema, doc, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, Additions
from mucki.coach.analysis import LUCKY_GAME, SWING, TURNING_POINTS, VERDICTS
from mucki.features.games.schemas.actions import action_field

_BY_LOSS = ", ".join(f"`{verdict}` from {least:g}" for verdict, least in VERDICTS.items())


class BetterMove(ResponseSchema):
    """What to do instead, up to the next card or the turn's end."""

    version = required(fields.Integer, "The game's version at which the actions are legal.")
    actions = required(fields.List, "In order.", action_field())


class AnalysedTurn(ResponseSchema):
    number = required(fields.Integer, "From 1, or from the turn in which a game with an `origin` began.")
    seat = required(fields.Integer, "Whose turn it was.")
    version = required(fields.Integer, "The game's version after the turn.")
    chances = required(fields.List, "Each seat's chance to win after the turn, from 0 to 1.", fields.Float())
    chances_before = fields.List(
        fields.Float(),
        metadata=doc("Only in the first turn of a game with an `origin`: the chances at that position."),
    )
    luck = required(
        fields.Float, "The chance that the die and cards gave the seat, against the mean of what could come."
    )
    loss = required(fields.Float, "The chance that the seat's choices cost, against the best found. 0 or more.")
    merit = required(fields.Float, "The chance that its first choice gained, against a middling one. 0 or more.")
    automatic = required(fields.Boolean, "A bot played some of it, as the player's time had run out.")
    interrupted = required(fields.Boolean, "A resignation or the turn limit moved the chances. It is no turning point.")
    verdict = required(fields.String, f"By `loss`: {_BY_LOSS}.")
    better = required(
        fields.Nested, "For the choice that cost most. Null if the verdict is `best`.", BetterMove, null=True
    )


class AnalysedPlayer(ResponseSchema):
    seat = fields.Integer(required=True)
    luck = required(fields.Float, "The sum over its turns.")
    loss = required(fields.Float, "The sum over its turns.")
    best_turn = required(fields.Integer, "Of its own `best` and `good` turns, the one of most `merit`.", null=True)


class Analysis(ResponseSchema):
    model = required(fields.String, "Names the model. The same model gives the same analysis.")
    turns = fields.List(fields.Nested(AnalysedTurn), required=True)
    players = fields.List(fields.Nested(AnalysedPlayer), required=True)
    luckiest = required(
        fields.Integer, f"The seat whose `luck` is positive, and {LUCKY_GAME} or more above every other's.", null=True
    )
    unluckiest = required(
        fields.Integer, "The seat whose `luck` is negative, and as far below every other's.", null=True
    )
    turning_points = required(
        fields.List, f"Up to {TURNING_POINTS} turns that moved a chance most, and by {SWING} or more.", fields.Integer()
    )


class AnalysisUnderWay(ResponseSchema):
    done = required(fields.Float, "The share of the game that has been analysed, from 0 to 1.")


class ExportedAnalysis(Analysis):
    game = required(fields.String, "The game's id.")


def describe(additions: Additions) -> None:
    better = {"version": 6, "actions": [{"type": "draw"}]}
    turn = {"number": 1, "seat": 0, "version": 8, "chances": [0.56, 0.44], "luck": 0.04, "loss": 0.02, "merit": 0.01}
    example = {
        "model": "5f3a9c01",
        "turns": [turn | {"automatic": False, "interrupted": False, "verdict": "good", "better": better}],
        "players": [
            {"seat": 0, "luck": 0.04, "loss": 0.02, "best_turn": 1},
            {"seat": 1, "luck": 0.0, "loss": 0.0, "best_turn": None},
        ],
        "luckiest": None,
        "unluckiest": None,
        "turning_points": [],
    }
    additions.examples |= {"Analysis": example, "AnalysisUnderWay": {"done": 0.4}}
    exported = fields.List(fields.Nested(ExportedAnalysis), required=True)
    additions.extend("Export", analyses=(exported, [{"game": EXAMPLE_IDS[2], **example}]))
