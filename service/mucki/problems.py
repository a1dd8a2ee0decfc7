"""Every error that the service answers with. The codes are part of the API."""

from typing import Any

# code -> HTTP status, title
CODES = {
    "malformed_json": (400, "The body is not JSON"),
    "unauthenticated": (401, "No valid token or code"),
    "not_a_player": (403, "Not your seat"),
    "bad_invite": (403, "The invite is missing or wrong"),
    "bad_signup_code": (403, "The sign-up code is missing or wrong"),
    "insufficient_scope": (403, "The token may not do this"),
    "not_the_creator": (403, "Only the creator may do this"),
    "hints_off": (403, "The game has no hints"),
    "not_found": (404, "Not found"),
    "method_not_allowed": (405, "Method not allowed"),
    "stale_version": (409, "The game has moved on"),
    "game_not_active": (409, "The game is not being played"),
    "not_your_turn": (409, "It is not your turn"),
    "already_joined": (409, "You already have a seat"),
    "game_full": (409, "No seat is open"),
    "colour_taken": (409, "That colour is taken"),
    "game_not_waiting": (409, "The game is past its start"),
    "game_not_over": (409, "The game is not over"),
    "not_abandoned": (409, "The game has not been abandoned"),
    "mail_off": (409, "The server sends no mail"),
    "limit_reached": (409, "The account has as many of these as it may"),
    "too_large": (413, "The body is too large"),
    "invalid_request": (422, "The request has a wrong shape or value"),
    "illegal_action": (422, "The action is against the rules"),
    "idempotency_key_reused": (422, "The key was used for another request"),
    "rate_limited": (429, "Too many requests"),
    "internal_error": (500, "The server has a fault"),
    "unavailable": (503, "The service is unavailable"),
}


class Problem(Exception):
    """A refusal. `detail` says what to do about it, and `extra` becomes further members of the answer."""

    def __init__(self, code: str, detail: str, *, retry_after: int | None = None, **extra: Any) -> None:
        super().__init__(detail)
        self.status, self.title = CODES[code]
        self.code = code
        self.detail = detail
        self.retry_after = retry_after
        self.extra = extra

    def to_json(self) -> dict[str, Any]:
        head = {"type": f"urn:mucki:problem:{self.code}", "title": self.title, "status": self.status}
        return {**head, "detail": self.detail, "code": self.code, **self.extra}


class OperatorError(Exception):
    """Something that whoever runs a command must put right. The command line prints it as one line."""


def invalid(errors: dict[str, list[str]]) -> Problem:
    shown = [f"{field}: {messages[0]}" for field, messages in list(errors.items())[:3]]
    return Problem("invalid_request", f"Correct the request and send it again. {' '.join(shown)}", errors=errors)
