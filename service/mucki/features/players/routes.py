from functools import partial

from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.paging import ShortListQuery, page_of_short_list
from mucki.base.http.problems import LIMIT_REACHED
from mucki.features.accounts.queries import Account
from mucki.features.blocks import queries as blocks
from mucki.features.players import blocking, schemas, service
from mucki.features.players.knowing import KNOWN
from mucki.features.ratings import service as ratings
from mucki.features.ratings.routes import OPPONENTS
from mucki.features.ratings.schemas import HistoryQuery, RatingHistory
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(OPPONENTS)
Route = partial(Operation, ROUTES)
OfBlock = partial(Route, path="/me/blocks/<account>", scope="play", access=blocking.ANYBODY, status=204)


@Route("GET", "/me/opponents", schemas.OpponentPage, query=schemas.OpponentQuery(), watchable=True)
def list_opponents(call: Call) -> Json:
    """List my opponents

    Each with the caller's score against them, the latest first.
    """
    return service.list_opponents(call.ctx, call.caller.id, call.query.get("after"), call.query["limit"])


@Route("GET", "/players/<account>", schemas.Profile, access=KNOWN, watchable=True)
def get_profile(call: Call, account: Account) -> Json:
    """Read a profile

    Of oneself, an opponent, a player of one's running game, a member of one's club, a listed account or a bot account.
    No other is found, and a pupil only by the members of their club.
    """
    return service.profile(call.ctx, call.caller.id, account)


@Route("GET", "/players/<account>/ratings", RatingHistory, access=KNOWN, query=HistoryQuery(), watchable=True)
def list_past_ratings(call: Call, account: Account) -> Json:
    """List a player's rating over time

    After each rated game, the newest first.
    """
    return ratings.history(call.ctx, account.id, call.query["after"], call.query["limit"])


@Route("GET", "/bots", schemas.BotPage, scope=None, optional_token=True, query=ShortListQuery(), watchable=True)
def list_bots(call: Call) -> Json:
    """List the bot accounts that are online

    Those that follow their feed by a stream or a long poll, or did in the last 15 seconds, in the order of their ids.
    """
    return page_of_short_list(service.list_bots(call.ctx), call.query)


@Route("GET", "/me/blocks", schemas.BlockPage, query=ShortListQuery(), watchable=True)
def list_blocks(call: Call) -> Json:
    """List whom I have blocked

    In the order of their ids.
    """
    return blocking.list_blocks(call.ctx, call.caller.id, call.query["after"], call.query["limit"])


@OfBlock("PUT", body=EMPTY, prepare=blocking.look_name_up, rate=Rate(Words("blocks"), 60), errors=[LIMIT_REACHED])
def block_player(call: Call, account: str) -> None:
    """Block a player

    The two are never seated together anew, and no reaction or invitation passes between them. They are parted at a
    table that waits, and a game that has begun goes on. The other is not told. The answer is the same whether or not an
    account has that id.
    """
    blocking.block(call.ctx, call.caller.id, account, call.body["seen_as"])


@OfBlock("DELETE", scope="account")
def unblock_player(call: Call, account: str) -> None:
    """Unblock a player

    It is no error if they were not blocked. An app can block for a person, but cannot lift a block.
    """
    blocks.remove(call.ctx.db, call.caller.id, account)
