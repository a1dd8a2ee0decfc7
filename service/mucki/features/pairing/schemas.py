from typing import Any

from marshmallow import validates_schema

from mucki import engine
from mucki.base.http.fields import Flag, Whole, doc
from mucki.base.http.openapi.additions import Additions
from mucki.features.seating.schemas import Entropy, Terms, check_board_has_room


class Pairing(Terms, Entropy):
    """What is left out has the default of a new game, and must match too."""

    players = Whole(engine.MIN_PLAYERS, engine.MAX_PLAYERS, load_default=engine.MIN_PLAYERS)
    bots = Flag(load_default=False, metadata=doc("Bots will do as opponents too."))

    @validates_schema
    def check_players(self, data: dict[str, Any], **_: Any) -> None:
        check_board_has_room(data, data["players"])


def describe(additions: Additions) -> None:
    additions.examples["Pairing"] = {"clock": {"seconds_per_turn": 120}, "rated": True}
