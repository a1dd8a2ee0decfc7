from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.ratings import schemas, service
from mucki.jsontext import Json

OPPONENTS = Tag("opponents", "People that you know, blocks, ratings and bot accounts.")
ROUTES = Routes(OPPONENTS)


@Operation(
    ROUTES,
    "GET",
    "/leaderboard",
    schemas.Leaderboard,
    scope=None,
    optional_token=True,
    query=schemas.LeaderboardQuery(),
    watchable=True,
)
def get_leaderboard(call: Call) -> Json:
    """Read the leaderboard

    The people who have asked to be listed and whose rating is not provisional, the best first. Somebody whose rating
    changes between two pages may be on both, or on neither.
    """
    return service.leaderboard(call.ctx, call.query.get("after"), call.query["limit"])
