from marshmallow import fields

from mucki.base.http.fields import Choice, Name, RequestSchema, ResponseSchema, Text, doc, member_of, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import example_page, page_of
from mucki.features.clubs.queries import LEADER, MEMBER
from mucki.features.feed.schemas import News

EXAMPLE_CLUB, EXAMPLE_CODE = "m1c6hfrd9k4t7w2b5xq8", "W2B5-XQ8M-1C6H"
_ROLE = "`leader`, `member` or `pupil`."
_NEWS = {
    "club_applicant": "To its leaders: somebody waits to be admitted.",
    "club_admitted": "A leader has admitted the account.",
    "club_refused": "A leader has refused the account's application.",
    "club_removed": "A leader has removed the account.",
    "club_leader": "The account has become a leader.",
    "club_member": "The account was a leader or a pupil, and is now an ordinary member.",
    "club_closed": "The club is gone. Its applicants are told too.",
}


class ClubName(RequestSchema):
    name = Name(required=True, metadata=doc("In any script. Only its members see it."))


class NewClub(ClubName):
    founder_code = Text(100, 0, load_default=None, metadata=doc("Needed where the operator has set one."))


class ClubCode(RequestSchema):
    code = Text(100, required=True, metadata=doc("Case and dashes do not matter."))


class NewRole(RequestSchema):
    role = Choice((LEADER, MEMBER), required=True)


class Club(ResponseSchema):
    id = fields.String(required=True)
    name = required(fields.String, "Text that a user wrote: escape it.")
    code = required(fields.String, "Shown only to a leader's token with the scope `account`.", null=True)
    role = required(fields.String, f"The caller's: {_ROLE}")
    members = required(fields.Integer, "How many it has, with its leaders and pupils.")
    pupils = fields.Integer(required=True)
    applicants = required(fields.Integer, "How many wait to be admitted. Shown only to a leader.", null=True)
    created_at = fields.DateTime(required=True)


class Application(ResponseSchema):
    id = required(fields.String, "The club's.")
    role = required(fields.String, "`applicant`")
    since = fields.DateTime(required=True)


class Member(ResponseSchema):
    id = required(fields.String, "The account's.")
    name = required(fields.String, "Text that a user wrote: escape it.")
    bot = required(fields.Boolean, "It is a bot account. Mark it.")
    role = required(fields.String, f"{_ROLE} Among the applicants, `applicant`.")
    since = fields.DateTime(required=True)


class OwnClub(ResponseSchema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = required(fields.String, _ROLE)
    since = fields.DateTime(required=True)


def _applications() -> fields.List[fields.Nested]:
    return fields.List(fields.Nested(Application), required=True, metadata=doc("Where it waits to be admitted."))


ClubPage, MemberPage = page_of("ClubPage", Club, applications=_applications()), page_of("MemberPage", Member)


def describe(additions: Additions) -> None:
    named = {"id": EXAMPLE_CLUB, "name": "Class 4b", "role": LEADER}
    club = {**named, "code": EXAMPLE_CODE, "members": 25, "pupils": 24, "applicants": 0, "created_at": EXAMPLE_TIME}
    member = {"id": EXAMPLE_IDS[1], "name": "Bo", "bot": False, "role": MEMBER, "since": EXAMPLE_TIME}
    additions.examples |= {
        "ClubName": {"name": "Class 5b"},
        "NewClub": {"name": "Class 4b"},
        "ClubCode": {"code": EXAMPLE_CODE},
        "NewRole": {"role": LEADER},
        "Club": club,
        "Application": {"id": EXAMPLE_CLUB, "role": "applicant", "since": EXAMPLE_TIME},
        "ClubPage": example_page(club) | {"applications": []},
        "MemberPage": example_page(member),
    }
    additions.more_members["FeedItem"] |= {
        kind: member_of(News, kind, "News", description, club=required(fields.String, "The club's id."))
        for kind, description in _NEWS.items()
    }
    own = fields.List(fields.Nested(OwnClub), required=True)
    additions.extend("Export", clubs=(own, [named | {"since": EXAMPLE_TIME}]), applications=(_applications(), []))
