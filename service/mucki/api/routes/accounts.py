from flask_smorest import Blueprint

from mucki.api.operation import Call, Operation
from mucki.api.schemas import accounts as schemas
from mucki.match.model import Json
from mucki.usecases import accounts

blueprint = Blueprint("accounts", __name__, url_prefix="/v1", description="Signing up, and signing in again.")


@Operation(
    blueprint,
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


@Operation(
    blueprint,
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
    """Sign in on another device

    Gives a new token for a recovery code. The code works again and again.
    """
    return accounts.sign_in(call.services, call.body["recovery_code"])


@Operation(blueprint, "GET", "/me", schemas.Account)
def get_me(call: Call) -> Json:
    """Read my account

    The account that the token belongs to, without any secret.
    """
    return accounts.describe(call.account)
