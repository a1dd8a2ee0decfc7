"""A tablet that a class shares."""

import json

from playwright.sync_api import expect

from tests.support.clubs import club_of, pupils_of, tournament_of


def stored(visitor):
    return visitor.page.evaluate("JSON.stringify(localStorage)")


def is_revoked(caller):
    return caller.request("GET", "/v1/me").status_code == 401


def asks_who_is_playing(tablet, *names):
    expect(tablet.page.locator("h1")).to_have_text("Who is playing?")
    expect(tablet.page.locator(".children button")).to_have_text(list(names))


def type_code(visitor, code):
    visitor.type("Got a code?", code)
    visitor.press("Go on")


def test_children_take_turns_and_none_falls_back_to_the_public_pages(phone, site):
    leader = site.sign_up("Ms Okafor")
    club = club_of(leader)
    ada, bo, cy = pupils_of(leader, club, "Ada", "Bo", "Cy")
    tablet = phone().open(f"card/{ada.account['code']}")
    tablet.expects_failed_requests = True
    tablet.sees("Hello, Ada!")
    type_code(tablet, bo.account["code"].lower())  # As the card says, although Ada is signed in.
    tablet.sees("Hello, Bo!")
    expect(tablet.page.get_by_label("Got a code?")).to_have_value("")
    tablet.open("signin").type("Link code", cy.account["code"])
    tablet.press("Sign in")
    tablet.sees("Hello, Cy!")
    for hidden in ("Lobby", "Play someone", "Share this device", "Clubs and classes", "An adult is signed in"):
        expect(tablet.page.get_by_text(hidden)).to_be_hidden()

    tablet.follow("Change player")
    tablet.press("Ada")
    tablet.press("Play a bot")
    tablet.press("Let’s dig!")  # noqa: RUF001
    tablet.settle()
    assert tablet.game["players"][0]["account"] == ada.id
    tablet.misses("Let others watch")
    tablet.open("settings").sees("Only your club sees your name")
    expect(tablet.page.locator("main").get_by_role("button")).to_have_text(["Go on vacation", "Sign out"])

    # Ada's new card is scanned while the tablet still has her old token.
    tablet.page.goto(f"{site.url}/web/icon.svg")
    leader.call("PATCH", f"{club['path']}/pupils/{bo.id}", {"name": "Bob"})
    leader.call("DELETE", f"{club['path']}/pupils/{cy.id}")
    new_code = leader.post(f"{club['path']}/pupils/{ada.id}/code")["recovery_code"]
    tablet.open(f"card/{new_code}").sees("Hello, Ada!")

    tablet.open(f"card/{cy.account['code']}").sees("This card no longer works")
    expect(tablet.page.locator("main :is(a, button)")).to_have_text(["Who is playing?"])
    tablet.follow("Mucki Maulwurf: Home")
    asks_who_is_playing(tablet, "Ada", "Bob")

    game = bo.create()
    tablet.open(f"join/{game['invite']}").press("Ada")
    tablet.sees("Come and dig with us!")
    leader.post(f"{club['path']}/pupils/{ada.id}/code")
    asks_who_is_playing(tablet, "Bob")
    tablet.open().press("Bob")
    tablet.follow("Account")
    tablet.confirm("Sign out")
    asks_who_is_playing(tablet)

    cup = leader.get(tournament_of(leader, start=False))
    tablet.page.reload()
    ways_in = ("new/bot", f"join/{game['invite']}", f"tournaments/{cup['id']}/{cup['code']}", "clubs", "lobby")
    for route in (*ways_in, f"join-club/{club['code']}", "new-tournament", ""):
        tablet.switch(None, route)
        asks_who_is_playing(tablet)
    tablet.page.get_by_text("For adults").tap()
    tablet.confirm("Stop using this as a class tablet")
    tablet.page.get_by_label("I am an adult").check()  # Without it, the question has stayed.
    tablet.page.locator("dialog .primary").tap()
    tablet.sees("What is your name?")


def test_an_adult_is_shown_on_every_screen_and_leaves_nothing_behind(phone, site):
    leader = site.sign_up("Ms Okafor")
    club, code = club_of(leader), leader.account["recovery_code"]
    ada, bo = pupils_of(leader, club, "Ada", "Bo")
    first = site.nobody.post("/v1/sessions", {"recovery_code": code})
    unsaved = {f"recovery.{leader.id}": code, f"cards.{leader.id}": {club["id"]: {bo.id: bo.account["code"]}}}
    tablet = phone().store(session=first, **unsaved).open(f"card/{ada.account['code']}")
    tablet.expects_failed_requests = True
    dialog, banner = tablet.page.locator("dialog"), tablet.page.locator("#adult")

    def agree_to_lose_the_work():
        for warning in (code, "1 card is not printed yet"):
            expect(dialog).to_contain_text(warning)
        dialog.locator(".primary").tap()

    def sign_in():
        tablet.open("who").page.get_by_text("For adults").tap()
        tablet.press("Sign in as an adult")
        tablet.type("Recovery code", code)
        tablet.page.keyboard.press("Enter")
        tablet.sees("Hello, Ms Okafor!")
        return tablet.caller

    def left_nothing(adult):
        assert is_revoked(adult)
        assert [secret for secret in (adult.token, code, bo.account["code"]) if secret in stored(tablet)] == []
        expect(banner).to_be_hidden()

    tablet.sees("Signing in here signs Ms Okafor out")
    agree_to_lose_the_work()
    tablet.sees("Hello, Ada!")
    left_nothing(leader.with_token(first["token"]))

    adult = sign_in()
    for route, text in ((f"clubs/{club['id']}", "Close the club"), ("rules", "Rules")):
        tablet.open(route).sees(text)
        tablet.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(banner).to_contain_text("An adult is signed in: Ms Okafor")
        tablet.is_on_screen("#adult")
    banner.get_by_role("button", name="Sign out").tap()
    asks_who_is_playing(tablet, "Ada")
    left_nothing(adult)

    adult = sign_in()
    tablet.switch(adult, "who", stored=unsaved)
    (kept,) = json.loads(tablet.page.evaluate("localStorage.getItem('mucki.pupils')"))
    tablet.press("Sign everybody out")
    agree_to_lose_the_work()
    expect(banner).to_be_hidden()
    asks_who_is_playing(tablet)
    left_nothing(adult)
    assert is_revoked(ada.with_token(kept["token"]))
