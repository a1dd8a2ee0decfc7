"""A tournament's lock comes after its club's, and before those of games. No move takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Text, bindparam, delete, insert, select, tuple_, union_all, update

from mucki.base.db.statements import Statement, among
from mucki.base.db.transaction import Sql
from mucki.features.accounts.tables import accounts
from mucki.features.blocks.tables import blocks
from mucki.features.clubs.queries import belongs
from mucki.features.games.listing import Position
from mucki.features.tournaments.ranking import Place
from mucki.features.tournaments.scoring import Pairing, Result
from mucki.features.tournaments.tables import entrants, pairings, removals, tournaments
from mucki.match.model import UNFINISHED
from mucki.pacing import paced

LOCK_RANK = 30


class Tournament(NamedTuple):
    id: str
    name: str
    club_id: str | None
    organiser_id: str | None
    code: str | None
    system: str
    setup: str
    created_at: int
    rounds: int | None
    status: str = "waiting"
    round: int = 0

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED


class Entrant(NamedTuple):
    number: int
    # Both None once the account is deleted.
    account: str | None
    name: str | None
    bot: bool
    withdrawn: bool


_ID, _ACCOUNT = bindparam("tournament", type_=Text), bindparam("account", type_=Text)
_THIS = tournaments.c.id == _ID
_BY_ID = select(tournaments).where(_THIS)
_LOCK = select(tournaments.c.id).where(_THIS).with_for_update(key_share=True)
_ADD, _CHANGE = insert(tournaments), update(tournaments).where(_THIS)
_REMOVE = [
    *(delete(table).where(table.c.tournament_id == _ID) for table in (pairings, entrants, removals)),
    delete(tournaments).where(_THIS),
]
_ITS_IDS = (
    select(entrants.c.tournament_id).where(entrants.c.account_id == _ACCOUNT),
    select(tournaments.c.id).where(tournaments.c.organiser_id == _ACCOUNT).correlate(None),
)
_IS_ITS = tournaments.c.id.in_(union_all(*_ITS_IDS))
_IS_THE_CLUBS = tournaments.c.club_id == bindparam("club")
_OF_ACCOUNT = select(tournaments).where(_IS_ITS).order_by(tournaments.c.id)
_UNFINISHED = _OF_ACCOUNT.where(among(tournaments.c.status, UNFINISHED))
_ANY_OF_ACCOUNT = union_all(*_ITS_IDS).limit(1)
_OF_CLUB = select(tournaments).where(_IS_THE_CLUBS)


def _page(*where: ColumnElement[bool]) -> Statement:
    order = tournaments.c.created_at, tournaments.c.id
    is_older = tuple_(*order) < tuple_(bindparam("created_at", type_=BigInteger), bindparam("id", type_=Text))
    found = select(tournaments).where(*where, is_older)
    return found.order_by(*(column.desc() for column in order)).limit(bindparam("limit"))


_PAGE_OF_ACCOUNT = _page(_IS_ITS, tournaments.c.club_id.is_(None) | belongs(_ACCOUNT, tournaments.c.club_id))
_PAGE_OF_CLUB = _page(_IS_THE_CLUBS)

_ENTERED = entrants.c.tournament_id == _ID
_ENTRANTS = (
    select(*entrants.c["number", "account_id"], *accounts.c["name", "bot"], entrants.c.withdrawn)
    .outerjoin_from(entrants, accounts)
    .where(_ENTERED)
    .order_by(entrants.c.number)
)
_ITS_ENTRY = _ENTERED & (entrants.c.account_id == _ACCOUNT)
_ENTRANT = _ENTRANTS.where(_ITS_ENTRY)
_ADD_ENTRANT, _REMOVE_ENTRANT = insert(entrants), delete(entrants).where(_ITS_ENTRY)
_CHANGE_ENTRANT = update(entrants).where(_ITS_ENTRY)
_PLACES = (
    select(*entrants.c["number", "rank", "halves", "quarters"])
    .where(_ENTERED, entrants.c.rank.is_not(None))
    .order_by(entrants.c.rank, entrants.c.number)
)
_SAVE_PLACE = update(entrants).where(_ENTERED, entrants.c.number == bindparam("entrant"))
_REMOVED = select(removals.c.account_id).where(removals.c.tournament_id == _ID)
_REMOVED_FROM = select(removals.c.tournament_id).where(removals.c.account_id == _ACCOUNT)
_ADD_REMOVAL, _FORGET_REMOVALS = insert(removals), delete(removals).where(removals.c.tournament_id == _ID)
_FORGET_REMOVAL = _FORGET_REMOVALS.where(removals.c.account_id == _ACCOUNT)
_BLOCKED = entrants.alias()
_BLOCKS = (
    select(entrants.c.number, _BLOCKED.c.number)
    .join_from(entrants, blocks, blocks.c.account_id == entrants.c.account_id)
    .join(_BLOCKED, (_BLOCKED.c.account_id == blocks.c.blocked_id) & (_BLOCKED.c.tournament_id == _ID))
    .where(_ENTERED)
)

_PAIRING = select(*pairings.c[Pairing._fields])
_PAIRED = pairings.c.tournament_id == _ID
_OF_GAME = pairings.c.game_id == bindparam("game")
_PAIRINGS = _PAIRING.where(_PAIRED, pairings.c.round.between(bindparam("low"), bindparam("high"))).order_by(
    pairings.c.round, pairings.c.board
)
_BY_GAME = _PAIRING.where(_OF_GAME)
_ADD_PAIRING, _SCORE = insert(pairings), update(pairings).where(_OF_GAME)
_CHANGE_PAIRING = update(pairings).where(
    _PAIRED, pairings.c.round == bindparam("in_round"), pairings.c.board == bindparam("on_board")
)


def by_id(db: Sql, tournament: str) -> Tournament | None:
    return db.first(Tournament, _BY_ID, tournament=tournament)


def lock(db: Sql, tournament: str) -> Tournament | None:
    if db.note_lock(LOCK_RANK, tournament):
        db.lock(_LOCK, tournament=tournament)
    return by_id(db, tournament)


def add(db: Sql, tournament: Tournament) -> None:
    db.run(_ADD, **tournament._asdict())


def change(db: Sql, tournament: str, **columns: object) -> None:
    db.run(_CHANGE, tournament=tournament, **columns)


def remove(db: Sql, tournament: str) -> None:
    for statement in _REMOVE:
        db.run(statement, tournament=tournament)


def of_account(db: Sql, account: str) -> list[Tournament]:
    """Those that it has made or entered, in the order in which they are locked."""
    return sorted(Tournament(*row) for row in db.rows(_OF_ACCOUNT, account=account))


def unfinished_of(db: Sql, account: str) -> list[Tournament]:
    """The account's unfinished tournaments, in the order in which they are locked."""
    return sorted(Tournament(*row) for row in db.rows(_UNFINISHED, account=account))


