"""What a player can do, and what it costs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mucki.engine.state import State

POINTS = {"place_tunnel": 1, "rotate": 1, "move_tunnel": 1, "run": 1, "move_danger": 2, "pass_under": 3}
CHANCE_ACTIONS = ("roll", "draw")

_JSON_KEYS = ("type", "at", "from", "to", "open", "seat")


class Action(NamedTuple):
    """An action with the fields of the API, where `from_` is `from`. A field that its type lacks is None."""

    type: str
    at: str | None = None
    from_: str | None = None
    to: str | None = None
    open: str | None = None
    seat: int | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in zip(_JSON_KEYS, self, strict=True) if value is not None}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Action":
        """Reads the canonical spelling, and leaves out `version` and `cost`."""
        return cls._make(map(data.get, _JSON_KEYS))


ROLL, DRAW, RESIGN = Action("roll"), Action("draw"), Action("resign")


def cost(state: State, action: Action) -> int:
    """The points that the action takes. A draw is paid for when its card is placed."""
    return state.points if action.type == "place_danger" else POINTS.get(action.type, 0)
