from functools import partial

from flask_smorest import Blueprint

from mucki.api.operation import Call, Operation
from mucki.api.schemas import accounts as schemas
from mucki.api.schemas.base import EMPTY
from mucki.api.schemas.queries import ShortListQuery
from mucki.match.model import Json
from mucki.usecases import accounts, sessions

blueprint = Blueprint("sessions", __name__, url_prefix="/v1", description="Getting in from any device or app.")

Route = partial(Operation, blueprint, scope="account")


@Route(
    "POST",
    "/sessions",
    schemas.Session,
    scope=None,
    body=schemas.SignIn(),
    status=201,
    rate="sign-ins",
    takes_code=True,
    errors=["unauthenticated"],
)
def sign_in(call: Call) -> Json:
    """Sign in

    Gives a new token. A recovery code works again and again, and gives the scope `account`. A link code works once,
    and gives the scope that it was made with.
    """
    if "link_code" in call.body:
        return sessions.redeem_link_code(call.services, call.body["link_code"], call.body["name"])
    return sessions.sign_in(call.services, call.body["recovery_code"], call.body["name"])


@Route("POST", "/me/recovery-code", schemas.RecoveryCode, body=EMPTY, status=201)
def replace_recovery_code(call: Call) -> Json:
    """Replace my recovery code

    The old code stops working. Tokens are not affected.
    """
    return {"recovery_code": accounts.replace_recovery_code(call.services, call.account.id)}


@Route("POST", "/me/link-codes", schemas.LinkCode, body=schemas.Grant(), status=201, rate="link codes")
def create_link_code(call: Call) -> Json:
    """Make a link code

    A short code, good once and for ten minutes, with which another device or a third party's app signs in.
    """
    return sessions.create_link_code(call.services, call.account.id, call.body["name"], call.body["scope"])


@Route("POST", "/me/tokens", schemas.NewToken, body=schemas.Grant(), status=201, errors=["limit_reached"])
def create_token(call: Call) -> Json:
    """Make a token

    For a script or a bot. It lasts until it is revoked.
    """
    return sessions.create_token(call.services, call.account.id, call.body["name"], call.body["scope"])


@Route("GET", "/me/tokens", schemas.TokenPage, query=ShortListQuery())
def list_tokens(call: Call) -> Json:
    """List my tokens

    In the order of their ids, and without the tokens themselves.
    """
    return call.page(sessions.list_tokens(call.services, call.account))


@Route("PATCH", "/me/tokens/<token_id>", body=schemas.Rename(), status=204, errors=["not_found"])
def rename_token(call: Call, token_id: str) -> None:
    """Name a token

    The id `current` stands for the token of this request.
    """
    sessions.rename_token(call.services, call.account, token_id, call.body["name"])


@Route("DELETE", "/me/tokens/<token_id>", scope="read", status=204, errors=["not_found", "insufficient_scope"])
def revoke_token(call: Call, token_id: str) -> None:
    """Revoke a token

    Its streams end. The id `current` signs out, with any scope; another token needs the scope `account`.
    """
    sessions.revoke_token(call.services, call.account, token_id)