def any_of_account(db: Sql, account: str) -> str | None:
    found: str | None = db.value(_ANY_OF_ACCOUNT, account=account)
    return found


def of_club(db: Sql, club: str) -> list[Tournament]:
    return [Tournament(*row) for row in db.rows(_OF_CLUB, club=club)]


def page(db: Sql, account: str, club: str | None, after: Position, limit: int) -> list[Tournament]:
    """The club's, or without one those of the account that it may still see. Newest first."""
    asked = {"account": account, "club": club, "created_at": after[0], "id": after[1], "limit": limit}
    return [Tournament(*row) for row in db.rows(_PAGE_OF_CLUB if club else _PAGE_OF_ACCOUNT, **asked)]


def entrants_of(db: Sql, tournament: str) -> dict[int, Entrant]:
    return {row[0]: Entrant(*row) for row in db.rows(_ENTRANTS, tournament=tournament)}


def entrant(db: Sql, tournament: str, account: str) -> Entrant | None:
    return db.first(Entrant, _ENTRANT, tournament=tournament, account=account)


def add_entrant(db: Sql, tournament: str, number: int, account: str) -> None:
    db.run(_FORGET_REMOVAL, tournament=tournament, account=account)
    db.run(_ADD_ENTRANT, tournament_id=tournament, number=number, account_id=account, withdrawn=False)


def change_entrant(db: Sql, tournament: str, account: str, **columns: object) -> None:
    db.run(_CHANGE_ENTRANT, tournament=tournament, account=account, **columns)


def remove_entrant(db: Sql, tournament: str, account: str) -> None:
    db.run(_REMOVE_ENTRANT, tournament=tournament, account=account)


def final_places(db: Sql, tournament: str) -> list[Place]:
    """The best first. Empty until the tournament is over, and its last game too."""
    return [Place(*row) for row in db.rows(_PLACES, tournament=tournament)]


def save_places(db: Sql, tournament: str, places: Sequence[Place]) -> None:
    for place in places:
        db.run(_SAVE_PLACE, tournament=tournament, **place._asdict())


def removed(db: Sql, tournament: str) -> set[str]:
    return {account for (account,) in db.rows(_REMOVED, tournament=tournament)}


def removed_from(db: Sql, account: str) -> list[str]:
    return sorted(tournament for (tournament,) in db.rows(_REMOVED_FROM, account=account))


def keep_out(db: Sql, tournament: str, account: str) -> None:
    db.run(_ADD_REMOVAL, tournament_id=tournament, account_id=account)


def forget_removals(db: Sql, tournament: str) -> None:
    db.run(_FORGET_REMOVALS, tournament=tournament)


def blocks_among(db: Sql, tournament: str) -> set[tuple[int, int]]:
    """The lower number first."""
    return {(min(row), max(row)) for row in db.rows(_BLOCKS, tournament=tournament)}


def pairings_of(db: Sql, tournament: str, low: int, high: int) -> list[Pairing]:
    """Of the rounds from `low` to `high`."""
    return [Pairing(*row) for row in paced(db.rows(_PAIRINGS, tournament=tournament, low=low, high=high))]


def pairing_of(db: Sql, game_id: str) -> Pairing | None:
    return db.first(Pairing, _BY_GAME, game=game_id)


def add_pairings(db: Sql, tournament: str, new: Sequence[Pairing]) -> None:
    for pairing in new:
        db.run(_ADD_PAIRING, tournament_id=tournament, **pairing._asdict())


def save_pairing(db: Sql, tournament: str, pairing: Pairing) -> None:
    db.run(_CHANGE_PAIRING, tournament=tournament, in_round=pairing.round, on_board=pairing.board, **pairing._asdict())


def score(db: Sql, game_id: str, result: Result) -> None:
    halves = dict(zip(("first_halves", "second_halves"), result.halves, strict=True))
    present = dict(zip(("first_present", "second_present"), result.present, strict=True))
    db.run(_SCORE, game=game_id, outcome=result.outcome, **halves, **present)
