"""Who may join a game, leave it, and look after it while it waits."""

from mucki.base import codes
from mucki.base.http.call import Access, Call
from mucki.base.http.problems import NOT_FOUND, ProblemType
from mucki.features.clubs.games import company_of
from mucki.features.games import access, queries
from mucki.features.games.problems import NOT_A_PLAYER
from mucki.match.model import Game
from mucki.words import Words

BAD_INVITE = ProblemType(403, "bad_invite", Words("The invite is missing or wrong"))
NOT_THE_CREATOR = ProblemType(403, "not_the_creator", Words("Only the creator may do this"))


def _joinable(call: Call, game_id: str) -> Game:
    game = access.existing(call.ctx.db, game_id)
    is_welcome = (
        game.match.setup.visibility == "public" and call.ctx.settings.lobby
    ) or call.caller.id in game.insiders
    # A request that may hold an invite, but cannot be read, is refused for its shape.
    is_unreadable = call.malformed and not (isinstance(call.raw_body, dict) and "invite" not in call.raw_body)
    if not (is_welcome or is_unreadable or codes.match(call.body.get("invite"), game.invite)):
        raise BAD_INVITE(Words('This game is private. Ask its creator for the invite, and send it as "invite".'))
    return game


def _seated_or_invited(call: Call, game_id: str) -> Game:
    game = access.visible(call, game_id)
    return game if call.caller.id in game.invited else access.check_seated(game, call.caller.id)


def _invited(call: Call, game_id: str) -> Game:
    game = access.visible(call, game_id)
    if call.caller.id not in game.invited:
        raise NOT_A_PLAYER(Words("No seat of this game is kept for you. To give up one that you have, leave."))
    return game


def _created(call: Call, game_id: str) -> Game:
    game = access.visible(call, game_id)
    if game.creator != call.caller.id:
        raise NOT_THE_CREATOR(Words("Only the game's creator may do that. Ask them, or leave the game."))
    return game


def _by_invite(call: Call, invite: str) -> Game:
    return _waiting_with_invite(call, queries.load_by_invite(call.ctx.db, codes.canonical(invite)))


def _joinable_by_invite(call: Call, invite: str) -> Game:
    """A player of the game is let through also once it has begun, so that they can repeat their request."""
    found = queries.load_by_invite(call.ctx.db, invite := codes.canonical(invite))
    game = found and access.existing(call.ctx.db, found.id)
    if game and game.invite != invite:  # It was replaced before the game was locked.
        game = None
    return game if game and game.seats_of(call.caller.id) else _waiting_with_invite(call, game)


def _waiting_with_invite(call: Call, game: Game | None) -> Game:
    if game and game.match.status == "waiting":
        # Only their club sees a table with pupils, and a pupil sees no stranger's.
        table = {*game.insiders, call.viewer_id or ""}
        if all(map(company_of(call.ctx.db, table).welcomes, table)):
            return game
    if game and call.viewer_id in game.insiders:
        raise NOT_FOUND(Words("Your game waits for players no more. Open it by its id."), game=game.id)
    raise NOT_FOUND(
        Words(
            "No waiting game has that invite. Its game may have begun or been cancelled, or the invite was replaced "
            "or mistyped. Ask for a new one."
        )
    )


JOINABLE = access.to_a_game(_joinable, BAD_INVITE)._replace(reads_body=True)
SEATED_OR_INVITED = access.to_a_game(_seated_or_invited, NOT_A_PLAYER)
INVITED = access.to_a_game(_invited, NOT_A_PLAYER)
CREATOR = access.to_a_game(_created, NOT_THE_CREATOR)
BY_INVITE = Access(_by_invite, description="The invite.")
JOINABLE_BY_INVITE = BY_INVITE._replace(admit=_joinable_by_invite)
