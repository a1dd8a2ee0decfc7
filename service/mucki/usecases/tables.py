"""Getting to the table: creating a game, and joining one."""

from collections.abc import Sequence

from mucki.match import seating
from mucki.match.model import Change, Game, Setup
from mucki.problems import Problem
from mucki.store import games, listing
from mucki.store.transaction import Tx
from mucki.usecases import access, codes
from mucki.usecases.accounts import lock_account
from mucki.usecases.changes import record
from mucki.usecases.idempotency import Key, once
from mucki.usecases.services import Services

MAX_UNFINISHED_GAMES = 1000


def create_game(
    services: Services, account: str, key: Key | None, setup: Setup, places: Sequence[seating.Place]
) -> Change:
    def write(tx: Tx) -> Change:
        lock_account(tx, account)
        now = services.now()

        def create() -> Change:
            _check_room(services, tx, account)
            secrets = {"secret": codes.new_game_secret(), "invite": codes.new_code(codes.INVITE_LENGTH)}
            change = seating.create(codes.new_id(), setup, places, creator=account, now=now, **secrets)
            return record(tx, None, change, now)

        return once(tx, account, key, now, create)

    return services.store.write(write)


def join_game(
    services: Services,
    account: str,
    key: Key | None,
    game_id: str,
    invite: str | None,
    place: seating.Place,
    another_seat: bool,
) -> Change:
    def write(tx: Tx) -> Change:
        game = access.existing(tx, game_id, lock=True)
        _check_invite(game, account, invite)
        now = services.now()

        def join() -> Change:
            change = seating.join(game, place, now, another_seat=another_seat)
            if account not in game.members:
                lock_account(tx, account)
                _check_room(services, tx, account)
            return record(tx, game, change, now)

        return once(tx, account, key, now, join)

    return services.store.write(write)


def find_invite(services: Services, invite: str) -> Game:
    game = services.store.read(lambda tx: games.load_by_invite(tx, codes.canonical(invite)))
    if game is None or game.match.status != "waiting":
        raise Problem("not_found", "No waiting game has that invite. Check it for a typo, or ask for a new one.")
    return game


def _check_invite(game: Game, account: str, invite: str | None) -> None:
    if game.match.setup.visibility == "public" or account in game.members:
        return
    if not codes.match(invite, game.invite):
        raise Problem("bad_invite", 'This game is private. Ask its creator for the invite, and send it as "invite".')


def _check_room(services: Services, tx: Tx, account: str) -> None:
    if services.settings.rate_limits and listing.count_unfinished(tx, account) >= MAX_UNFINISHED_GAMES:
        raise Problem("limit_reached", f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish or resign one first.")
