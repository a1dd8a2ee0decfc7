"""No screen is a dead end."""

import re

from playwright.sync_api import expect

from tests.support import playing
from tests.support.receivers import Mailbox
from tests.support.servers import Server, eventually
from tests.web.scenes import DAY, DRAW, LAY, RESIGN, ROLL, die, started


def test_a_rematch_is_offered_by_name_until_it_is_declined_or_accepted_for_the_whole_family(phone, site):
    family, cy = site.sign_up("Mum"), site.sign_up("Cy")
    game = family.create(seats=[{"kind": "me", "name": "Ada"}, {"kind": "me", "name": "Bo"}, {"kind": "open"}])
    cy.act(cy.join(game), RESIGN)
    shared, asker = phone(family).open("rules"), phone(cy).at(game)
    asker.press("Play again")
    asker.sees("Waiting for an answer")
    expect(asker.page.locator(".player")).to_contain_text(["Ada invited", "Bo invited", "Cy"])
    expect(asker.page.get_by_label("Invite link")).to_have_count(0)
    shared.sees("Play again with Cy?")
    shared.page.reload()
    shared.press("No, thanks")
    shared.misses("Play again with Cy?")
    asker.sees("The invitation was declined by Ada and Bo")

    asker.at(game).press("Play again")
    shared.press("Yes, let’s play")  # noqa: RUF001
    assert ([player["name"] for player in shared.game["players"]], shared.game["status"]) == (
        ["Ada", "Bo", "Cy"],
        "active",
    )


def test_an_invite_link_leads_to_ones_game_however_it_is_opened(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}])
    link, in_game = f"join/{game['invite']}", re.compile(game["id"])
    visitor = phone(bo).open()
    visitor.expects_failed_requests = True
    visitor.type("Got a code?", f"Come and play ({site.url}/#/{link}). See you!")
    visitor.press("Go on")
    visitor.sees("Come and dig with us!")
    visitor.open(f"{link.lower()}.").press("Join in")
    visitor.sees("Waiting for players")
    visitor.page.go_back()
    expect(visitor.page).to_have_url(in_game)

    invite = ada.post(f"/v1/games/{game['id']}/invite")["invite"]
    expect(visitor.open(link).page).to_have_url(in_game)
    visitor.page.get_by_role("link", name="One more player on this device").click()
    visitor.type("Name", "Cy")
    visitor.press("Join in")
    visitor.settle()
    expect(visitor.become(ada).open(f"join/{invite}").page).to_have_url(in_game)

    visitor.become(site.sign_up("Di")).open(f"games/{game['id']}).")
    visitor.sees("Di has no game at this address")
    visitor.type("Recovery code", bo.account["recovery_code"])
    visitor.page.keyboard.press("Enter")
    visitor.settle()


def test_the_most_urgent_turn_comes_first_and_leads_on_to_the_next(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    soon, later = (started(site, [ada, bo], [die(1)], clock={"seconds_per_turn": days * DAY}) for days in (1, 2))
    for _ in range(3):
        started(site, [ada, bo])
    visitor = phone().store(session=ada.account, recovery=ada.account["recovery_code"]).open()
    expect(visitor.page.locator(".tile").first).to_have_attribute("data-do", soon["id"])
    visitor.is_on_screen(".tile")
    visitor.control(soon["id"]).click()
    for action in (ROLL, DRAW, LAY):
        visitor.make(action)
    visitor.press("Done")
    visitor.is_on_screen(".panel .next-game")
    visitor.page.get_by_role("link", name="Next game (4)").click()
    expect(visitor.page).to_have_url(re.compile(later["id"]))


def test_the_lobby_goes_on_past_its_first_page(phone, site):
    host = site.sign_up()
    oldest, *_ = [host.create(visibility="public") for _ in range(31)]
    visitor = phone().open("lobby")
    visitor.control("more").first.click()
    expect(visitor.control(oldest["id"])).to_be_visible()


def test_a_device_that_may_only_look_is_offered_no_move(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    token = ada.post("/v1/me/tokens", {"scope": "read"})["token"]
    visitor = phone(ada.with_token(token))
    screens = {
        f"games/{playing.table([bo, ada])['id']}": "It is your turn, but this device may only look.",
        f"games/{ada.create()['id']}": "Waiting for players",
        f"games/{bo.act(started(site, [ada, bo]), RESIGN)['id']}": "You win!",
        f"join/{bo.create()['invite']}": "This device may only look.",
        "new/bot": "This device may not do that.",
    }
    for route, text in screens.items():
        visitor.open(route).sees(text)
        offered = visitor.page.locator('button:not([data-mark=""], .step):visible').all_inner_texts()
        assert set(offered) <= {"Check the dice", "Save the game", "Watch again"}, route


def test_devices_are_told_apart_and_named(phone, site):
    ipad = "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
    ada = site.sign_up("Ada")
    visitor = phone(user_agent=ipad).open("signin")
    visitor.type("Recovery code", ada.account["recovery_code"])
    visitor.page.keyboard.press("Enter")
    visitor.sees("Hello, Ada!")
    visitor.open("settings").sees("Safari · iPad (this device)")
    visitor.press("Rename")
    visitor.type("Device’s name", "Kitchen")  # noqa: RUF001
    visitor.press("Save")
    visitor.sees("Kitchen (this device)")


def test_the_pages_of_a_mails_links_have_a_style_and_a_way_on(phone, database_url):
    with Mailbox() as mailbox, Server(database_url, **mailbox.settings) as server:
        ada = server.sign_up()
        ada.call("PATCH", "/v1/me", {"language": "de"})
        ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
        (mail,) = eventually(mailbox.take)
        link = server.url + re.search(r"/v1/\S+/confirm", mail.get_content())[0]
        visitor = phone(server=server)
        visitor.expects_failed_requests = True
        visitor.page.goto(f"{link}?utm_source=mail")
        visitor.check_page()
        expect(visitor.page.locator(".card")).to_have_css("border-top-width", "3px")
        ada.call("DELETE", "/v1/me/email")
        visitor.press("Meine Adresse bestätigen")
        visitor.sees("This link is no longer valid")
        visitor.page.goto(link)
        visitor.check_page()
        visitor.page.get_by_role("link", name="To your games").click()
        visitor.sees("I have played before")
