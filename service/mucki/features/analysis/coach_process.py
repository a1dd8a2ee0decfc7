"""What runs in the coach's process."""

from mucki.bots.model import packaged_model
from mucki.coach.analysis import analyse
from mucki.jsontext import Json
from mucki.match.model import Match


def analyse_part(match: Match | None, turns: list[Json], turns_in_all: int) -> tuple[str, list[Json]]:
    return packaged_model().name, list(analyse(match, turns, turns_in_all))
