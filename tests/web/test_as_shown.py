"""A control acts on what it shows."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually
from tests.web.scenes import DRAW, LAY, RESIGN, ROLL, after, die, started
from tests.web.visitors import SHORT, SIDEWAYS

THREE = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]
CONTROLS_IN = """box => [...document.querySelectorAll("a, button")].filter(control => {
    const {left, right, top, bottom} = control.getBoundingClientRect();
    return left < box.x + box.width && right > box.x && top < box.y + box.height && bottom > box.y;
}).map(control => control.textContent)"""


def sign_in(site, **code):
    return site.http.post("/v1/sessions", json=code)


def lose_the_response(route):
    route.fetch()
    route.abort()


def test_only_the_link_code_on_the_screen_works_and_it_gives_what_was_chosen(phone, site):
    visitor = phone(site.sign_up()).open("settings")
    choice, code = visitor.control("link-scope"), visitor.page.locator(".settings .secret")
    visitor.press("Make a link code")
    visitor.sees("Whoever uses it may do everything.")
    everything = code.inner_text()
    with visitor.page.expect_response("**/link-codes"):
        choice.select_option("play")
    expect(code).to_have_count(0)
    assert sign_in(site, link_code=everything).status_code == 401

    # The choice changes while the code is on its way.
    answers = []
    visitor.page.route(
        "**/link-codes",
        lambda route: answers.append((route, route.fetch())) if route.request.method == "POST" else route.fallback(),
    )
    visitor.press("Make a link code")
    route, response = eventually(lambda: visitor.page.title() and answers)[0]
    choice.select_option("read")
    route.fulfill(response=response)
    visitor.page.unroute_all()
    eventually(lambda: code.count() or visitor.press("Make a link code"))
    visitor.sees("Whoever uses it may only look.")
    assert sign_in(site, link_code=response.json()["code"]).status_code == 401


def test_a_new_recovery_code_arrives_despite_a_lost_response_and_signs_the_others_out(phone, site):
    ada = site.sign_up()
    thief = ada.with_token(sign_in(site, recovery_code=ada.account["recovery_code"]).json()["token"])
    visitor = phone(ada).open("settings")
    page, visitor.expects_failed_requests = visitor.page, True
    page.route("**/recovery-code", lose_the_response, times=1)
    visitor.press("Make a new code")
    page.get_by_label("Sign out all my other devices and apps").uncheck()
    visitor.press("Make a new code")
    visitor.is_on_screen(".recovery")
    assert sign_in(site, recovery_code=page.locator(".recovery .secret").inner_text()).status_code == 201
    assert thief.get("/v1/me")["id"] == ada.id

    # This time, the page is closed before any response arrives.
    request = visitor.hold("**/recovery-code")
    visitor.confirm("Make a new code")
    request().fetch()
    assert thief.refused("GET", "/v1/me")["status"] == 401
    page.reload()
    visitor.sees("Your new recovery code did not arrive")
    page.locator(".note").get_by_role("button", name="Make a new code").click()
    visitor.press("Make a new code")
    assert sign_in(site, recovery_code=page.locator(".recovery .secret").inner_text()).status_code == 201
    visitor.misses("did not arrive")


def test_signing_in_over_somebody_revokes_their_token(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    visitor = phone(ada).open("signin")
    visitor.expects_failed_requests = True
    visitor.sees("Signing in here signs Ada out")
    visitor.type("Recovery code", bo.account["recovery_code"])
    visitor.page.keyboard.press("Enter")
    visitor.sees("Hello, Bo!")
    assert ada.refused("GET", "/v1/me")["status"] == 401


def test_a_question_about_a_guest_never_removes_the_next_one(phone, site):
    ada, first, second, third = (site.sign_up(name) for name in ("Ada", "Bo", "Bo", "Cy"))
    game = first.join(ada.create(seats=THREE))
    path, host = f"/v1/games/{game['id']}", phone(ada).at(game)
    host.expects_failed_requests = True
    host.press("Remove")
    first.post(f"{path}/leave")
    second.join(game)
    host.sees("That has just changed, so nothing was done.")
    expect(host.page.locator("dialog")).to_have_count(0)

    # Now the seat changes hands while the request is on its way.
    request = host.hold("**/remove")
    host.confirm("Remove")
    route = request()
    second.post(f"{path}/leave")
    third.join(game)
    route.continue_()
    host.sees("Nobody was removed.")
    assert ada.game(game)["players"][1]["account"] == third.id


@pytest.mark.parametrize("window", [SHORT, SIDEWAYS])
def test_nothing_can_be_tapped_where_roll_will_be(phone, site, window):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    started(site, [ada, bo])
    game = after(ada, started(site, [ada, bo], [die(1), die(1, 2)]), ROLL, DRAW, LAY)
    visitor = phone(ada).at(game)
    visitor.page.set_viewport_size(window)
    visitor.is_on_screen(".panel .next-game", "[data-do=take-back]")
    spot = visitor.page.locator(".hand").bounding_box()
    assert visitor.page.evaluate(CONTROLS_IN, spot) == []
    after(bo, game, ROLL, DRAW, LAY | {"at": "e2"})
    assert visitor.control("roll").bounding_box() == pytest.approx(spot, abs=1)


def test_play_again_leads_to_a_running_rematch_and_invites_anew_once_that_is_over(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = bo.act(started(site, [ada, bo]), RESIGN)
    _, rematch = (each.post(f"/v1/games/{game['id']}/rematch") for each in (ada, bo))
    visitor = phone(ada).at(game)
    expect(visitor.page.get_by_role("link", name="To the rematch")).to_have_attribute(
        "href", f"#/games/{rematch['id']}"
    )
    for caller, start in ((ada, "c1"), (bo, "e1")):
        caller.act(rematch, {"type": "choose_start", "at": start})
    assert after(bo, rematch, ROLL, RESIGN)["status"] == "finished"
    visitor.press("Play again")
    visitor.sees("Waiting for an answer")
    assert [each["id"] for each in bo.every("/v1/me/invitations")] == [visitor.game["id"]]


def test_a_board_with_a_typo_is_not_offered_and_two_editors_keep_each_others_changes(phone, site):
    first = phone(site.sign_up()).open("editor")
    first.cell("a3").tap()
    second = first.new_tab().open("editor")
    second.cell("b3").tap()
    expect(first.cell("b3")).to_have_attribute("aria-label", "b3, rock")
    first.cell("c3").tap()
    for tab in (first, second):
        expect(tab.page.locator("textarea")).to_have_value(
            ".F...F.\n...#...\n.......\n..#.#..\n###....\n.......\nS.S.S.S"
        )

    second.page.locator("summary").click()
    second.page.locator("textarea").fill(".F...F.\n...#.x.\n.......\nS.S.S.S")
    first.open("new/board").sees("“My board” has a mistake in its text")
    expect(first.page.get_by_role("radio")).to_have_count(3)
    expect(first.page.get_by_role("radio", name="Garden")).to_be_checked()
