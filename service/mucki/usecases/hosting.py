"""What the people at a table do besides moving: leaving, cancelling, filling a seat, giving up on a game, reacting."""

from collections.abc import Callable

from mucki.match import playing, seating
from mucki.match.model import Change, Game, Seat
from mucki.problems import Problem
from mucki.store.transaction import Tx
from mucki.usecases import access, announcing, codes
from mucki.usecases.changes import record
from mucki.usecases.services import Services

REACTIONS = ("well_dug", "good_luck", "good_game", "oops", "wow", "thanks")


def leave(services: Services, account: str, game_id: str) -> None:
    def write(tx: Tx) -> None:
        game, now = access.visible(tx, game_id, account, lock=True), services.now()
        if account not in game.invited:
            access.check_seated(game, account)
        record(services, tx, game, seating.leave(game, account, now), now)

    services.store.write(write)


def cancel(services: Services, account: str, game_id: str) -> Game:
    return _as_creator(services, account, game_id, lambda game, now: playing.abort(game, "cancelled", now))


def replace_invite(services: Services, account: str, game_id: str) -> Game:
    invite = codes.new_code(codes.INVITE_LENGTH)
    return _as_creator(services, account, game_id, lambda game, _: Change(game._replace(invite=invite), []))


def seat_bot(services: Services, account: str, game_id: str, bot: Seat, number: int | None) -> Game:
    return _as_creator(services, account, game_id, lambda game, now: seating.seat_bot(game, bot, number, now))


def abort_abandoned(services: Services, account: str, game_id: str) -> Game:
    def write(tx: Tx) -> Game:
        game, now = access.seated(tx, game_id, account, lock=True), services.now()
        return record(services, tx, game, playing.abort_abandoned(game, game.seats_of(account), now), now).game

    return services.store.write(write)


def react(services: Services, account: str, game_id: str, reaction: str) -> None:
    def write(tx: Tx) -> None:
        game = access.seated(tx, game_id, account, lock=True)
        seat = game.seats_of(account)[0]
        announcing.tell_table(services, tx, game, "reaction", services.now(), seat=seat, reaction=reaction)

    services.store.write(write)


def _as_creator(services: Services, account: str, game_id: str, do: Callable[[Game, int], Change]) -> Game:
    def write(tx: Tx) -> Game:
        game, now = access.visible(tx, game_id, account, lock=True), services.now()
        if game.creator != account:
            raise Problem("not_the_creator", "Only the game's creator may do that. Ask them, or leave the game.")
        seating.check_waiting(game)
        return record(services, tx, game, do(game, now), now).game

    return services.store.write(write)
