"""Actions, which read the same in a request, in the legal actions and in an event."""

from typing import Any

from marshmallow import Schema, ValidationError, fields

from mucki import engine, rulebook
from mucki.base.http.fields import Items, RequestSchema, Tagged, Whole, doc, member_of
from mucki.features.games.schemas.fields import Cell, Form
from mucki.words import Words

MAX_BATCH = 16
_RULES = rulebook.rules_of_actions()
_ONLY_LAST = Words("A {action} must be the last action of a batch.")
NO_PREVIEW = Words("A {action} cannot be previewed; play it.")


class _Action(RequestSchema):
    also_in_answers = True  # So the OpenAPI document leaves it open.


def _version() -> Whole:
    return Whole(metadata=doc("The game's version as the player saw it. If the game has moved on: 409."))


def _action(kind: str, **own_fields: fields.Field[Any]) -> tuple[str, Schema]:
    """Makes an action's schema. The description comes from the table of moves in the rules."""
    rule = _RULES[kind]
    description = f"{rule.text} Cost: {rule.cost}."
    cost = Whole(metadata=doc("The points that it takes, as the legal actions give it. Ignored when posted."))
    return kind, member_of(_Action, kind, "Action", description, **own_fields, version=_version(), cost=cost)


def _source() -> dict[str, Any]:
    return {"from": Cell("Where the card lies.")}


ACTIONS = dict(
    [
        _action("choose_start", at=Cell("The start.")),
        _action("roll"),
        _action("draw"),
        _action("place_tunnel", at=Cell("An empty cell."), open=Form("How it lies.")),
        _action("place_danger", at=Cell("An empty cell.")),
        _action("rotate", at=Cell("Where it lies."), open=Form("Its new form.")),
        _action("move_tunnel", **_source(), to=Cell("An empty cell."), open=Form("How it lies.")),
        _action("move_danger", **_source(), to=Cell("An empty cell.")),
        _action("run", to=Cell("A neighbouring cell.")),
        _action("pass_under", to=Cell("The cell beyond the other mole.")),
        _action(
            "resign",
            seat=Whole(0, engine.MAX_PLAYERS - 1, metadata=doc("Needed where the caller races with several seats.")),
        ),
    ]
)


def action_field(**options: Any) -> Tagged:
    return Tagged("Action", "type", ACTIONS, **options)


class Batch(RequestSchema):
    """Several actions of one turn: all or none. A roll or draw may only come last."""

    actions = Items(action_field(), 1, MAX_BATCH, required=True, metadata=doc("Their own `version` is ignored."))
    version = _version()
    why = fields.String(metadata=doc("Ignored, so that a hint can be posted as it is."))
    motive = fields.String(metadata=doc("Ignored likewise."))


class MoveBody(fields.Field[Any]):
    """One action or a batch. Both are read as a batch, without what is ignored, so equal moves read equal."""

    component = "Move"

    def __init__(self, *, with_chance: bool) -> None:
        super().__init__()
        self.with_chance = with_chance
        self.action, self.batch = action_field(), Batch()

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        is_batch = isinstance(value, dict) and "actions" in value
        body = self.batch.load(value) if is_batch else self.action.deserialize(value)
        actions, version = body["actions"] if is_batch else [body], body.get("version")
        for index, action in enumerate(actions):
            action.pop("version", None)
            action.pop("cost", None)
            if action["type"] in engine.CHANCE_ACTIONS and not (self.with_chance and index == len(actions) - 1):
                advice = _ONLY_LAST if self.with_chance else NO_PREVIEW
                raise ValidationError({"actions" if is_batch else "type": [advice.format(action=action["type"])]})
        return {"actions": actions, "version": version}

    def to_openapi(self, converter: Any) -> dict[str, Any]:
        return {"oneOf": [self.action.to_openapi(converter), converter.resolve_nested_schema(self.batch)]}
