"""What a result does to its players' ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

# Ratings are stored as whole thousandths of a point, so that both databases hold exactly the same.
POINT = 1000
# A rating is provisional until it rests on so many games, against so many different opponents.
PROVISIONAL_GAMES, PROVISIONAL_OPPONENTS = 20, 5


class Rating(NamedTuple):
    mu: int = 1500 * POINT
    sigma: int = 150 * POINT
    games: int = 0
    # Counted only until there are `PROVISIONAL_OPPONENTS`.
    opponents: int = 0

    @property
    def value(self) -> int:
        return (self.mu + POINT // 2) // POINT

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES or self.opponents < PROVISIONAL_OPPONENTS


def after_game(before: Sequence[Rating], placings: Sequence[int], resigned: Sequence[bool]) -> list[Rating]:
    """By seat. `mucki db check` repeats this for old games, so a change needs a migration of all ratings."""
    model = _model()
    rated = model.rate([[model.rating(each.mu / POINT, each.sigma / POINT)] for each in before], ranks=[*placings])
    return [
        # Sharing last place with a far stronger player would otherwise be a gain.
        Rating(
            min(round(new.mu * POINT), old.mu) if gave_up else round(new.mu * POINT),
            round(new.sigma * POINT),
            old.games + 1,
            old.opponents,
        )
        for old, (new,), gave_up in zip(before, rated, resigned, strict=True)
    ]


def after_leaving(before: Rating) -> Rating:
    """Leaving a game in turn 0 costs as much as losing to an equal. It shows no skill, so `sigma` stays."""
    _, lost = after_game([before, before], [1, 2], [False, True])
    return lost._replace(sigma=before.sigma)


@cache
def _model() -> "PlackettLuce":
    """With this `beta`, 400 settled points are odds of ten to one, as with Elo. `tau` lets an old rating move."""
    from openskill.models import PlackettLuce

    return PlackettLuce(beta=110, tau=3)
