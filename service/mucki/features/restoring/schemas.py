from mucki.base.http.fields import Constant
from mucki.base.http.openapi.additions import Additions
from mucki.features.feed.schemas import GameNews


class RestoredNews(GameNews):
    """The server has gone back to a backup, so the game may have lost its last events. Read it again."""

    type = Constant("restored")


def describe(additions: Additions) -> None:
    additions.more_members["FeedItem"]["restored"] = RestoredNews()
