from functools import partial
from urllib.parse import quote

from flask import Response

from mucki.base.http.call import Call, Caller
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.responses import JSON
from mucki.features.accounts import deleting, export, hooks, schemas, service
from mucki.jsontext import Json
from mucki.words import Words

ACCOUNTS = Tag("accounts", "Signing up, and looking after an account.")
ROUTES = Routes(ACCOUNTS)
Route = partial(Operation, ROUTES)

SIGN_UPS = Rate(Words("sign-ups"), 200, seconds=600)
EXPORTS = Rate(Words("exports"), 10)
# For whatever a player can put into the others' feeds without an event.
TELLING_OTHERS = Rate(Words("renames, new invites and vacations"), 60)


@Route(
    "POST",
    "/accounts",
    schemas.NewAccount,
    scope=None,
    body=schemas.SignUp(),
    status=201,
    rate=SIGN_UPS,
    wrong_code=[service.BAD_SIGNUP_CODE],
)
def sign_up(call: Call) -> Json:
    """Sign up

    A name is all that it takes. Keep the recovery code: there is no password, and the code is shown only once.
    """
    return service.sign_up(call.ctx, **call.body)


@Route("GET", "/me", schemas.Account, watchable=True)
def get_me(call: Call) -> Json:
    """Read my account

    The account that the token belongs to, without any secret.
    """
    return service.describe(call.ctx, call.caller)


@Route("DELETE", "/me", scope="account", status=204, errors=[hooks.LAST_LEADER])
def delete_me(call: Call) -> None:
    """Delete my account

    Its running games are resigned and its waiting ones left. Its seats stay in the others' games, without a name.
    The last leader of a club with pupils must first make another leader, or close the club.
    """
    deleting.delete_account(call.ctx, call.caller.id)


@Route("GET", "/me/export", schemas.Export, scope="account", rate=EXPORTS, streamed=True)
def export_me(call: Call) -> Response:
    """Export all my data

    The account, its tokens, authorizations, shares, webhooks and push subscriptions without their secrets, its feed,
    its opponents, blocks, ratings, clubs, tournaments and reports, every game with its events, and what it said on
    sitting down at a game that has not begun.
    """
    return export_answer(call, call.caller)


def export_answer(call: Call, whose: Caller, file_name: str = "mucki-export.json") -> Response:
    encoded = quote(file_name, safe="")
    named = f'filename="{file_name}"' if encoded == file_name else f"filename*=UTF-8''{encoded}"
    headers = {"Content-Disposition": f"attachment; {named}"}
    return Response(export.export(call.ctx, whose), headers=headers, content_type=JSON)
