"""Getting to the table: creating a game, joining one, and playing again."""

from collections.abc import Sequence

from mucki.match import seating
from mucki.match.model import Change, Game, Setup
from mucki.problems import Problem
from mucki.store import games, listing
from mucki.store.transaction import Tx
from mucki.usecases import access, codes
from mucki.usecases.changes import record
from mucki.usecases.idempotency import Key, once
from mucki.usecases.services import Services

MAX_UNFINISHED_GAMES = 1000


def create_game(
    services: Services, account: str, key: Key | None, setup: Setup, places: Sequence[seating.Place]
) -> Change:
    def write(tx: Tx) -> Change:
        access.lock_account(tx, account)
        now = services.now()
        return once(tx, account, key, now, lambda: _create(services, tx, account, setup, places, now))

    return services.store.write(write)


def rematch(services: Services, account: str, key: Key | None, game_id: str, entropy: str) -> Change:
    def write(tx: Tx) -> Change:
        previous, now = access.seated(tx, game_id, account, lock=True), services.now()

        def create_or_join() -> Change:
            if not (previous.match.is_over and previous.match.state):
                raise Problem("game_not_over", "A rematch follows a game that was played. Finish it, or create one.")
            game = access.existing(tx, previous.rematch, lock=True) if previous.rematch else None
            access.lock_account(tx, account, *previous.members, *(game.members if game else ()))
            if game and game.match.status != "aborted":
                return record(services, tx, game, seating.join_rematch(game, previous, account, entropy, now), now)
            places = seating.rematch_places(previous, account, entropy)
            change = _create(services, tx, account, previous.match.setup, places, now, previous)
            record(services, tx, previous, Change(previous._replace(rematch=change.game.id), []), now)
            return change

        return once(tx, account, key, now, create_or_join)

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
        game = access.joinable(tx, game_id, account, invite, lock=True)
        now = services.now()

        def join() -> Change:
            change = seating.join(game, place, now, another_seat=another_seat)
            if account not in game.insiders:
                access.lock_account(tx, account, *game.insiders)
                _check_room(services, tx, account)
            return record(services, tx, game, change, now)

        return once(tx, account, key, now, join)

    return services.store.write(write)


def find_invite(services: Services, invite: str) -> Game:
    game = services.store.read(lambda tx: games.load_by_invite(tx, codes.canonical(invite)))
    if game is None or game.match.status != "waiting":
        raise Problem("not_found", "No waiting game has that invite. Check it for a typo, or ask for a new one.")
    return game


def _create(
    services: Services,
    tx: Tx,
    account: str,
    setup: Setup,
    places: Sequence[seating.Place],
    now: int,
    rematch_of: Game | None = None,
) -> Change:
    _check_room(services, tx, account)
    secret, invite = codes.new_game_secret(), codes.new_code(codes.INVITE_LENGTH)
    change = seating.create(
        codes.new_id(), setup, places, secret=secret, invite=invite, creator=account, now=now, rematch_of=rematch_of
    )
    return record(services, tx, None, change, now)


def _check_room(services: Services, tx: Tx, account: str) -> None:
    if services.settings.rate_limits and listing.count_unfinished(tx, account) >= MAX_UNFINISHED_GAMES:
        raise Problem("limit_reached", f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish or resign one first.")
