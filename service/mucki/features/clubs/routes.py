from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import ShortListQuery, page_of_short_list
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND
from mucki.base.http.responses import created_response, json_response
from mucki.features.accounts.hooks import LAST_LEADER
from mucki.features.clubs import access, games, leaving, queries, schemas, service
from mucki.features.clubs.access import AS_LEADER, AS_MEMBER, AS_MEMBER_OR_APPLICANT, Membership
from mucki.features.clubs.queries import APPLICANT, LEADER, Club
from mucki.features.clubs.service import BAD_FOUNDER_CODE, STILL_A_PUPIL
from mucki.features.games.answers import show_page
from mucki.features.games.problems import RATED_GAME
from mucki.features.games.schemas.games import GamePage
from mucki.features.games.schemas.query_strings import GamePageQuery
from mucki.features.idempotency import service as idempotency
from mucki.jsontext import Json
from mucki.match.model import STATUSES
from mucki.words import Words

CLUBS = Tag("clubs", "Families, classes and clubs, and the pupils that their leaders look after.")
ROUTES = Routes(CLUBS)
Route = partial(Operation, ROUTES, scope="account")
AsLeader = partial(Route, access=AS_LEADER)

_CHANGES = Rate(Words("new clubs and memberships"), 60)


def _show(call: Call, club: Club, role: str) -> Json:
    call.holds_code |= service.sees_code(call.caller, role)
    return service.describe(call.ctx, call.caller, club, role)


@Route(
    "POST",
    "/clubs",
    schemas.Club,
    for_pupils=False,
    body=schemas.NewClub(),
    status=201,
    idempotent=True,
    redact=lambda body: body | {"founder_code": None},
    rate=_CHANGES,
    wrong_code=[BAD_FOUNDER_CODE],
    errors=[NOT_FOUND, LIMIT_REACHED],
)
def found_club(call: Call) -> Response:
    """Found a club

    The caller is its leader. Others join by its `code`.
    """
    ctx, account = call.ctx, call.caller.id
    found = partial(service.found, ctx, account, **call.body)
    club_id, replayed = idempotency.once_by_id(ctx, account, call.key, "club", found)
    club = next((each for each in queries.of_account(ctx.db, account) if each[0].id == club_id), None)
    if club is None:
        raise access.no_such_club()
    return created_response(_show(call, *club[:2]), replayed=replayed)


@Route(
    "POST",
    "/clubs/join",
    schemas.Club,
    for_pupils=False,
    body=schemas.ClubCode(),
    other_statuses={202: "A leader must admit the caller, who sees nothing of the club until then."},
    other_response=schemas.Application,
    rate=_CHANGES,
    wrong_code=[NOT_FOUND],
    errors=[LIMIT_REACHED],
)
def join_club(call: Call) -> Json | Response:
    """Join a club

    Its members then know the caller, and can watch the games that the caller plays with them. A leader must admit the
    caller if the club has pupils, or has removed the caller since its code was last replaced. A repeat changes nothing.
    """
    club, role = service.join(call.ctx, call.caller.id, call.body["code"])
    if role != APPLICANT:
        return _show(call, club, role)
    asked = service.list_applications(call.ctx, call.caller.id)
    return json_response(next(each for each in asked if each["id"] == club.id), 202)


@Route("GET", "/me/clubs", schemas.ClubPage, scope="read", query=ShortListQuery(), watchable=True)
def list_my_clubs(call: Call) -> Json:
    """List my clubs

    In the order of their ids.
    """
    clubs = [_show(call, club, role) for club, role, _ in queries.of_account(call.ctx.db, call.caller.id)]
    return page_of_short_list(clubs, call.query) | {"applications": service.list_applications(call.ctx, call.caller.id)}


@Route("GET", "/clubs/<club_id>", schemas.Club, scope="read", access=AS_MEMBER, watchable=True)
def get_club(call: Call, membership: Membership) -> Json:
    """Read a club

    Only its members find it.
    """
    return _show(call, *membership)


