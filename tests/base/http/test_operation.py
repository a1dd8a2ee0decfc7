"""What an operation declares is checked, whatever its view does."""

import httpx
import pytest

from mucki.app import DOCUMENT
from mucki.base.feature import Feature
from mucki.base.flask_app import make_app
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.accounts.access import authenticate
from mucki.features.games.access import SEATED
from tests.support.callers import Caller
from tests.support.playing import table

TAG = Tag("test", "")


def test_a_path_cannot_name_something_without_declaring_the_access_to_it():
    with pytest.raises(TypeError, match="declare `access`"):
        Operation(Routes(TAG), "GET", "/games/<game_id>/new")


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_view_that_checks_nothing_is_reached_only_by_those_whom_it_declares(ctx, nobody, ada, bo, cy, method):
    routes = Routes(TAG)

    @Operation(routes, method, "/games/<game_id>/new", access=SEATED)
    def careless(call, game):
        return {"id": game.id, "writing": call.ctx.db.writing}

    private, public = (table([ada, bo], visibility=visibility)["id"] for visibility in ("private", "public"))
    app = make_app(ctx, [Feature([routes])], DOCUMENT, authenticate)
    http = httpx.Client(transport=httpx.WSGITransport(app), base_url="http://mucki.test")

    def ask(caller, game_id):
        return Caller(http, caller.account).request(method, f"/v1/games/{game_id}/new")

    asked = [(nobody, public), (cy, private), (cy, public), (ada, "nothing")]
    assert [ask(*each).status_code for each in asked] == [401, 404, 403, 404]
    assert ask(ada, private).json() == {"id": private, "writing": method == "POST"}


def test_a_path_that_cannot_be_stored_is_refused_by_its_cause_after_the_token(nobody, ada):
    for path in ("/v1/games/a%00/hint", "/v1/me/webhooks/%00/deliveries", "/v1/email/%00/confirm", "/v1/invites/%00"):
        problem = ada.refused("GET", path)
        assert (problem["code"], "NUL character" in problem["detail"]) == ("not_found", True)
    assert nobody.refused("GET", "/v1/games/a%00/hint")["code"] == "unauthenticated"
    assert "no such game" in ada.refused("GET", "/v1/games/Z%C3%B6-%FF/hint")["detail"]
