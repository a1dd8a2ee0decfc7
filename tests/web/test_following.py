"""Every open page follows the server."""

import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support import playing
from tests.support.clubs import club_of, pupils_of, tournament_of
from tests.support.servers import eventually
from tests.web.scenes import DAY, DRAW, LAY, ROLL, Screens, after, die, started, with_a_drawn_card

THREE = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]
HOUR = 3600


def test_a_waiting_room_an_invite_page_and_home_follow_the_table(phone, site):
    host, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = host.create(seats=[*THREE, {"kind": "open"}])
    path = f"/v1/games/{game['id']}"
    home, guest = phone(host).open(), phone(bo).at(bo.join(game))
    guest.sees(game["invite"])
    invite = host.post(f"{path}/invite")["invite"]
    guest.sees(invite)
    guest.misses(game["invite"])
    expect(home.page.locator(".tile")).to_contain_text("Bo")

    stranger = phone()
    stranger.expects_failed_requests = guest.expects_failed_requests = True
    stranger.open(f"join/{invite}").type("Name", "Cy")
    host.post(f"{path}/bots", {"level": "easy"})
    bo.post(f"{path}/leave")
    expect(home.page.locator(".tile")).not_to_contain_text("Bo")
    guest.sees("You have left this table")
    expect(stranger.page.locator(".player")).to_contain_text(["Ada", "Free seat", "Easy bot", "Free seat"])
    expect(stranger.page.get_by_label("Name")).to_have_value("Cy")
    host.post(f"{path}/cancel")
    stranger.sees("This invite leads nowhere")


def test_home_names_who_is_on_turn_in_a_game_of_three_and_counts_down(phone, site):
    ada, bo, cy = (site.sign_up(name) for name in ("Ada", "Bo", "Cy"))
    game = started(site, [ada, bo, cy], [die(1)], clock={"seconds_per_turn": 300})
    home = phone(cy).open()
    home.sees("Ada is playing")
    after(ada, game, ROLL, DRAW, LAY)
    home.sees("Bo is playing")
    countdown = home.page.locator(".countdown")
    expect(countdown).not_to_have_text(countdown.inner_text())