@AsLeader("PATCH", "/clubs/<club_id>", schemas.Club, body=schemas.ClubName())
def rename_club(call: Call, club: Club) -> Json:
    """Rename a club

    For a leader.
    """
    return _show(call, service.rename(call.ctx, club, call.body["name"]), LEADER)


@AsLeader("DELETE", "/clubs/<club_id>", status=204, in_a_write=False, errors=[RATED_GAME])
def close_club(call: Call, club: Club) -> None:
    """Close a club

    For a leader. Its pupils' accounts and its tournaments are deleted, so first release the pupils who should stay.
    """
    leader = call.caller.id
    call.ctx.write(lambda ctx: leaving.close_as_leader(ctx, access.led_by(ctx.db, club.id, leader), leader), club.id)
    leaving.clear_away(call.ctx, club.id)


@AsLeader("POST", "/clubs/<club_id>/code", schemas.Club, body=EMPTY)
def replace_club_code(call: Call, club: Club) -> Json:
    """Replace a club's code

    For a leader. The old code stops working. Members and applicants stay.
    """
    return _show(call, service.replace_code(call.ctx, club), LEADER)


@Route(
    "POST",
    "/clubs/<club_id>/leave",
    for_pupils=False,
    access=AS_MEMBER_OR_APPLICANT,
    body=EMPTY,
    status=204,
    errors=[LAST_LEADER],
)
def leave_club(call: Call, membership: Membership) -> None:
    """Leave a club

    The caller withdraws from its tournaments, and resigns the games with its pupils. It also withdraws an application.
    """
    leaving.leave(call.ctx, membership.club, call.caller.id, membership.role)


@Route("GET", "/clubs/<club_id>/members", schemas.MemberPage, access=AS_MEMBER, query=ShortListQuery(), watchable=True)
def list_members(call: Call, membership: Membership) -> Json:
    """List a club's members

    With its leaders and pupils, in the order of their ids.
    """
    found = queries.members(call.ctx.db, membership.club.id)
    return page_of_short_list([*map(service.describe_member, found)], call.query)


@AsLeader("GET", "/clubs/<club_id>/applicants", schemas.MemberPage, query=ShortListQuery(), watchable=True)
def list_applicants(call: Call, club: Club) -> Json:
    """List who waits to be admitted

    For a leader, in the order of their ids. Give one a role to admit them, or remove them to say no.
    """
    return page_of_short_list([*map(service.describe_member, queries.applicants(call.ctx.db, club.id))], call.query)


OfMember = partial(AsLeader, path="/clubs/<club_id>/members/<account>", status=204)


@OfMember(
    "PUT",
    body=schemas.NewRole(),
    rate=Rate(Words("changes of roles"), 200),
    errors=[LAST_LEADER, STILL_A_PUPIL, LIMIT_REACHED],
)
def give_role(call: Call, club: Club, account: str) -> None:
    """Admit an applicant, or change a member's role

    For a leader. Every leader may do all that the founder may, and looks after the pupils.
    """
    service.give_role(call.ctx, club, account, call.body["role"])


@OfMember("DELETE", errors=[LAST_LEADER, STILL_A_PUPIL, RATED_GAME])
def remove_member(call: Call, club: Club, account: str) -> None:
    """Remove a member, or refuse an applicant

    For a leader. It is as if they had left, and with the same code they need admitting.
    """
    leaving.remove(call.ctx, club, account, call.caller.id)


@Route("GET", "/clubs/<club_id>/games", GamePage, scope="read", access=AS_MEMBER, query=GamePageQuery(), watchable=True)
def list_club_games(call: Call, membership: Membership) -> Json:
    """List a club's games

    Newest first: those that began among its members, and those of a pupil against house bots. Every member can watch
    them. One without a pupil is taken out when one of its players leaves the club.
    """
    statuses, after, limit = call.query.get("status", STATUSES), call.query.get("after"), call.query["limit"]
    return show_page(call, games.list_games(call.ctx, membership.club.id, statuses, after, limit + 1), limit)
