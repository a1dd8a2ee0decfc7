"""A tournament's lock comes after its club's, and before those of games. No move takes it."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    CompoundSelect,
    bindparam,
    delete,
    insert,
    select,
    tuple_,
    union_all,
    update,
)

from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.accounts.tables import accounts
from mucki.features.blocks.tables import blocks
from mucki.features.clubs import queries as clubs
from mucki.features.games.listing import AFTER, Position, after_parameters
from mucki.features.games.tables import games
from mucki.features.tournaments.ranking import Place
from mucki.features.tournaments.scoring import Pairing, Result
from mucki.features.tournaments.tables import entrants, pairings, removals, tournaments
from mucki.match.model import UNFINISHED

LOCK_RANK = 30
AUTO, MANUAL = ADVANCES = ("auto", "manual")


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
    advance: str = AUTO
    round_allowed: int = 1
    round_closed: int = 0
    paused: bool = False
    seconds_to_show_up: int | None = None

    @property
    def waits_for_organiser(self) -> bool:
        """Whether the organiser has yet to let the next round begin."""
        has_more = self.status == "active" and self.round != self.rounds
        return has_more and self.advance == MANUAL and self.round_allowed <= self.round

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
    from_round: int


_ENTRANTS = (
    select(entrants.c.number, entrants.c.account_id.label("account"), *accounts.c["name", "bot"])
    .add_columns(*entrants.c["withdrawn", "from_round"])
    .outerjoin_from(entrants, accounts)
    .order_by(entrants.c.number)
)


_BLOCKED = entrants.alias()

_PAIRING = select(*pairings.c[Pairing._fields])
# Built once, as open pages run them again and again.
_BY_ID = select(tournaments).where(tournaments.c.id == bindparam("tournament"))
_ALL_ENTRANTS = _ENTRANTS.where(entrants.c.tournament_id == bindparam("tournament"))
_PAIRINGS_OF_ROUNDS = _PAIRING.where(
    pairings.c.tournament_id == bindparam("tournament"), pairings.c.round.between(bindparam("low"), bindparam("high"))
).order_by(pairings.c.round, pairings.c.board)


def subject_of(tournament: str) -> Subject:
    """Woken when the tournament changes, or its entrants or pairings."""
    return Subject("tournament", tournament)


def by_id(db: Db, tournament: str) -> Tournament | None:
    db.depends_on([subject_of(tournament)])
    return db.first_as(Tournament, _BY_ID, {"tournament": tournament})


def lock(db: Db, tournament: str) -> Tournament | None:
    if db.note_lock(LOCK_RANK, tournament):
        db.lock(select(tournaments.c.id).where(tournaments.c.id == tournament).with_for_update(key_share=True))
    return by_id(db, tournament)


def add(db: Db, tournament: Tournament) -> None:
    db.execute(insert(tournaments).values(tournament._asdict()))
    if tournament.organiser_id:
        db.wake(account_subject(tournament.organiser_id))
    if tournament.club_id:
        db.wake(clubs.subject_of(tournament.club_id))


def change(db: Db, tournament: str, **columns: object) -> None:
    db.execute(update(tournaments).where(tournaments.c.id == tournament).values(columns))
    db.wake(subject_of(tournament))


def remove(db: Db, tournament: str) -> None:
    for table in (pairings, entrants, removals):
        db.execute(delete(table).where(table.c.tournament_id == tournament))
    db.execute(delete(tournaments).where(tournaments.c.id == tournament))
    db.wake(subject_of(tournament))


def _ids_of(account: str | BindParameter[str]) -> CompoundSelect[Any]:
    """The tournaments that the account has entered or organises."""
    return union_all(
        select(entrants.c.tournament_id).where(entrants.c.account_id == account),
        select(tournaments.c.id).where(tournaments.c.organiser_id == account).correlate(None),
    )


def of_account(db: Db, account: str, *where: ColumnElement[bool]) -> list[Tournament]:
    """Those that it has made or entered, in the order in which they are locked."""
    return sorted(db.all_as(Tournament, select(tournaments).where(tournaments.c.id.in_(_ids_of(account)), *where)))


def unfinished_of(db: Db, account: str) -> list[Tournament]:
    return of_account(db, account, tournaments.c.status.in_(UNFINISHED))


def any_of_account(db: Db, account: str) -> str | None:
    found: str | None = db.scalar(_ids_of(account).limit(1))
    return found


def of_club(db: Db, club: str) -> list[Tournament]:
    return db.all_as(Tournament, select(tournaments).where(tournaments.c.club_id == club))


_PAGE = (
    select(tournaments)
    .where(tuple_(tournaments.c.created_at, tournaments.c.id) < AFTER, tournaments.c.status.in_(bindparam("statuses")))
    .order_by(tournaments.c.created_at.desc(), tournaments.c.id.desc())
    .limit(bindparam("limit"))
)
_PAGE_OF_CLUB = _PAGE.where(tournaments.c.club_id == bindparam("owner"))
_PAGE_OF_ACCOUNT = _PAGE.where(
    tournaments.c.id.in_(_ids_of(bindparam("owner"))),
    tournaments.c.club_id.is_(None) | clubs.belongs(bindparam("owner"), tournaments.c.club_id),
)


def page(
    db: Db, account: str, club: str | None, statuses: Collection[str], after: Position, limit: int
) -> list[Tournament]:
    """The club's, or without one those of the account that it may still see. Newest first."""
    parameters = {"owner": club or account, "statuses": sorted(statuses), **after_parameters(after), "limit": limit}
    listed = db.all_as(Tournament, _PAGE_OF_CLUB if club else _PAGE_OF_ACCOUNT, parameters)
    db.depends_on(subject_of(each.id) for each in listed)
    return listed


