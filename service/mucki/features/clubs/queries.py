"""A club's lock guards all its rows. Who belongs to it changes only under that account's lock too."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Text, bindparam, delete, exists, func, insert, select, update

from mucki.base.db.transaction import Sql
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


_CLUB, _ACCOUNT = bindparam("club", type_=Text), bindparam("account", type_=Text)
_THIS_CLUB = clubs.c.id == _CLUB
_BY_ID = select(clubs).where(_THIS_CLUB)
_BY_CODE = select(clubs).where(clubs.c.code == bindparam("code"))
_OPEN = select(clubs).where(clubs.c.code.is_not(None)).order_by(clubs.c.created_at)
_LOCK = select(clubs.c.id).where(_THIS_CLUB).with_for_update(key_share=True)
_ADD, _CHANGE, _REMOVE = insert(clubs), update(clubs).where(_THIS_CLUB), delete(clubs).where(_THIS_CLUB)
_EMPTY = [delete(table).where(table.c.club_id == _CLUB) for table in (club_members, club_applicants)]

_PERSON = accounts.c["id", "name", "bot", "suspended"]
_IN_CLUB = club_members.c.club_id == _CLUB
_THIS_MEMBER = (_IN_CLUB, club_members.c.account_id == _ACCOUNT)
_ROLE = select(club_members.c.role).where(*_THIS_MEMBER)
_MEMBERS = (
    select(*_PERSON, *club_members.c["joined_at", "role"])
    .join_from(club_members, accounts)
    .where(_IN_CLUB)
    .order_by(club_members.c.joined_at, accounts.c.id)
)
_OF_ACCOUNT = (
    select(clubs, *club_members.c["role", "joined_at"])
    .join_from(club_members, clubs)
    .where(club_members.c.account_id == _ACCOUNT)
)
_ADD_MEMBER = insert(club_members)
_SET_ROLE = update(club_members).where(*_THIS_MEMBER)
_REMOVE_MEMBER = delete(club_members).where(*_THIS_MEMBER)

_AT_ITS_DOOR, _IS_ASKING = club_applicants.c.club_id == _CLUB, club_applicants.c.asked_at.is_not(None)
_THIS_APPLICANT = (_AT_ITS_DOOR, club_applicants.c.account_id == _ACCOUNT)
_APPLICANTS = (
    select(*_PERSON, club_applicants.c.asked_at).join_from(club_applicants, accounts).where(_AT_ITS_DOOR, _IS_ASKING)
)
_APPLICATIONS = select(*club_applicants.c["club_id", "asked_at"]).where(club_applicants.c.account_id == _ACCOUNT)
_ADD_APPLICANT = insert(club_applicants)
_REMOVE_APPLICANT = delete(club_applicants).where(*_THIS_APPLICANT)
_FORGET_REMOVALS = delete(club_applicants).where(_AT_ITS_DOOR, ~_IS_ASKING)
_COUNTS = select(
    *(
        select(func.count()).where(*where).scalar_subquery()
        for where in ([_IN_CLUB], [_IN_CLUB, club_members.c.role == PUPIL], [_AT_ITS_DOOR, _IS_ASKING])
    )
)


def belongs(account: ColumnElement[str], club: ColumnElement[str]) -> ColumnElement[bool]:
    """For another query."""
    row = club_members.alias()
    return exists().where(row.c.club_id == club, row.c.account_id == account).correlate_except(row)


_SHARE_A_CLUB = select(
    exists().where(
        club_members.c.account_id == _ACCOUNT, belongs(bindparam("other", type_=Text), club_members.c.club_id)
    )
)


def by_id(db: Sql, club: str) -> Club | None:
    """In a write, with its lock."""
    if db.writing and db.note_lock(LOCK_RANK, club):
        db.lock(_LOCK, club=club)
    return db.first(Club, _BY_ID, club=club)


def by_code(db: Sql, code: str) -> Club | None:
    return db.first(Club, _BY_CODE, code=code)


def all_open(db: Sql) -> list[Club]:
    return [Club(*row) for row in db.rows(_OPEN)]


def add(db: Sql, club: Club) -> None:
    db.run(_ADD, **club._asdict())


def change(db: Sql, club: str, **columns: object) -> None:
    db.run(_CHANGE, club=club, **columns)


def empty(db: Sql, club: str) -> None:
    for statement in _EMPTY:
        db.run(statement, club=club)


def remove(db: Sql, club: str) -> None:
    db.run(_REMOVE, club=club)


def counts(db: Sql, club: str) -> Counts:
    return Counts(*db.rows(_COUNTS, club=club)[0])


def role_of(db: Sql, club: str, account: str) -> str | None:
    role: str | None = db.value(_ROLE, club=club, account=account)
    return role


def members(db: Sql, club: str) -> list[Member]:
    """Whoever has belonged to it longest comes first."""
    return [Member(*row) for row in db.rows(_MEMBERS, club=club)]


def of_account(db: Sql, account: str) -> list[tuple[Club, str, int]]:
    """Each with the account's role, and when it joined. In the order in which they are locked."""
    return sorted((Club(*club), role, since) for *club, role, since in db.rows(_OF_ACCOUNT, account=account))


def share_a_club(db: Sql, account: str, other: str) -> bool:
    return bool(db.value(_SHARE_A_CLUB, account=account, other=other))


def add_member(db: Sql, club: str, account: str, role: str, now: int) -> None:
    db.run(_REMOVE_APPLICANT, club=club, account=account)
    db.run(_ADD_MEMBER, club_id=club, account_id=account, role=role, joined_at=now)


def set_role(db: Sql, club: str, account: str, role: str) -> None:
    db.run(_SET_ROLE, club=club, account=account, role=role)


def remove_member(db: Sql, club: str, account: str) -> None:
    db.run(_REMOVE_MEMBER, club=club, account=account)


def applicants(db: Sql, club: str) -> list[Member]:
    return [Member(*row) for row in db.rows(_APPLICANTS, club=club)]


def applications(db: Sql, account: str) -> dict[str, int | None]:
    """By the clubs that must admit it, when it asked, if it is asking."""
    return {row[0]: row[1] for row in db.rows(_APPLICATIONS, account=account)}


def keep_waiting(db: Sql, club: str, account: str, asked_at: int | None) -> None:
    db.run(_REMOVE_APPLICANT, club=club, account=account)
    db.run(_ADD_APPLICANT, club_id=club, account_id=account, asked_at=asked_at)


def forget_removals(db: Sql, club: str) -> None:
    db.run(_FORGET_REMOVALS, club=club)
