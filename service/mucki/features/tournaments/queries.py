"""A tournament's lock comes after its club's, and before those of games. No move takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Text, bindparam, delete, insert, select, tuple_, union, update

from mucki.base.db.statements import Statement
from mucki.base.db.transaction import Sql
from mucki.features.accounts.tables import accounts
from mucki.features.blocks.tables import blocks
from mucki.features.clubs.queries import belongs
from mucki.features.games.listing import Position
from mucki.features.tournaments.scoring import Halves, Pairing
from mucki.features.tournaments.tables import entrants, pairings, tournaments
from mucki.match.model import UNFINISHED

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
    *(delete(table).where(table.c.tournament_id == _ID) for table in (pairings, entrants)),
    delete(tournaments).where(_THIS),
]
_IS_ITS = tournaments.c.id.in_(
    union(
        select(entrants.c.tournament_id).where(entrants.c.account_id == _ACCOUNT),
        select(tournaments.c.id).where(tournaments.c.organiser_id == _ACCOUNT).correlate(None),
    )
)
_IS_THE_CLUBS = tournaments.c.club_id == bindparam("club")
_OF_ACCOUNT = select(tournaments).where(_IS_ITS).order_by(tournaments.c.id)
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
    db.run(_ADD_ENTRANT, tournament_id=tournament, number=number, account_id=account, withdrawn=False)


def change_entrant(db: Sql, tournament: str, account: str, **columns: object) -> None:
    db.run(_CHANGE_ENTRANT, tournament=tournament, account=account, **columns)


def remove_entrant(db: Sql, tournament: str, account: str) -> None:
    db.run(_REMOVE_ENTRANT, tournament=tournament, account=account)


def blocks_among(db: Sql, tournament: str) -> set[tuple[int, int]]:
    """The lower number first."""
    return {(min(row), max(row)) for row in db.rows(_BLOCKS, tournament=tournament)}


def pairings_of(db: Sql, tournament: str, low: int, high: int) -> list[Pairing]:
    """Of the rounds from `low` to `high`."""
    return [Pairing(*row) for row in db.rows(_PAIRINGS, tournament=tournament, low=low, high=high)]


def pairing_of(db: Sql, game_id: str) -> Pairing | None:
    return db.first(Pairing, _BY_GAME, game=game_id)


def add_pairings(db: Sql, tournament: str, new: Sequence[Pairing]) -> None:
    for pairing in new:
        db.run(_ADD_PAIRING, tournament_id=tournament, **pairing._asdict())


def save_pairing(db: Sql, tournament: str, pairing: Pairing) -> None:
    """One that had no game yet."""
    db.run(_CHANGE_PAIRING, tournament=tournament, in_round=pairing.round, on_board=pairing.board, **pairing._asdict())


def score(db: Sql, game_id: str, halves: Halves) -> None:
    db.run(_SCORE, game=game_id, first_halves=halves[0], second_halves=halves[1])