def entrants_of(db: Db, tournament: str, numbers: Sequence[int] | None = None) -> dict[int, Entrant]:
    """By their numbers: all of them, or only those asked for."""
    asked = _ALL_ENTRANTS if numbers is None else _ALL_ENTRANTS.where(entrants.c.number.in_(numbers))
    by_number = {each.number: each for each in db.all_as(Entrant, asked, {"tournament": tournament})}
    db.depends_on(account_subject(each.account) for each in by_number.values() if each.account)
    return by_number


def _entry(tournament: str, account: str) -> ColumnElement[bool]:
    return (entrants.c.tournament_id == tournament) & (entrants.c.account_id == account)


def entrant(db: Db, tournament: str, account: str) -> Entrant | None:
    return db.first_as(Entrant, _ENTRANTS.where(_entry(tournament, account)))


def add_entrants(db: Db, tournament: str, numbers: dict[str, int], from_round: int = 1) -> None:
    """`numbers` has the number of each new entrant's account."""
    forget_removals(db, tournament, list(numbers))
    rows = [{"number": number, "account_id": account} for account, number in numbers.items()]
    for account in numbers:
        db.wake(account_subject(account))
    db.execute(insert(entrants).values(tournament_id=tournament, withdrawn=False, from_round=from_round), rows)
    db.wake(subject_of(tournament))


def change_entrant(db: Db, tournament: str, account: str, **columns: object) -> None:
    db.execute(update(entrants).where(_entry(tournament, account)).values(columns))
    db.wake(subject_of(tournament))


def remove_entrant(db: Db, tournament: str, account: str) -> None:
    db.execute(delete(entrants).where(_entry(tournament, account)))
    db.wake(subject_of(tournament))


def final_places(db: Db, tournament: str) -> list[Place]:
    """The best first. Empty until the tournament is over, and its last game too."""
    places = select(entrants.c.number.label("entrant"), *entrants.c["rank", "halves", "quarters"])
    ranked = places.where(entrants.c.tournament_id == tournament, entrants.c.rank.is_not(None))
    return db.all_as(Place, ranked.order_by(entrants.c.rank, entrants.c.number))


