"""Getting to the table: creating a game, and joining one."""

import hmac
from collections.abc import Sequence

from mucki.match import seating
from mucki.match.model import Change, Game, Setup
from mucki.problems import Problem
from mucki.store import games
from mucki.store.transaction import Tx
from mucki.usecases import access, codes
from mucki.usecases.changes import record
from mucki.usecases.services import Services


def create_game(services: Services, account: str, setup: Setup, places: Sequence[seating.Place]) -> Change:
    def write(tx: Tx) -> Change:
        now = services.now()
        secrets = {"secret": codes.new_game_secret(), "invite": codes.new_code(codes.INVITE_LENGTH)}
        return record(tx, None, seating.create(codes.new_id(), setup, places, creator=account, now=now, **secrets), now)

    return services.store.write(write)


def join_game(
    services: Services, account: str, game_id: str, invite: str | None, place: seating.Place, another_seat: bool
) -> Change:
    def write(tx: Tx) -> Change:
        game = access.existing(tx, game_id, lock=True)
        _check_invite(game, account, invite)
        now = services.now()
        return record(tx, game, seating.join(game, place, now, another_seat=another_seat), now)

    return services.store.write(write)


def find_invite(services: Services, invite: str) -> Game:
    game = services.store.read(lambda tx: games.load_by_invite(tx, codes.canonical(invite)))
    if game is None or game.match.status != "waiting":
        raise Problem("not_found", "No waiting game has that invite. Check it for a typo, or ask for a new one.")
    return game


def _check_invite(game: Game, account: str, invite: str | None) -> None:
    if game.match.setup.visibility == "public" or account in game.members:
        return
    if not (invite and game.invite and hmac.compare_digest(codes.canonical(invite).encode(), game.invite.encode())):
        raise Problem("bad_invite", 'This game is private. Ask its creator for the invite, and send it as "invite".')
