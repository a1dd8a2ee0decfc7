"""What the operator does: checking the database, and helping players."""

from collections.abc import Iterator
from functools import partial

from mucki.match import codec
from mucki.match.audit import Discrepancy, audit
from mucki.match.model import Game
from mucki.problems import OperatorError
from mucki.store import accounts, games, history, inspection
from mucki.store.transaction import Row, Tx
from mucki.usecases.accounts import replace_recovery_code
from mucki.usecases.services import Services


def check_ready(services: Services) -> None:
    services.store.read(inspection.ping)


def check_games(services: Services) -> Iterator[tuple[str, str | None]]:
    """Each game's id, and what is wrong with it, if anything."""
    game_id = ""
    while batch := services.store.read(partial(inspection.game_ids, after=game_id)):
        for game_id in batch:
            yield game_id, services.store.read_at_one_moment(partial(_fault, game_id=game_id))


def _fault(tx: Tx, game_id: str) -> str | None:
    try:
        game = games.load(tx, game_id)
        if game is None:
            return "it has no seats"
        _check(tx, game)
    except Discrepancy as fault:
        return str(fault)
    except (ValueError, TypeError, LookupError) as error:
        return f"what is stored cannot be read: {error}"
    return None


def _check(tx: Tx, game: Game) -> None:
    snapshots, match = inspection.snapshots_of(tx, game.id), None
    for match in audit(history.between(tx, game.id, 0, inspection.last_seq(tx, game.id)), game.secret):
        if match.version in snapshots and codec.match_from_json(match.setup, snapshots[match.version]) != match:
            raise Discrepancy(f"the snapshot at event {match.version} is not what its events give")
    if match != game.match:
        raise Discrepancy("the stored state is not what its events give")
    if inspection.cached_columns(tx, game.id) != (game.match.status, game.match.version, game.account_on_turn):
        raise Discrepancy("its status, version or player on turn is not that of its state")
    if inspection.members_of(tx, game.id) != dict.fromkeys(game.insiders, game.match.status):
        raise Discrepancy("its players' lists do not show it as it is")


def list_accounts(services: Services) -> list[Row]:
    return services.store.read(inspection.all_accounts)


def find_account(services: Services, id_or_name: str) -> accounts.Account:
    found = [row for row in list_accounts(services) if id_or_name in row[:2]]
    # A name can be chosen to read as somebody else's id.
    found = [row for row in found if row[0] == id_or_name] or found
    if len(found) != 1:
        raise OperatorError(f"{len(found)} accounts match {id_or_name!r}. Take an id from `mucki accounts list`.")
    return accounts.Account(*found[0][:3])


def recover_account(services: Services, id_or_name: str) -> tuple[accounts.Account, str]:
    account = find_account(services, id_or_name)
    return account, replace_recovery_code(services, account.id)
