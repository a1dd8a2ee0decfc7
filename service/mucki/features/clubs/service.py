"""Founding a club, getting into it, and leading it."""

from collections.abc import Iterable

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, ProblemType
from mucki.features.accounts import access as accounts
from mucki.features.accounts import decisions, word_list
from mucki.features.accounts import queries as account_queries
from mucki.features.accounts.hooks import LAST_LEADER
from mucki.features.clubs import news, queries
from mucki.features.clubs.access import Membership
from mucki.features.clubs.queries import APPLICANT, LEADER, MEMBER, PUPIL, Club, Member
from mucki.jsontext import Json
from mucki.match.times import rfc3339
from mucki.words import Words

# An application counts as a club of its account.
MAX_CLUBS, MAX_MEMBERS, MAX_APPLICANTS = 50, 500, 100

BAD_FOUNDER_CODE = ProblemType(403, "bad_founder_code", Words("The code for founding a club is missing or wrong"))
STILL_A_PUPIL = ProblemType(409, "still_a_pupil", Words("That member is a pupil"))


def found(ctx: Context, account: str, name: str, founder_code: str | None) -> str:
    """Gives its id."""
    if (wanted := ctx.settings.founder_code) and not codes.match(founder_code, wanted):
        raise BAD_FOUNDER_CODE(Words('Ask the operator for the code, and send it as "founder_code".'))
    word_list.check(ctx, name=name)
    accounts.lock(ctx, account)
    _check_room_for_club(ctx, account)
    club = Club(codes.new_id(), name, codes.new_code(codes.CLUB_LENGTH), ctx.now())
    queries.add(ctx.db, club)
    queries.add_member(ctx.db, club.id, account, LEADER, club.created_at)
    return club.id


def join(ctx: Context, account: str, code: str) -> Membership:
    db, code = ctx.db, codes.canonical(code)
    club = (unlocked := queries.by_code(db, code)) and queries.by_id(db, unlocked.id)
    if not (club and club.code == code):
        raise NOT_FOUND(Words("No club has that code. Check it for a typo, and ask a leader whether it is the latest."))
    applications = queries.applications(db, account)
    if role := queries.role_of(db, club.id, account) or (APPLICANT if applications.get(club.id) else None):
        return Membership(club, role)
    counts, leaders = queries.counts(db, club.id), leaders_of(ctx, club)
    accounts.lock(ctx, account, *leaders)
    _check_room_for_club(ctx, account)
    if not (counts.pupils or club.id in applications):
        check_room_in(ctx, club, 1)
        queries.add_member(db, club.id, account, MEMBER, ctx.now())
        return Membership(club, MEMBER)
    if counts.applicants >= MAX_APPLICANTS:
        raise LIMIT_REACHED(Words("Too many are waiting to join that club. Ask one of its leaders."))
    queries.keep_waiting(db, club.id, account, ctx.now())
    news.tell(ctx, club.id, leaders, "club_applicant")
    return Membership(club, APPLICANT)


def rename(ctx: Context, club: Club, name: str) -> Club:
    word_list.check(ctx, name=name)
    queries.change(ctx.db, club.id, name=name)
    decisions.note(ctx, "renamed", club.id)
    return club._replace(name=name)


def replace_code(ctx: Context, club: Club) -> Club:
    """Whoever was removed needs no admitting then, as only a leader can have given them the new one."""
    club = club._replace(code=codes.new_code(codes.CLUB_LENGTH))
    queries.change(ctx.db, club.id, code=club.code)
    queries.forget_removals(ctx.db, club.id)
    decisions.note(ctx, "new code", club.id)
    return club


def give_role(ctx: Context, club: Club, account: str, role: str) -> None:
    """To an applicant, that is their admission."""
    account_queries.lock(ctx.db, account)
    had = role_for_a_leader(ctx, club, account)
    if had == APPLICANT:
        check_room_in(ctx, club, 1)
        queries.add_member(ctx.db, club.id, account, role, ctx.now())
        news.tell(ctx, club.id, [account], "club_admitted")
    elif had != role:
        check_not_last_leader(ctx, club, account)
        queries.set_role(ctx.db, club.id, account, role)
        decisions.note(ctx, "role", club.id, account)
        news.tell(ctx, club.id, [account], f"club_{role}")


def role_for_a_leader(ctx: Context, club: Club, account: str) -> str:
    """Of somebody whom a leader may admit, promote or remove."""
    role = queries.role_of(ctx.db, club.id, account)
    if role == PUPIL:
        raise STILL_A_PUPIL(Words("Release the pupil as an ordinary account first, or delete them."))
    if not (role or queries.applications(ctx.db, account).get(club.id)):
        raise NOT_FOUND(Words("The club has no member or applicant with that id."))
    return role or APPLICANT


def leaders_of(ctx: Context, club: Club) -> list[str]:
    return [member.id for member in queries.members(ctx.db, club.id) if member.role == LEADER]


def is_last_leader(ctx: Context, club: Club, account: str) -> bool:
    """Another who is suspended does not count."""
    leaders = [each for each in queries.members(ctx.db, club.id) if each.role == LEADER]
    return [each.id for each in leaders if each.id == account or not each.suspended] == [account]


def check_not_last_leader(ctx: Context, club: Club, account: str) -> None:
    if is_last_leader(ctx, club, account):
        detail = Words("{club} has no other leader. Make another member a leader first, or close the club.")
        raise LAST_LEADER(detail.format(club=club.name))


def check_room_in(ctx: Context, club: Club, newcomers: int) -> None:
    if queries.counts(ctx.db, club.id).members + newcomers > MAX_MEMBERS:
        detail = Words("A club has {most} members at most, with its pupils. Remove some, or found another.")
        raise LIMIT_REACHED(detail.format(most=MAX_MEMBERS))


def _check_room_for_club(ctx: Context, account: str) -> None:
    if len(queries.of_account(ctx.db, account)) + len(list_applications(ctx, account)) >= MAX_CLUBS:
        raise LIMIT_REACHED(Words("You belong to {most} clubs. Leave one first.").format(most=MAX_CLUBS))


def sees_code(caller: Caller, role: str) -> bool:
    return role == LEADER and caller.may("account")


def describe(ctx: Context, caller: Caller, club: Club, role: str) -> Json:
    counts = queries.counts(ctx.db, club.id)
    return {
        "id": club.id,
        "name": club.name,
        "code": club.code if sees_code(caller, role) else None,
        "role": role,
        "members": counts.members,
        "pupils": counts.pupils,
        "applicants": counts.applicants if role == LEADER else None,
        "created_at": rfc3339(club.created_at),
    }


def describe_member(member: Member) -> Json:
    named = {"id": member.id, "name": member.name, "bot": member.bot}
    return {**named, "role": member.role, "since": rfc3339(member.since)}


def list_applications(ctx: Context, account: str) -> list[Json]:
    asked = sorted(queries.applications(ctx.db, account).items())
    return [{"id": club, "role": APPLICANT, "since": rfc3339(asked_at)} for club, asked_at in asked if asked_at]


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    joined = [
        {"id": club.id, "name": club.name, "role": role, "since": rfc3339(since)}
        for club, role, since in queries.of_account(ctx.db, caller.id)
    ]
    return {"clubs": joined, "applications": list_applications(ctx, caller.id)}
