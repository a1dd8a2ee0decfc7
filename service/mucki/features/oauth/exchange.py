"""The token endpoint. Authlib checks the request, and words the answer and its errors."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from authlib.oauth2 import rfc6749, rfc7636
from authlib.oauth2.rfc6749.requests import OAuth2Payload
from flask import Response
from werkzeug.datastructures import MultiDict

from mucki.base.context import Context
from mucki.base.http.responses import json_response
from mucki.features.oauth import service
from mucki.features.oauth.queries import Authorization
from mucki.jsontext import Json


def exchange(ctx: Context, form: MultiDict[str, str]) -> Response:
    """An error is returned and not raised, so that the write which revokes a reused code's token is committed."""
    server = _Server(ctx)
    server.register_grant(_Grant, [rfc7636.CodeChallenge()])
    return server.create_token_response(form)


class _App(rfc6749.ClientMixin):
    """Any name is an app's."""

    def __init__(self, client_id: str) -> None:
        self.client_id = client_id

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type == _Grant.GRANT_TYPE


class _Code(NamedTuple):
    authorization: Authorization
    code_challenge: str
    code_challenge_method: str = "S256"

    def get_redirect_uri(self) -> str:
        return self.authorization.redirect_uri

    def get_scope(self) -> str:
        return self.authorization.scope


class _Form(OAuth2Payload):
    def __init__(self, form: MultiDict[str, str]) -> None:
        self._form = form

    @property
    def data(self) -> Mapping[str, Any]:
        return self._form

    @property
    def datalist(self) -> Mapping[str, list[Any]]:
        return self._form.to_dict(flat=False)


class _Request(rfc6749.OAuth2Request[_App, Authorization]):
    def __init__(self, form: MultiDict[str, str]) -> None:
        # Authlib refuses any other scheme. TLS is the business of the proxy in front, and a home network has none.
        super().__init__("POST", "https://localhost/")
        self.payload = _Form(form)

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


class _Server(rfc6749.AuthorizationServer[_App, Authorization, Response]):
    def __init__(self, ctx: Context) -> None:
        super().__init__()
        self.ctx = ctx
        self.register_token_generator("default", self._issue)

    def create_oauth2_request(self, request: MultiDict[str, str]) -> _Request:
        if any(len(values) > 1 for values in request.listvalues()):
            raise rfc6749.InvalidRequestError("A parameter is sent twice.")
        if not request.get("grant_type"):
            raise rfc6749.InvalidRequestError("Missing 'grant_type' in request. Send the parameters as a form.")
        if request["grant_type"] != _Grant.GRANT_TYPE:
            raise rfc6749.OAuth2Error("The only grant_type is authorization_code.", error="unsupported_grant_type")
        if not request.get("client_id"):
            raise rfc6749.InvalidRequestError("Missing 'client_id' in request.")
        return _Request(request)

    def query_client(self, client_id: str) -> _App:
        return _App(client_id)

    def _issue(self, user: Authorization, scope: str, request: Any = None, **_: Any) -> Json:
        return {"access_token": service.issue_token(self.ctx, user), "token_type": "Bearer", "scope": scope}

    def save_token(self, token: Json, request: Any) -> None:
        """`_issue` has stored it."""

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nobody listens."""

    def handle_response(self, status: int | None, body: Json | str | None, headers: list[tuple[str, str]]) -> Response:
        response = json_response(body, status or 400)
        response.headers["Pragma"] = "no-cache"
        return response


class _Grant(rfc6749.AuthorizationCodeGrant[_App, Authorization, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]  # noqa: RUF012
    server: _Server

    def query_authorization_code(self, code: str, client: _App) -> _Code:
        found = service.locked_by_code(self.server.ctx, code)
        if not (found and found.client_id == client.client_id):
            raise rfc6749.InvalidGrantError("The code is wrong, or another app's. Sign in again.")
        return _Code(found, found.code_challenge)

    def authenticate_user(self, authorization_code: _Code) -> Authorization:
        """It is called after the verifier's check, so whoever has only seen a used code cannot sign its app out."""
        ctx, authorization = self.server.ctx, authorization_code.authorization
        service.revoke_what_came_of(ctx, authorization)
        if not service.is_usable(ctx, authorization):
            raise rfc6749.InvalidGrantError("The code is used, revoked or too old. Sign in again.")
        return authorization

    def delete_authorization_code(self, authorization_code: _Code) -> None:
        """It is kept, marked as used."""
