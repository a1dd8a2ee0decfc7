from functools import partial

from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import ShortListQuery, page_of_short_list
from mucki.base.http.problems import LIMIT_REACHED, SUSPENDED, UNAUTHENTICATED
from mucki.features.accounts import schemas, sessions
from mucki.features.accounts.access import OWN_TOKEN
from mucki.features.accounts.token_queries import Token
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(Tag("sessions", "Getting in from any device or app."))
Route = partial(Operation, ROUTES, scope="account")
# A pupil's only key is their card, and only a leader replaces it.
NewKey = partial(Route, "POST", status=201, for_pupils=False)

SIGN_INS = Rate(Words("sign-ins"), 300, seconds=600)


@Route(
    "POST",
    "/sessions",
    schemas.Session,
    scope=None,
    body=schemas.SignIn(),
    status=201,
    rate=SIGN_INS,
    wrong_code=[UNAUTHENTICATED],
    errors=[SUSPENDED],
)
def sign_in(call: Call) -> Json:
    """Sign in

    Gives a new token. A recovery code works again and again, and gives the scope `account`. A link code works once,
    and gives the scope that it was made with. A mail code works once, and gives the scope `account`.
    """
    if "mail_code" in call.body:
        return sessions.redeem_mail_code(call.ctx, call.body["mail_code"], call.body["name"])
    if "link_code" in call.body:
        return sessions.redeem_link_code(call.ctx, call.body["link_code"], call.body["name"])
    return sessions.sign_in(call.ctx, call.body["recovery_code"], call.body["name"])


@NewKey("/me/link-codes", schemas.LinkCode, body=schemas.Grant(), rate=Rate(Words("link codes"), 30))
def create_link_code(call: Call) -> Json:
    """Make a link code

    A short code, good once and for ten minutes, with which another device or a third party's app signs in.
    """
    return sessions.create_link_code(call.ctx, call.caller, call.body["name"], call.body["scope"])


@Route("DELETE", "/me/link-codes", status=204)
def revoke_link_codes(call: Call) -> None:
    """Revoke my link codes

    The unused link codes that this token has made stop working. A device that has already used one stays signed in.
    """
    sessions.revoke_link_codes(call.ctx, call.caller)


@NewKey("/me/tokens", schemas.NewToken, body=schemas.Grant(), errors=[LIMIT_REACHED])
def create_token(call: Call) -> Json:
    """Make a token

    For a script or a bot. It lasts until it is revoked.
    """
    return sessions.create_token(call.ctx, call.caller, call.body["name"], call.body["scope"])


@Route("GET", "/me/tokens", schemas.TokenPage, query=ShortListQuery(), watchable=True)
def list_tokens(call: Call) -> Json:
    """List my tokens

    In the order of their ids, and without the tokens themselves.
    """
    return page_of_short_list(sessions.list_tokens(call.ctx, call.caller), call.query)


@Route("PATCH", "/me/tokens/<token_id>", body=schemas.Rename(), status=204, access=OWN_TOKEN)
def rename_token(call: Call, token: Token) -> None:
    """Name a token

    The id `current` stands for the token of this request.
    """
    sessions.rename_token(call.ctx, token, call.body["name"])


@Route("DELETE", "/me/tokens/<token_id>", scope="read", status=204, access=OWN_TOKEN)
def revoke_token(call: Call, token: Token) -> None:
    """Revoke a token

    Its streams end, its link codes stop working, and its push subscriptions are deleted. So are the webhooks and shares
    that it made, if its scope is `play`.
    The id `current` signs out, with any scope; another token needs the scope `account`.
    """
    sessions.revoke_token(call.ctx, token)