def test_a_rename_and_a_revocation_reach_the_other_devices(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = after(ada, started(site, [ada, bo]), ROLL)
    token = ada.post("/v1/me/tokens", {"scope": "account"})
    tablet, opponent = phone(ada.with_token(token["token"])).open(), phone(bo).at(game)
    tablet.sees("Hello, Ada!")
    opponent.sees("Ada (red) rolls")
    ada.call("PATCH", "/v1/me", {"name": "Adele"})
    tablet.sees("Hello, Adele!")
    opponent.sees("Adele (red) rolls")
    tablet.expects_failed_requests = True
    ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
    tablet.sees("This device has been signed out")


@pytest.mark.parametrize("route", ["game", "home"])
def test_a_page_that_slept_through_several_moves_shows_the_truth(phone, site, route):
    """Its streams have died without a sign, and it gets no event on waking: only its clock has jumped."""
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = started(site, [ada, bo], clock={"seconds_per_turn": DAY})
    sleeper = phone(bo)
    page = sleeper.page
    page.clock.install()
    page.route("**/stream?*", lambda _: None)
    sleeper.at(game) if route == "game" else sleeper.open()
    sleeper.sees("Ada is playing")
    page.clock.pause_at(time.time() + 3)
    game = playing.play([ada, bo], game, until=lambda game: game["turn"]["number"] == 4)
    page.clock.set_system_time(time.time() + 2 * HOUR)
    page.clock.resume()
    expect(page.locator(".tile.mine, .panel.mine")).to_contain_text("23 hours 59 minutes left", timeout=14_000)
    if route == "game":
        sleeper.settle(game["version"])
        expect(page.locator('.cell:not([data-open=""])')).to_have_count(len(game["cards"]))


@pytest.mark.parametrize("error", [-HOUR, HOUR])
def test_a_page_whose_clock_is_an_hour_wrong_shows_the_time_that_is_left(phone, site, error):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = started(site, [ada, bo], clock={"seconds_per_turn": 37 * HOUR + 1800})
    visitor = phone(ada, timezone_id="Asia/Tokyo")
    visitor.page.clock.install(time=time.time() + error)
    local = datetime.fromisoformat(game["deadline"]).astimezone(ZoneInfo("Asia/Tokyo"))
    visitor.at(game).sees("1 day 13 hours left")
    expect(visitor.page.locator(".until")).to_contain_text(re.compile(f" {local.day} .* 0?{local.hour}:{local:%M}$"))
    eventually(lambda: ada.get("/v1/me")["time_zone"] == "Asia/Tokyo")


def test_a_step_undone_in_one_tab_is_undone_in_the_other(phone, site):
    caller, _, game = with_a_drawn_card(site)
    first = phone(caller).at(game)
    first.settle()
    first.click(first.cell("c2"))
    second = first.new_tab().at(game)
    second.press("Undo")
    expect(first.cell("c2")).to_have_attribute("data-open", "")


def test_a_link_code_is_shown_until_it_is_used(phone, site):
    ada = site.sign_up()
    visitor = phone(ada).open("settings")
    visitor.press("Make a link code")
    code = visitor.page.locator(".secret").inner_text()
    visitor.page.get_by_label("App").fill("Script")
    visitor.press("Make a token")
    visitor.sees("Your token")
    visitor.sees(code)
    site.nobody.post("/v1/sessions", {"link_code": code, "name": "Tablet"})
    visitor.sees("Tablet")
    visitor.press("Revoke")
    visitor.press("Revoke")
    visitor.misses("Tablet")
    visitor.misses(code)


def test_a_club_a_tournament_and_the_lobby_follow_in_three_tabs_on_one_long_poll(phone, site):
    ada, bo, cy = map(site.sign_up, ("Ada", "Bo", "Cyd"))
    club = club_of(ada, bo)
    cup = tournament_of(ada, club=club["id"], start=False)
    in_club = phone(ada).watch_requests().open(f"clubs/{club['id']}")
    at_cup, in_lobby = in_club.new_tab().open(cup.removeprefix("/v1/")), in_club.new_tab().open("lobby")
    for tab, text in ((in_club, "Bo"), (at_cup, "Players: 0"), (in_lobby, "Watch a game")):
        tab.sees(text)
        tab.requested.clear()
    cy.post("/v1/clubs/join", {"code": club["code"]})
    cy.post(f"{cup}/join")
    game = cy.create(visibility="public")
    for tab in (in_club, at_cup, in_lobby):
        tab.sees("Cyd")
    cy.post(f"/v1/games/{game['id']}/cancel")
    in_lobby.misses("Cyd")
    asked = {url.split("?")[0] for tab in (in_club, at_cup, in_lobby) for url in tab.requested}
    assert asked - {f"{site.url}/v1/me/stream"} == {f"{site.url}/v1/watch"}


def test_a_screen_catches_up_after_a_read_has_failed(phone, site):
    ada, bo = map(site.sign_up, ("Ada", "Bo"))
    cup = tournament_of(ada, ada, bo, start=False)
    visitor = phone(ada).open(cup.removeprefix("/v1/"))
    visitor.expects_failed_requests = True
    visitor.sees("Not started yet")
    failure = {"status": 500, "json": {"code": "internal_error"}}
    visitor.page.route(re.compile("/pairings"), lambda route: route.fulfill(**failure), times=1)
    with visitor.page.expect_response(lambda response: response.status == 500):
        ada.post(f"{cup}/start")
    expect(visitor.page.locator(".pairing").first).to_be_visible()


def test_the_title_says_whose_turn_it_is_on_every_screen(phone, site):
    ada, bo = map(site.sign_up, ("Ada", "Bo"))
    visitor = phone(ada).open("rules")
    game = started(site, [ada, bo])
    expect(visitor.page).to_have_title(re.compile("Your turn"))
    ada.act(game, {"type": "resign"})
    expect(visitor.page).not_to_have_title(re.compile("Your turn"))


def test_a_new_tournament_offers_a_pupil_who_is_added_elsewhere(phone, site):
    leader = site.sign_up("Ms Okafor")
    club = club_of(leader)
    pupils_of(leader, club, "Ada")
    visitor = phone(leader).open(f"new-tournament/{club['id']}")
    visitor.page.get_by_label("Ada", exact=True).uncheck()
    pupils_of(leader, club, "Bo")
    expect(visitor.page.get_by_label("Bo", exact=True)).to_be_checked()
    expect(visitor.page.get_by_label("Ada", exact=True)).not_to_be_checked()


@pytest.mark.long
def test_no_screen_makes_more_than_one_request_in_a_quiet_minute(phone, site):
    visitors = {}
    for name in Screens.NAMES:
        screens = Screens(site)
        who, route, ready = screens.make(name)
        visitor = visitors[name] = phone().open("nowhere")
        visitor.expects_failed_requests = True
        visitor.sees("Nothing here")
        visitor.switch(who, route, stored=screens.stored)
        visitor.page.wait_for_selector(ready)
    visitor.page.wait_for_timeout(20_000)  # A busy machine's pauses count as waking up.
    for each in visitors.values():
        each.watch_requests()
    visitor.page.wait_for_timeout(60_000)
    assert {name: each.requested for name, each in visitors.items() if each.page.title() and each.requested[1:]} == {}
