"""Who may see a game, and who may act in it."""

from collections.abc import Callable

from mucki.base import codes
from mucki.base.context import Context, Hook
from mucki.base.db.transaction import Db
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.problems import NOT_FOUND, ProblemType
from mucki.features.accounts import queries as accounts
from mucki.features.games import queries, share_queries
from mucki.features.games.problems import GAME_NOT_FINISHED, NOT_A_PLAYER
from mucki.match import views
from mucki.match.model import Game
from mucki.words import Words

# Whether the account, which comes last, may watch the private game although it has no part in it.
WATCHABLE: Hook[Callable[[Context, Game, str], bool]] = Hook()


def existing(db: Db, game_id: str) -> Game:
    """In a write, with its lock."""
    return _found(queries.lock(db, game_id) if db.writing else queries.load(db, game_id))


def is_visible(game: Game, account: str | None) -> bool:
    return game.match.setup.visibility == "public" or account in game.insiders


def check_visible(game: Game | None, account: str | None) -> Game:
    return _found(game if game and is_visible(game, account) else None)


def may_see(ctx: Context, game: Game, account: str | None) -> bool:
    """`is_visible`, or the account may watch the game in a club or a tournament."""
    return is_visible(game, account) or any(lets(ctx, game, account) for lets in ctx.hooked(WATCHABLE) if account)


def visible(call: Call, game_id: str) -> Game:
    game: Game = call.loaded or existing(call.ctx.db, game_id)
    return _found(game if may_see(call.ctx, game, call.viewer_id) else None)


def shared(call: Call, game_id: str) -> Game:
    """The game without its people, so that no view can give them away."""
    ctx, code_hash = call.ctx, codes.digest(codes.canonical((call.credentials.code or "")[:100]))
    share = next((share for share in share_queries.of_game(ctx.db, game_id) if share.hash == code_hash), None)
    maker = share and accounts.by_id(ctx.db, share.account_id)
    if not maker or maker.is_being_deleted:
        raise NOT_FOUND(Words("This link is wrong, or the game is no longer shared. Ask a player for a new one."))
    call.granted_by = maker.id
    return views.anonymous(existing(ctx.db, game_id))


def check_seated(game: Game, account: str) -> Game:
    if not game.seats_of(account):
        raise NOT_A_PLAYER(Words("You have no seat in this game. Join it first, or send a player's token."))
    return game


def check_finished(game: Game) -> None:
    if game.match.status == "aborted":
        raise GAME_NOT_FINISHED(Words("This game was aborted. Only one that was played to its end can be looked into."))
    if game.match.status != "finished":
        raise GAME_NOT_FINISHED(Words("This needs a finished game, and that one is not over yet."))


def _lock_with_caller(ctx: Context, game_id: str, token: str) -> tuple[Game, Caller] | None:
    """In a write, locks the game and looks the token up in one statement, which saves each move a round trip."""
    return queries.lock_with_caller(ctx.db, game_id, codes.digest(token)) if ctx.db.writing else None


def to_a_game(admit: Callable[[Call, str], Game], *errors: ProblemType) -> Access:
    return Access(admit, errors, "The game's id.")


VISIBLE = to_a_game(visible)
SEATED = to_a_game(lambda call, game_id: check_seated(visible(call, game_id), call.caller.id), NOT_A_PLAYER)._replace(
    load_with_caller=_lock_with_caller
)


def _found(game: Game | None) -> Game:
    if game is None:
        raise NOT_FOUND(Words("There is no such game, or it is private. Check the id, and send a player's token."))
    return game
