"""A part of the page is drawn from all of its data, and keeps what the person is doing."""

from playwright.sync_api import expect

from tests.support import playing
from tests.support.clubs import club_of, pupils_of
from tests.support.servers import eventually
from tests.web.scenes import ROLL, after, started


def test_the_question_before_giving_up_follows_the_first_roll_also_while_it_is_open(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = bo.join(ada.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "open"}]))
    bo.act(game, {"type": "choose_start", "at": "e1"})
    visitor = phone(bo).at(game)
    visitor.press("Give up")
    visitor.sees("Nobody has rolled yet")
    game = after(ada, game, {"type": "choose_start", "at": "c1"}, ROLL)
    visitor.settle(game["version"])
    visitor.sees("That has just changed, so nothing was done.")
    expect(visitor.page.locator("dialog")).to_have_count(0)
    assert ada.game(game)["status"] == "active"
    visitor.press("Give up")
    expect(visitor.page.locator("dialog .lead")).to_have_text("Does Bo really want to give up?")

    # Now the first roll comes while the resignation is on its way.
    game = bo.join(ada.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "open"}]))
    game = bo.act(game, {"type": "choose_start", "at": "e1"})
    visitor.expects_failed_requests = True
    visitor.at(game).settle(game["version"])
    request = visitor.hold("**/actions?*")
    visitor.confirm("Give up")
    route = request()
    after(ada, game, {"type": "choose_start", "at": "c1"}, ROLL)
    route.continue_()
    visitor.sees("The game has moved on")
    assert ada.game(game)["status"] == "active"


def test_typing_the_focus_and_a_refusal_outlast_a_change_and_the_form_sends_what_was_typed(phone, site):
    ada = site.sign_up("Ada")
    visitor = phone(ada).open("settings")
    visitor.expects_failed_requests = True
    name = visitor.page.get_by_label("What is your name?")
    name.fill("Easy bot")
    name.press("Enter")
    refusal = visitor.page.locator(".verdict.bad")
    expect(refusal).to_be_visible()
    name.fill("Adle")
    name.press("ArrowLeft")
    name.press("ArrowLeft")
    ada.post("/v1/me/tokens", {"name": "Script"})
    visitor.sees("Script")
    expect(refusal).to_be_visible()
    visitor.page.keyboard.type("e\n")
    visitor.sees("Saved!")
    assert ada.get("/v1/me")["name"] == "Adele"


def test_an_open_member_stays_open_and_its_buttons_stay_that_members(phone, site):
    leader = site.sign_up("Ms Okafor")
    club = club_of(leader)
    ada, bo = pupils_of(leader, club, "Ada", "Bo")
    visitor = phone(leader).open(f"clubs/{club['id']}")
    visitor.control(bo.id).click()
    delete = visitor.page.locator("details[open]").get_by_role("button", name="Delete")
    delete.focus()
    leader.call("DELETE", f"{club['path']}/pupils/{ada.id}")
    pupils_of(leader, club, "Cy")
    visitor.sees("Cy")
    expect(delete).to_be_focused()
    visitor.page.keyboard.press("Enter")
    visitor.sees("Erase Bo for good?")


def test_a_game_is_drawn_without_a_read_for_any_move(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = started(site, [ada, bo])
    visitor = phone(bo, reduced_motion="no-preference").watch_requests().at(game)
    eventually(lambda: visitor.holds(f"/v1/games/{game['id']}/stream"))
    visitor.requested.clear()
    game = playing.play([ada], game, until=lambda game: game["turn"]["seat"] == 1)
    visitor.settle(game["version"])
    visitor.make(ROLL)
    assert [url.split("/")[-1].split("?")[0] for url in visitor.requested if "/v1/games/" in url] == ["actions"]
