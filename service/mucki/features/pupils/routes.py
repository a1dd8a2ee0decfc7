from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.inputs import CsvFile
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.origins import own_origin
from mucki.base.http.problems import LIMIT_REACHED
from mucki.base.http.responses import json_response
from mucki.features.accounts import service as accounts
from mucki.features.accounts.deleting import delete_account
from mucki.features.accounts.export import on_behalf_of
from mucki.features.accounts.routes import SIGN_UPS, export_answer
from mucki.features.accounts.schemas import Export
from mucki.features.clubs.access import AS_LEADER
from mucki.features.clubs.queries import Club
from mucki.features.clubs.routes import CLUBS
from mucki.features.players.renaming import rename_everywhere
from mucki.features.pupils import preparing, schemas, service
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
    file=CsvFile("roster", schemas.EXAMPLE_FILE),
    prepare=preparing.read_class_list,
    status=201,
    other_statuses={200: "With `preview`."},
    other_response=schemas.RosterPreview,
    idempotent=True,
    redact=lambda body: {"entries": body["roster"].entries},
    keyed_query=["shorten", "swap"],
    wrong_code=[accounts.BAD_SIGNUP_CODE],
    errors=[LIMIT_REACHED],
)
def add_pupils(call: Call, club: Club) -> Response:
    """Make pupils

    For a leader: up to 200, and all or none. A file of up to 256 KiB is sent as it is, in UTF-8, UTF-16 or
    Windows-1252. Each pupil counts as a sign-up. Where sign-up needs a code, send JSON, such as a preview's `names`.
    A repeat of the `Idempotency-Key` gets new codes, and the first stop working.
    """
    ctx, roster, names, limits = call.ctx, call.body["roster"], call.body["names"], call.limits
    if call.query["preview"]:
        return json_response({"items": [{"name": name} for name in names], "left_out": roster.left_out})
    accounts.check_signup_code(ctx, call.body["signup_code"])
    assert limits is not None
    count = partial(limits.count, SIGN_UPS, None, call.environ, len(names), min(len(names) - 1, _OVERDRAFT))
    return service.create(ctx, call.caller, call.key, club, names, count).answer()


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
    server keeps no code, so send those that it has just given.
    """
    origin = own_origin(call.environ, call.ctx.settings)
    return {"items": service.cards(call.ctx, call.caller.id, club, call.body["recovery_codes"], origin)}


@AsLeader("PATCH", "/pupils/<account>", body=schemas.PupilName(), status=204, rate=_CARE)
def rename_pupil(call: Call, club: Club, account: str) -> None:
    """Rename a pupil

    For a leader. The old name stays nowhere but in a report of it.
    """
    rename_everywhere(call.ctx, service.pupil_in(call.ctx, club, account).id, call.body["name"])


@AsLeader("POST", "/pupils/<account>/code", schemas.Pupil, body=EMPTY, status=201, rate=_CARE)
def replace_pupil_code(call: Call, club: Club, account: str) -> Json:
    """Give a pupil a new code

    For a leader. The old code stops working, and all the pupil's devices are signed out.
    """
    return service.issue_code(call.ctx, service.pupil_in(call.ctx, club, account))


@AsLeader("GET", "/pupils/<account>/export", Export, streamed=True, rate=Rate(Words("exports"), 60))
def export_pupil(call: Call, club: Club, account: str) -> Response:
    """Export all of a pupil's data

    For a leader. It is what the pupil's own export holds.
    """
    return export_answer(call, on_behalf_of(service.pupil_in(call.ctx, club, account)))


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
