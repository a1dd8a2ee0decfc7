"""What somebody else's front end does to get a token."""

import base64
import hashlib
from urllib.parse import parse_qsl, urlsplit

VERIFIER = "molehill" * 6
ASKED = {
    "client_id": "moles",
    "redirect_uri": "https://moles.example.org/back",
    "scope": "play",
    "state": " a&b=+/ é",
    "code_challenge": base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode().rstrip("="),
    "code_challenge_method": "S256",
}


def code_from(owner, key=None, **asked):
    sent_to = owner.post("/v1/me/authorizations", ASKED | asked, key=key)["redirect_to"]
    answer = dict(parse_qsl(urlsplit(sent_to).query))
    assert answer["state"] == ASKED["state"]
    return answer["code"]


def exchange(caller, code, **changes):
    form = {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER}
    form |= {"client_id": ASKED["client_id"], "redirect_uri": ASKED["redirect_uri"], **changes}
    return caller.with_token(None).request("POST", "/v1/oauth/token", data=form)


def app_of(owner, **asked):
    """The owner, calling through an app."""
    return owner.with_token(exchange(owner, code_from(owner, **asked), **asked).json()["access_token"])
