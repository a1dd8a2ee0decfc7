from functools import partial

from flask import Response
from flask_smorest import Blueprint

from mucki.api.answers import JSON
from mucki.api.operation import Call, Operation
from mucki.api.schemas import accounts as schemas
from mucki.api.schemas.base import EMPTY
from mucki.api.schemas.news import Export
from mucki.match.model import Json
from mucki.usecases import accounts, deadlines, exporting

blueprint = Blueprint("accounts", __name__, url_prefix="/v1", description="Signing up, and looking after an account.")

Route = partial(Operation, blueprint)


@Route(
    "POST",
    "/accounts",
    schemas.NewAccount,
    scope=None,
    body=schemas.SignUp(),
    status=201,
    rate="sign-ups",
    takes_code=True,
    errors=["bad_signup_code"],
)
def sign_up(call: Call) -> Json:
    """Sign up

    A name is all that it takes. Keep the recovery code: there is no password, and the code is shown only once.
    """
    return accounts.sign_up(call.services, call.body["name"], call.body["signup_code"])


@Route("GET", "/me", schemas.Account)
def get_me(call: Call) -> Json:
    """Read my account

    The account that the token belongs to, without any secret.
    """
    return accounts.describe(call.services, call.account)


@Route("PATCH", "/me", schemas.Account, scope="account", body=schemas.Rename())
def rename_me(call: Call) -> Json:
    """Rename my account

    The new name shows in all its games, except on seats that were given a name of their own.
    """
    accounts.rename(call.services, call.account.id, call.body["name"])
    return accounts.describe(call.services, call.account)


@Route("DELETE", "/me", scope="account", status=204)
def delete_me(call: Call) -> None:
    """Delete my account

    Its running games are resigned and its waiting ones left. Its seats stay in the others' games, without a name.
    """
    accounts.delete(call.services, call.account.id)


@Route("GET", "/me/results", schemas.Results)
def get_my_results(call: Call) -> Json:
    """Count my wins and losses

    Aborted games do not count, nor those in which the account had every seat.
    """
    return accounts.results(call.services, call.account.id)


@Route("PUT", "/me/vacation", schemas.Vacation, scope="play", body=EMPTY, rate="reactions and vacations")
def start_vacation(call: Call) -> Json:
    """Go on vacation

    Stops the account's clock in all its games with a day or more per turn. Each seat has 14 days, which run down for
    as long as the vacation lasts.
    """
    return deadlines.set_vacation(call.services, call.account.id, away=True)


@Route("DELETE", "/me/vacation", schemas.Vacation, scope="play", rate="reactions and vacations")
def end_vacation(call: Call) -> Json:
    """Come back from vacation

    The clocks go on with the time that they had left, and unused days are kept.
    """
    return deadlines.set_vacation(call.services, call.account.id, away=False)


@Route("GET", "/me/export", Export, scope="account", rate="exports")
def export_me(call: Call) -> Response:
    """Export all my data

    The account, its tokens and webhooks without their secrets, its feed, and every game with its events.
    """
    headers = {"Content-Disposition": 'attachment; filename="mucki-export.json"', "Cache-Control": "no-store"}
    return Response(exporting.export(call.services, call.account), headers=headers, content_type=JSON)
