from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from mucki.base.http.call import Call
from mucki.base.http.fields import Id, RequestSchema, ResponseSchema, doc, required
from mucki.base.http.limits import Rate
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND
from mucki.features.moderation import reports
from mucki.features.moderation.reports import KINDS
from mucki.features.ratings.routes import OPPONENTS
from mucki.words import Words

ROUTES = Routes(OPPONENTS)


class NewReport(RequestSchema):
    """Give one of `account`, `club` and `tournament`."""

    account = Id()
    game = Id(metadata=doc("With `account`: the game in which it has a seat of that name."))
    club = Id()
    tournament = Id()

    @validates_schema
    def check_one(self, data: dict[str, Any], **_: Any) -> None:
        if len(data.keys() & KINDS) != 1 or ("game" in data and "account" not in data):
            raise ValidationError(
                Words("Send one of account, club and tournament, and game only with account."), "account"
            )


class Report(ResponseSchema):
    kind = required(fields.String, "`account`, `club` or `tournament`.")
    id = fields.String(required=True)
    created_at = fields.DateTime(required=True)


@Operation(
    ROUTES,
    "POST",
    "/reports",
    scope="play",
    body=NewReport(),
    status=204,
    rate=Rate(Words("reports"), 20),
    errors=[NOT_FOUND, LIMIT_REACHED],
)
def report_name(call: Call) -> None:
    """Report a name

    The server's operator sees the name, and not who reported it. A repeat counts once. The answer is the same whether
    or not an account has that id.
    """
    (kind,) = call.body.keys() & KINDS
    reports.report(call.ctx, call.caller.id, kind, call.body[kind], call.body.get("game"))


def describe(additions: Additions) -> None:
    additions.examples["NewReport"] = {"account": EXAMPLE_IDS[1]}
    made = {"kind": "account", "id": EXAMPLE_IDS[1], "created_at": EXAMPLE_TIME}
    additions.extend(
        "Export", reports=(required(fields.List, "Those that it has made.", fields.Nested(Report)), [made])
    )
