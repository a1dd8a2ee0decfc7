from marshmallow import fields

from mucki.base.http.fields import Answer, given
from mucki.base.http.openapi.additions import EXAMPLE_IDS, Additions
from mucki.coach.analysis import LUCKY_GAME, SWING, TURNING_POINTS, VERDICTS
from mucki.features.games.schemas.actions import action_field

_BY_LOSS = ", ".join(f"`{verdict}` from {least:g}" for verdict, least in VERDICTS.items())


class BetterMove(Answer):
    """What to do instead, up to the next card or the turn's end."""

    version = given(fields.Integer, "The game's version at which the actions are legal.")
    actions = given(fields.List, "In order.", action_field())


class AnalysedTurn(Answer):
    number = given(fields.Integer, "From 1.")
    seat = given(fields.Integer, "Whose turn it was.")
    version = given(fields.Integer, "The game's version after the turn.")
    chances = given(fields.List, "Each seat's chance to win after the turn, from 0 to 1.", fields.Float())
    luck = given(fields.Float, "The chance that the die and cards gave the seat, against the mean of what could come.")
    loss = given(fields.Float, "The chance that the seat's choices cost, against the best found. 0 or more.")
    merit = given(fields.Float, "The chance that its first choice gained, against a middling one. 0 or more.")
    automatic = given(fields.Boolean, "A bot played some of it, as the player's time had run out.")
    interrupted = given(fields.Boolean, "A resignation or the turn limit moved the chances. It is no turning point.")
    verdict = given(fields.String, f"By `loss`: {_BY_LOSS}.")
    better = given(
        fields.Nested, "For the choice that cost most. Null if the verdict is `best`.", BetterMove, null=True
    )


class AnalysedPlayer(Answer):
    seat = fields.Integer(required=True)
    luck = given(fields.Float, "The sum over its turns.")
    loss = given(fields.Float, "The sum over its turns.")
    best_turn = given(fields.Integer, "Of its own `best` and `good` turns, the one of most `merit`.", null=True)


class Analysis(Answer):
    model = given(fields.String, "Names the model. The same model gives the same analysis.")
    turns = fields.List(fields.Nested(AnalysedTurn), required=True)
    players = fields.List(fields.Nested(AnalysedPlayer), required=True)
    luckiest = given(
        fields.Integer, f"The seat whose `luck` is positive, and {LUCKY_GAME} or more above every other's.", null=True
    )
    unluckiest = given(fields.Integer, "The seat whose `luck` is negative, and as far below every other's.", null=True)
    turning_points = given(
        fields.List, f"Up to {TURNING_POINTS} turns that moved a chance most, and by {SWING} or more.", fields.Integer()
    )


class AnalysisUnderWay(Answer):
    done = given(fields.Float, "The share of the game that has been analysed, from 0 to 1.")


class ExportedAnalysis(Analysis):
    game = given(fields.String, "The game's id.")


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