def save_places(db: Db, tournament: str, places: Sequence[Place]) -> None:
    each = update(entrants).where(entrants.c.tournament_id == tournament, entrants.c.number == bindparam("entrant"))
    if places:
        db.execute(each, [place._asdict() for place in places])
        db.wake(subject_of(tournament))


def forget_places(db: Db, tournament: str) -> None:
    """Undoes what is stored at a tournament's end, so that it is worked out again."""
    db.execute(update(entrants).where(entrants.c.tournament_id == tournament).values(rank=None))
    db.execute(update(pairings).where(pairings.c.tournament_id == tournament, ~pairings.c.counts).values(counts=True))
    db.wake(subject_of(tournament))


def removed(db: Db, tournament: str) -> set[str]:
    return set(db.scalars(select(removals.c.account_id).where(removals.c.tournament_id == tournament)))


def removed_from(db: Db, account: str) -> list[str]:
    return sorted(db.scalars(select(removals.c.tournament_id).where(removals.c.account_id == account)))


def keep_out(db: Db, tournament: str, account: str) -> None:
    db.execute(insert(removals).values(tournament_id=tournament, account_id=account))


def forget_removals(db: Db, tournament: str, only_of: Sequence[str] | None = None) -> None:
    of_all = delete(removals).where(removals.c.tournament_id == tournament)
    db.execute(of_all if only_of is None else of_all.where(removals.c.account_id.in_(only_of)))


def blocks_among(db: Db, tournament: str) -> set[tuple[int, int]]:
    """The lower number first."""
    rows = db.execute(
        select(entrants.c.number, _BLOCKED.c.number.label("blocked"))
        .join_from(entrants, blocks, blocks.c.account_id == entrants.c.account_id)
        .join(_BLOCKED, (_BLOCKED.c.account_id == blocks.c.blocked_id) & (_BLOCKED.c.tournament_id == tournament))
        .where(entrants.c.tournament_id == tournament)
    )
    return {(min(row.number, row.blocked), max(row.number, row.blocked)) for row in rows}


def pairings_of(db: Db, tournament: str, low: int, high: int) -> list[Pairing]:
    """Of the rounds from `low` to `high`."""
    return db.all_as(Pairing, _PAIRINGS_OF_ROUNDS, {"tournament": tournament, "low": low, "high": high})


def games_out_of_step(db: Db, tournament: Tournament, limit: int) -> list[str]:
    """Its games whose clock runs although it is paused, or is stopped although it is not."""
    current = pairings.c.tournament_id == tournament.id, pairings.c.round >= tournament.round
    clock = games.c.time_left.is_(None) if tournament.paused else games.c.time_left.is_not(None)
    found = select(games.c.id).join_from(pairings, games).where(*current, pairings.c.outcome.is_(None), clock)
    return list(db.scalars(found.limit(limit)))


def pairing_of(db: Db, game_id: str) -> Pairing | None:
    return db.first_as(Pairing, _PAIRING.where(pairings.c.game_id == game_id))


def add_pairings(db: Db, tournament: str, new: Sequence[Pairing]) -> None:
    if new:
        db.execute(insert(pairings), [{"tournament_id": tournament, **pairing._asdict()} for pairing in new])
        db.wake(subject_of(tournament))


def save_pairings(db: Db, tournament: str, changed: Sequence[Pairing]) -> None:
    its_board = pairings.c.round == bindparam("in_round"), pairings.c.board == bindparam("on_board")
    if rows := [{"in_round": each.round, "on_board": each.board, **each._asdict()} for each in changed]:
        db.execute(update(pairings).where(pairings.c.tournament_id == tournament, *its_board), rows)
        db.wake(subject_of(tournament))


def score(db: Db, tournament: str, game_id: str, result: Result) -> None:
    halves = dict(zip(("first_halves", "second_halves"), result.halves, strict=True))
    present = dict(zip(("first_present", "second_present"), result.present, strict=True))
    db.execute(
        update(pairings).where(pairings.c.game_id == game_id).values(outcome=result.outcome, **halves, **present)
    )
    db.wake(subject_of(tournament))
