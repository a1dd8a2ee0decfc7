"""A club's lock guards all its rows. Who belongs to it changes only under that account's lock too."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, Table, bindparam, delete, exists, func, insert, select, update

from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.accounts.tables import accounts
from mucki.features.clubs.tables import club_applicants, club_members, clubs

LOCK_RANK = 20
LEADER, MEMBER, PUPIL = ROLES = ("leader", "member", "pupil")
APPLICANT = "applicant"


class Club(NamedTuple):
    id: str
    name: str
    code: str | None
    created_at: int


class Member(NamedTuple):
    """Also an applicant."""

    id: str
    name: str
    bot: bool
    suspended: bool
    since: int
    role: str = APPLICANT


class Counts(NamedTuple):
    members: int
    pupils: int
    applicants: int


_PERSON = accounts.c["id", "name", "bot", "suspended"]

_IS_ASKING = club_applicants.c.asked_at.is_not(None)
# Built once, as open pages run them again and again.
_OF_ACCOUNT = select(clubs, club_members).join(club_members).where(club_members.c.account_id == bindparam("account"))
_APPLICATIONS = select(club_applicants).where(club_applicants.c.account_id == bindparam("account"))
_ROLE = select(club_members.c.role).where(
    club_members.c.club_id == bindparam("club"), club_members.c.account_id == bindparam("account")
)


def subject_of(club: str) -> Subject:
    """Woken when the club changes, or its list of members, applicants, games or tournaments."""
    return Subject("club", club)


def _wake(db: Db, club: str, *account_ids: str) -> None:
    for subject in (subject_of(club), *map(account_subject, account_ids)):
        db.wake(subject)


def _people(db: Db, query: Select[Any]) -> list[Member]:
    found = db.all_as(Member, query)
    db.depends_on(account_subject(each.id) for each in found)
    return found


def belongs(account: ColumnElement[str] | str, club: ColumnElement[str]) -> ColumnElement[bool]:
    """A condition for another query."""
    row = club_members.alias()
    return exists().where(row.c.club_id == club, row.c.account_id == account).correlate_except(row)


def _row_of(table: Table, club: str, account: str) -> ColumnElement[bool]:
    return (table.c.club_id == club) & (table.c.account_id == account)


def by_id(db: Db, club: str) -> Club | None:
    """In a write, with its lock."""
    if db.writing and db.note_lock(LOCK_RANK, club):
        db.lock(select(clubs.c.id).where(clubs.c.id == club).with_for_update(key_share=True))
    db.depends_on([subject_of(club)])
    return db.first_as(Club, select(clubs).where(clubs.c.id == club))


def by_code(db: Db, code: str) -> Club | None:
    return db.first_as(Club, select(clubs).where(clubs.c.code == code))


def all_open(db: Db) -> list[Club]:
    return db.all_as(Club, select(clubs).where(clubs.c.code.is_not(None)).order_by(clubs.c.created_at))


def add(db: Db, club: Club) -> None:
    db.execute(insert(clubs).values(club._asdict()))


def change(db: Db, club: str, **columns: object) -> None:
    db.execute(update(clubs).where(clubs.c.id == club).values(columns))
    _wake(db, club)


def empty(db: Db, club: str) -> None:
    for table in (club_members, club_applicants):
        db.execute(delete(table).where(table.c.club_id == club))
    _wake(db, club)


def remove(db: Db, club: str) -> None:
    db.execute(delete(clubs).where(clubs.c.id == club))


def counts(db: Db, club: str) -> Counts:
    members = select(func.count()).where(club_members.c.club_id == club)
    pupils = members.where(club_members.c.role == PUPIL)
    applicants = select(func.count()).where(club_applicants.c.club_id == club, _IS_ASKING)
    all_three = select(members.label("members"), pupils.label("pupils"), applicants.label("applicants"))
    return db.all_as(Counts, all_three)[0]


def role_of(db: Db, club: str, account: str) -> str | None:
    role: str | None = db.scalar(_ROLE, {"club": club, "account": account})
    return role


def members(db: Db, club: str) -> list[Member]:
    """Whoever has belonged to it longest comes first."""
    found = select(*_PERSON, club_members.c.joined_at.label("since"), club_members.c.role).join(club_members)
    return _people(db, found.where(club_members.c.club_id == club).order_by("since", accounts.c.id))


def of_account(db: Db, account: str) -> list[tuple[Club, str, int]]:
    """Each with the account's role, and when it joined. In the order in which they are locked."""
    rows = db.execute(_OF_ACCOUNT, {"account": account})
    found = sorted((Club(row.id, row.name, row.code, row.created_at), row.role, row.joined_at) for row in rows)
    db.depends_on(subject_of(club.id) for club, _, _ in found)
    return found


def share_a_club(db: Db, account: str, other: str) -> bool:
    return db.exists(club_members.c.account_id == account, belongs(other, club_members.c.club_id))


def add_member(db: Db, club: str, account: str, role: str, now: int) -> None:
    db.execute(delete(club_applicants).where(_row_of(club_applicants, club, account)))
    db.execute(insert(club_members).values(club_id=club, account_id=account, role=role, joined_at=now))
    _wake(db, club, account)


def add_pupils(db: Db, club: str, pupils: Sequence[str], now: int) -> None:
    """Each joins a microsecond after the one before, so that the club lists them in this order."""
    rows = [{"account_id": pupil, "joined_at": time} for time, pupil in enumerate(pupils, now)]
    if rows:
        db.execute(insert(club_members).values(club_id=club, role=PUPIL), rows)
        _wake(db, club)


def set_role(db: Db, club: str, account: str, role: str) -> None:
    db.execute(update(club_members).where(_row_of(club_members, club, account)).values(role=role))
    _wake(db, club, account)


def remove_member(db: Db, club: str, account: str) -> None:
    db.execute(delete(club_members).where(_row_of(club_members, club, account)))
    _wake(db, club, account)


def applicants(db: Db, club: str) -> list[Member]:
    found = select(*_PERSON, club_applicants.c.asked_at.label("since")).join(club_applicants)
    return _people(db, found.where(club_applicants.c.club_id == club, _IS_ASKING))


def applications(db: Db, account: str) -> dict[str, int | None]:
    """For each club that would have to admit the account, when it asked. None if it is not asking."""
    rows = db.execute(_APPLICATIONS, {"account": account})
    return {row.club_id: row.asked_at for row in rows}


def keep_waiting(db: Db, club: str, account: str, asked_at: int | None) -> None:
    db.execute(delete(club_applicants).where(_row_of(club_applicants, club, account)))
    db.execute(insert(club_applicants).values(club_id=club, account_id=account, asked_at=asked_at))
    _wake(db, club, account)


def erase_applications(db: Db, account: str) -> bool:
    """Gives whether there were any."""
    erased = delete(club_applicants).where(club_applicants.c.account_id == account).returning(club_applicants.c.club_id)
    club_ids = list(db.scalars(erased))
    for club in club_ids:
        _wake(db, club)
    return bool(club_ids)


def forget_removals(db: Db, club: str) -> None:
    db.execute(delete(club_applicants).where(club_applicants.c.club_id == club, ~_IS_ASKING))
