import re
from functools import partial

from flask import Response

from mucki.base.context import Context
from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.inputs import TableFile
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.origins import is_local, network_origins, own_origin
from mucki.base.http.problems import LIMIT_REACHED
from mucki.base.http.responses import json_response
from mucki.features.accounts import service as accounts
from mucki.features.accounts.deleting import delete_account
from mucki.features.accounts.export import on_behalf_of
from mucki.features.accounts.routes import SIGN_UPS, export_answer
from mucki.features.accounts.schemas import Export
from mucki.features.clubs import access
from mucki.features.clubs.access import AS_LEADER
from mucki.features.clubs.queries import Club
from mucki.features.clubs.routes import CLUBS
from mucki.features.idempotency.service import Made
from mucki.features.pupils import preparing, schemas, service
from mucki.features.pupils.matching import Child, Pupil
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(CLUBS, "/v1/clubs/<club_id>")
AsLeader = partial(Operation, ROUTES, scope="account", access=AS_LEADER)

# Enough for every pupil of a club.
_CARE = Rate(Words("changes to pupils"), 500)
# So that a full roster still fits after its teachers' own sign-ups.
_OVERDRAFT = 20


@AsLeader(
    "POST",
    "/pupils",
    schemas.Pupils,
    query=schemas.RosterQuery(),
    body=schemas.NewPupils(),
    file=TableFile("roster", schemas.EXAMPLE_FILE),
    prepare=preparing.read_class_list,
    in_a_write=False,
    status=201,
    other_statuses={200: "With `preview`."},
    other_response=schemas.RosterPreview,
    idempotent=True,
    redact=lambda body: {"entries": body["roster"].entries},
    keyed_query=["shorten", "new", "existing"],
    wrong_code=[accounts.BAD_SIGNUP_CODE],
    errors=[LIMIT_REACHED, service.UNCLEAR],
)
def add_pupils(call: Call, club: Club) -> Response:
    """Make pupils

    For a leader: up to 200, and all or none. Send JSON, a CSV file of up to 256 KiB, or an `.xlsx` or `.ods` workbook
    of up to 1 MiB that unpacks to at most 8 MiB. If no choice of sheet, columns and rows is safe, the 422 has the
    table. A child whose name the club has in full is skipped. If only a shortened name matches, the response is 409
    until the row is in `new` or `existing`. No two pupils get the same name.

    Each pupil counts as a sign-up. Where sign-up needs a code, send JSON, such as a preview's names. A repeat of the
    `Idempotency-Key` gets new codes, and the first stop working.
    """
    roster, limits = call.body["roster"], call.limits

    def count(number: int) -> None:
        assert limits is not None
        limits.count(SIGN_UPS, None, call.environ, number, min(number - 1, _OVERDRAFT))

    def create(compared_with: list[Pupil], children: list[Child], ctx: Context) -> Made | None:
        locked = access.led_by(ctx.db, club.id, call.caller.id)
        accounts.check_signup_code(ctx, call.body["signup_code"])
        is_current = service.pupils_of(ctx, locked) == compared_with
        return service.create(ctx, call.caller, call.key, locked, children, count) if is_current else None

    # The comparison can take too long for a write. So it is repeated if the club's pupils have changed meanwhile.
    while True:
        pupils = service.pupils_of(call.ctx, club)
        children = preparing.children_of(call.ctx, roster, pupils, call.query)
        if call.query["preview"]:
            return json_response(preparing.describe_preview(roster, children))
        if made := call.ctx.write(partial(create, pupils, children), club.id):
            return made.answer()


@AsLeader(
    "POST",
    "/cards",
    schemas.PupilCards,
    body=schemas.CardCodes(),
    in_a_write=False,
    rate=Rate(Words("sheets of cards"), 30),
)
def make_cards(call: Call, club: Club) -> Json:
    """Make cards to print

    For a leader: a link and a QR code for each code that signs one of the club's pupils in. Any other is left out. The
    server keeps no code, so send those that it has just given. A card has no link if that would lead to an address
    such as 127.0.0.1, which works on no other device.
    """
    origin = call.body["address"] or own_origin(call.environ, call.ctx.settings)
    usable = None if is_local(origin) else origin
    return {
        "items": service.cards(call.ctx, call.caller.id, club, call.body["recovery_codes"], usable),
        "network_addresses": [] if usable else network_origins(call.ctx.settings),
    }


@AsLeader("PATCH", "/pupils/<account>", body=schemas.PupilName(), status=204, rate=_CARE, errors=[service.NAME_TAKEN])
def rename_pupil(call: Call, club: Club, account: str) -> None:
    """Rename a pupil

    For a leader. No other pupil of the club may have the new name. The old name stays only in a report of it.
    """
    service.rename(call.ctx, club, service.pupil_in(call.ctx, club, account), call.body["name"])


@AsLeader("POST", "/pupils/<account>/code", schemas.Pupil, body=EMPTY, status=201, rate=_CARE)
def replace_pupil_code(call: Call, club: Club, account: str) -> Json:
    """Give a pupil a new code

    For a leader. The old code stops working, and all the pupil's devices are signed out.
    """
    return service.issue_code(call.ctx, service.pupil_in(call.ctx, club, account))


@AsLeader("GET", "/pupils/<account>/export", Export, streamed=True, rate=Rate(Words("exports"), 60))
def export_pupil(call: Call, club: Club, account: str) -> Response:
    """Export all of a pupil's data

    For a leader. It is what the pupil's own export holds. The file is named after the pupil.
    """
    pupil = service.pupil_in(call.ctx, club, account)
    words = "-".join(re.findall(r"\w+", pupil.name))
    return export_answer(call, on_behalf_of(pupil), f"mucki-{words or pupil.id}.json")


@AsLeader("POST", "/pupils/<account>/release", body=EMPTY, status=204)
def release_pupil(call: Call, club: Club, account: str) -> None:
    """Release a pupil as an ordinary account

    For a leader, and for good. It stays a member and keeps its games. Its devices are signed out, and its code holds.
    """
    service.release(call.ctx, club, service.pupil_in(call.ctx, club, account))


@AsLeader("DELETE", "/pupils/<account>", status=204)
def delete_pupil(call: Call, club: Club, account: str) -> None:
    """Delete a pupil

    For a leader. It is as `DELETE /v1/me`: their places in games and tournaments stay, without a name.
    """
    delete_account(call.ctx, service.pupil_in(call.ctx, club, account).id)
