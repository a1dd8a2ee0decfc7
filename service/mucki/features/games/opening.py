"""Access for the endpoints that read one game. In a tournament, such a read shows that the player is present."""

from contextlib import suppress

from mucki.base.context import Context
from mucki.base.errors import Outage
from mucki.base.http.call import Call
from mucki.features.games import access, changes
from mucki.match import playing
from mucki.match.model import Change, Game


def _watched(call: Call, game_id: str) -> Game:
    if call.credentials.code is not None:
        return access.shared(call, game_id)
    game, account = access.visible(call, game_id), call.viewer_id
    if account in game.awaited:
        with suppress(Outage):  # The game can still be shown, and the next read tries again.
            return call.ctx.write(lambda ctx: _mark_present(ctx, game_id, account), game_id)
    return game


def _mark_present(ctx: Context, game_id: str, account: str) -> Game:
    game = access.existing(ctx.db, game_id)
    if account not in game.awaited:
        return game
    return changes.save(ctx, game, Change(playing.with_present(game, game.seats_of(account)), []), ctx.now()).game


WATCHED = access.to_a_game(_watched)._replace(
    code_parameter=("share", "A share code, in place of a token. The game then has colours for names, and no account.")
)
