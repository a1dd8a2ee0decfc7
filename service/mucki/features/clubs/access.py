"""Only its members see a club."""

from typing import NamedTuple

from mucki.base.db.transaction import Db
from mucki.base.http.call import Access, Call
from mucki.base.http.problems import NOT_FOUND, Problem, ProblemType
from mucki.features.clubs import queries
from mucki.features.clubs.queries import APPLICANT, LEADER, Club
from mucki.words import Words

NOT_A_LEADER = ProblemType(403, "not_a_leader", Words("Only a leader of the club may do this"))


class Membership(NamedTuple):
    club: Club
    role: str


def no_such_club() -> Problem:
    return NOT_FOUND(Words("You belong to no club with that id. GET /v1/me/clubs lists yours."))


def membership(db: Db, club_id: str, account: str) -> Membership:
    """In a write, with the club's lock."""
    club, role = queries.by_id(db, club_id), queries.role_of(db, club_id, account)
    if not (club and role):
        raise no_such_club()
    return Membership(club, role)


def led_by(db: Db, club_id: str, account: str) -> Club:
    club, role = membership(db, club_id, account)
    if role != LEADER:
        raise NOT_A_LEADER(Words("Ask one of the club's leaders to do that."))
    return club


def _member_or_applicant(call: Call, club_id: str) -> Membership:
    db, account = call.ctx.db, call.caller.id
    if (club := queries.by_id(db, club_id)) and queries.applications(db, account).get(club_id):
        return Membership(club, APPLICANT)
    return membership(db, club_id, account)


_ID = "The club's id."
AS_MEMBER = Access(lambda call, club_id: membership(call.ctx.db, club_id, call.caller.id), description=_ID)
AS_MEMBER_OR_APPLICANT = Access(_member_or_applicant, description=_ID)
AS_LEADER = Access(lambda call, club_id: led_by(call.ctx.db, club_id, call.caller.id), [NOT_A_LEADER], _ID)
