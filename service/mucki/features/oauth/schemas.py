from typing import Any

from marshmallow import EXCLUDE, ValidationError, fields, validate

from mucki.base.http.fields import Choice, RequestSchema, ResponseSchema, Text, choose, doc, required
from mucki.base.http.openapi.additions import EXAMPLE_TIME, Additions
from mucki.features.oauth.redirects import destination_of, with_answer
from mucki.jsontext import Json
from mucki.words import Words

# An app never gets `account`.
APP_SCOPES = ("read", "play")
_EXAMPLE_URI = "https://moles.example.org/"
EXAMPLE_EXCHANGE = {
    "grant_type": "authorization_code",
    "code": "0123456789abcdef" * 3,
    "code_verifier": "a-random-text-of-43-to-128-characters-that-the-app-made",
    "client_id": "moles",
    "redirect_uri": _EXAMPLE_URI,
}


class Scopes(Text):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        named = super()._deserialize(value, attr, data).replace(",", " ").split() or ["read"]
        return " ".join(dict.fromkeys(choose(scope, APP_SCOPES) for scope in named))


class Verbatim(Text):
    """For what the app will compare, or send again."""

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        super()._deserialize(value, attr, data)
        return value


def _check_redirect(uri: str) -> None:
    if destination_of(uri) is None:
        raise ValidationError(
            Words(
                "Must be https, http to this device, or an app's own scheme such as org.example.app:/back. It may "
                "have no user, no fragment and no parameter iss."
            )
        )


def _check_method(method: str) -> None:
    if method.upper() != "S256":
        raise ValidationError(Words("Must be one of: {choices}.").format(choices="S256"))


class AuthorizationRequest(RequestSchema):
    """What the app sent to the authorization endpoint."""

    client_id = Verbatim(200, required=True, metadata=doc("Any name. The app sends the same one for its token."))
    redirect_uri = Text(
        2000,
        required=True,
        validate=_check_redirect,
        metadata=doc(
            "https, http on loopback, or the app's own scheme, which is a domain name in reverse. Its origin is what "
            "the person is shown."
        ),
    )
    scope = Scopes(100, 0, metadata=doc("`read`, which is the default, `play`, or both with a space between them."))
    state = Verbatim(2000, 0, allow_none=True, metadata=doc("It comes back as it is."))
    code_challenge = Text(
        100,
        required=True,
        validate=validate.Regexp(
            "^[A-Za-z0-9_-]{43}$", error=Words("Must be the verifier's SHA-256 in base64url, without padding.")
        ),
    )
    code_challenge_method = Text(10, required=True, validate=_check_method, metadata=doc("`S256`."))
    response_type = Choice(["code"])


class AuthorizationQuery(AuthorizationRequest):
    class Meta:
        unknown = EXCLUDE  # As RFC 6749 demands.


class Authorized(ResponseSchema):
    redirect_to = required(
        fields.String, "The `redirect_uri` with `code`, `state` and `iss`. The code is good once, for 2 minutes."
    )


class Authorization(ResponseSchema):
    """A yes to an app, of the last day. The app's token is among the tokens."""

    client_id = fields.String(required=True)
    redirect_uri = fields.String(required=True)
    scope = fields.String(required=True)
    created_at = fields.DateTime(required=True)


class TokenRequest(RequestSchema):
    grant_type = Choice(["authorization_code"], required=True)
    code = fields.String(required=True)
    code_verifier = fields.String(required=True)
    client_id = fields.String(required=True)
    redirect_uri = fields.String(required=True)


class AccessToken(ResponseSchema):
    access_token = required(fields.String, "An ordinary token. It lasts until it is revoked.")
    token_type = required(fields.String, "`Bearer`.")
    scope = required(fields.String, "As it was asked for.")


class TokenError(ResponseSchema):
    """As in RFC 6749, section 5.2."""

    error = required(fields.String, "`invalid_request`, `invalid_client`, `invalid_grant` or `unsupported_grant_type`.")
    error_description = fields.String()


class ServerMetadata(ResponseSchema):
    """As in RFC 8414."""

    issuer = fields.String(required=True)
    authorization_endpoint = fields.String(required=True)
    token_endpoint = fields.String(required=True)
    scopes_supported = fields.List(fields.String, required=True)
    response_types_supported = fields.List(fields.String, required=True)
    response_modes_supported = fields.List(fields.String, required=True)
    grant_types_supported = fields.List(fields.String, required=True)
    token_endpoint_auth_methods_supported = fields.List(fields.String, required=True)
    code_challenge_methods_supported = fields.List(fields.String, required=True)
    authorization_response_iss_parameter_supported = fields.Boolean(required=True)
    service_documentation = fields.String(required=True)


def metadata(origin: str) -> Json:
    return {
        "issuer": origin,
        "authorization_endpoint": f"{origin}/oauth/authorize",
        "token_endpoint": f"{origin}/v1/oauth/token",
        "scopes_supported": APP_SCOPES,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": ["authorization_code"],
        "token_endpoint_auth_methods_supported": ["none"],
        "code_challenge_methods_supported": ["S256"],
        "authorization_response_iss_parameter_supported": True,
        "service_documentation": f"{origin}/docs",
    }


def describe(additions: Additions) -> None:
    asked = {"client_id": "moles", "redirect_uri": _EXAMPLE_URI, "scope": "play"}
    issuer = "https://mucki.example.org"
    challenge = {"code_challenge": "m0le" * 10 + "s0A", "code_challenge_method": "S256"}
    additions.examples |= {
        "ServerMetadata": metadata(issuer),
        "AuthorizationRequest": {**asked, "state": "k4t7w2b5", **challenge},
        "Authorized": {
            "redirect_to": with_answer(_EXAMPLE_URI, code=EXAMPLE_EXCHANGE["code"], state="k4t7w2b5", iss=issuer)
        },
        "AccessToken": {
            "access_token": additions.examples["Session"]["token"],
            "token_type": "Bearer",
            "scope": "play",
        },
        "TokenError": {"error": "invalid_grant", "error_description": "Code challenge failed."},
    }
    scopes = {"read": "See the account and its games.", "play": "Also create, join and play games."}
    flow = {"authorizationUrl": "/oauth/authorize", "tokenUrl": "/v1/oauth/token", "scopes": scopes}
    additions.security_schemes["oauth"] = {
        "type": "oauth2",
        "description": "For an app that others use. It needs PKCE, and no registration or secret.",
        "flows": {"authorizationCode": flow},
    }
    listed = fields.List(fields.Nested(Authorization), required=True)
    additions.extend("Export", authorizations=(listed, [{**asked, "created_at": EXAMPLE_TIME}]))
