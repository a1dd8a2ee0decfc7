from collections import Counter
from contextlib import suppress
from functools import partial
from importlib import import_module
from urllib.parse import parse_qsl, unquote_plus

import orjson
from flask import Response
from werkzeug.datastructures import Authorization, MultiDict

from mucki.base import loop
from mucki.base.http.call import Call
from mucki.base.http.inputs import MAX_VALUES, TextBody
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.origins import own_origin
from mucki.base.http.pages import HTML
from mucki.base.http.problems import invalid
from mucki.features.accounts.session_routes import SIGN_INS
from mucki.features.oauth import schemas, service
from mucki.features.web_game.files import front_page
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(Tag("oauth", "Signing in to somebody else's front end: OAuth 2.0 with PKCE."), "")
Route = partial(Operation, ROUTES, scope=None)


@Route("GET", "/.well-known/oauth-authorization-server", schemas.ServerMetadata)
def get_oauth_metadata(call: Call) -> Json:
    """Find the OAuth endpoints

    An app needs no registration, and has no secret.
    """
    return schemas.metadata(own_origin(call.environ, call.ctx.settings))


@Route("GET", "/oauth/authorize", query=schemas.AuthorizationQuery(), content_type=HTML)
def ask_for_consent(call: Call) -> Response:
    """Ask the person for their consent

    Send their browser here. It comes back to `redirect_uri` with `state`, `iss`, and `code` or
    `error=access_denied`. Check that `iss` is the metadata's `issuer`. A faulty request is shown to the person, and
    never redirected.
    """
    call.holds_code = True
    named = Counter(name for name, _ in parse_qsl(call.environ["QUERY_STRING"]) if name in call.query)
    if repeated := [name for name, times in named.items() if times > 1]:
        raise invalid({name: [Words("Must be sent only once.")] for name in repeated})
    consent = service.consent_for(call.query, own_origin(call.environ, call.ctx.settings))
    return front_page({"mucki-route": "consent", "mucki-consent": orjson.dumps(consent).decode()})


@Route(
    "POST",
    "/v1/me/authorizations",
    schemas.Authorized,
    scope="account",
    for_pupils=False,
    body=schemas.AuthorizationRequest(),
    status=201,
    idempotent=True,
    rate=Rate(Words("authorizations"), 30),
)
def authorize_app(call: Call) -> Response:
    """Let an app in

    What the consent page calls when the person says yes. A repeat of the `Idempotency-Key` gets a new code, and the
    first stops working.
    """
    issuer = own_origin(call.environ, call.ctx.settings)
    return service.authorize(call.ctx, call.caller, call.key, call.body, issuer).answer()


def _load_authlib(_: Call) -> None:
    """On first use, as it takes memory, and in a thread, as it takes too long for the event loop."""
    loop.in_thread(lambda: import_module("mucki.features.oauth.exchange"))


@Route(
    "POST",
    "/v1/oauth/token",
    schemas.AccessToken,
    body=TextBody("application/x-www-form-urlencoded", schemas.TokenRequest, schemas.EXAMPLE_EXCHANGE),
    rate=SIGN_INS,
    prepare=_load_authlib,
    own_errors={400: schemas.TokenError},
)
def exchange_code(call: Call) -> Response:
    """Exchange a code for a token

    As in RFC 6749. A code works once, and only with its verifier. Using it again revokes its token.
    """
    from mucki.features.oauth.exchange import exchange

    form = _form_in(call.body["text"].strip())
    with suppress(ValueError):
        basic = Authorization.from_header(call.environ.get("HTTP_AUTHORIZATION"))
        if basic and basic.username:  # Where some libraries put the name of an app that has no secret.
            form.setdefault("client_id", unquote_plus(basic.username))
    return exchange(call.ctx, form)


def _form_in(text: str) -> MultiDict[str, str]:
    """Also from JSON, which the rest of the API takes."""
    with suppress(orjson.JSONDecodeError):
        if isinstance(members := orjson.loads(text), dict):
            return MultiDict({name: value for name, value in members.items() if isinstance(value, str)})
    with suppress(ValueError):
        return MultiDict(parse_qsl(text, max_num_fields=MAX_VALUES))
    return MultiDict()
