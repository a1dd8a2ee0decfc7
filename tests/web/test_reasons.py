"""A page gives the true reason, and offers only what can be done."""

import re

from playwright.sync_api import expect

from tests.support import playing
from tests.support.receivers import Mailbox
from tests.support.servers import Server, eventually
from tests.web.scenes import DAY, DRAW, LAY, RESIGN, ROLL, after, die, started

ME, OPEN = {"kind": "me"}, {"kind": "open"}


def test_a_guest_who_is_no_longer_at_the_table_is_told_why(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    bo.call("PATCH", "/v1/me", {"listed": True})
    visitor = phone(bo)
    visitor.expects_failed_requests = True
    invited = [ME, {"kind": "invited", "account": bo.id}]
    for seats, caller, verb, body, reason in (
        ([ME, OPEN, OPEN], bo, "leave", {}, "You have left this table"),
        ([ME, OPEN, OPEN], ada, "remove", {"account": bo.id}, "The host has removed you from this table"),
        (invited, bo, "decline", {}, "You have said no to this game"),
        (invited, ada, "bots", {}, "Your seat has gone to a bot"),
    ):
        game = ada.create(seats=seats)
        if OPEN in seats:
            bo.join(game)
        caller.post(f"/v1/games/{game['id']}/{verb}", body)
        expect(visitor.at(game).page.locator("h1")).to_have_text(reason)
        expect(visitor.page.locator("main form")).to_have_count(0)


def test_next_game_follows_the_order_of_home_and_puts_a_skipped_game_last(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    last, second, first = (started(site, [ada, bo], [die(1)], clock={"seconds_per_turn": n * DAY}) for n in (3, 2, 1))
    visitor = phone(ada).open()
    tiles = visitor.page.locator(".tile.mine")
    expect(tiles).to_have_count(3)
    assert [tile.get_attribute("data-do") for tile in tiles.all()] == [game["id"] for game in (first, second, last)]
    tiles.first.click()

    def goes_on_to(game):
        expect(visitor.page.locator(".next-game")).to_have_attribute("href", f"#/games/{game['id']}")
        visitor.follow("Next game")

    for game in (second, last, first, second):
        goes_on_to(game)
    after(ada, second, ROLL, DRAW, LAY)
    visitor.sees("Bo is playing")
    goes_on_to(last)


def test_a_declined_challenge_can_be_sent_again(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    bo.call("PATCH", "/v1/me", {"listed": True})
    visitor = phone(ada)
    own_board = {"board": {"rows": ["F" * 8, *["." * 8] * 4, "S.S.S.S."]}, "options": {"tunnels": {"cross": 10}}}
    for terms in ({"rated": True, "board": "orchard"}, own_board | {"clock": {"seconds_per_turn": DAY}}):
        game = ada.create(**playing.challenge_of(bo) | terms)
        visitor.at(game).sees("Waiting for an answer")
        bo.post(f"/v1/games/{game['id']}/decline")
        visitor.sees("The invitation was declined by Bo")
        expect(visitor.page.locator(".board")).to_have_count(0)
        visitor.press("Ask again")
        visitor.sees("Waiting for an answer")
        again, same = visitor.game, ("board", "options", "clock", "rated", "hints", "visibility", "players")
        assert again["id"] != game["id"]
        assert [again[key] for key in same] == [game[key] for key in same]

    # A stranger who came by the link cannot be invited by name.
    game = site.sign_up("Cy").join(ada.create(seats=[ME, {"kind": "invited", "account": bo.id}, OPEN]))
    bo.post(f"/v1/games/{game['id']}/decline")
    visitor.at(game).press("Ask again")
    visitor.sees("Waiting for players")
    assert [player["invited"] for player in visitor.game["players"]] == [None, bo.id, None]


def test_a_device_that_may_only_look_has_a_link_to_sign_in_and_comes_back(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    visitor = phone(ada.with_token(ada.post("/v1/me/tokens", {"scope": "read"})["token"]))
    visitor.expects_failed_requests = True
    game = started(site, [ada, bo])
    for route in ("", "new/bot", "settings", f"join/{bo.create()['invite']}", f"games/{game['id']}"):
        link = visitor.open(route).page.locator("main").get_by_role("link", name="Sign in")
        expect(link).to_have_attribute("href", f"#/signin/{route}")
    link.click()
    visitor.sees("Welcome back!")
    visitor.type("Recovery code", ada.account["recovery_code"])
    visitor.page.keyboard.press("Enter")
    visitor.is_on_screen("[data-do=roll]")


def test_share_and_block_are_offered_only_while_they_can_be_done(phone, site):
    ada, bo, cy = (site.sign_up(name) for name in ("Ada", "Bo", "Cy"))
    game = after(ada, started(site, [ada, bo, cy]), ROLL)
    ada.call("PUT", f"/v1/me/blocks/{bo.id}")
    visitor = phone(ada).at(game)
    buttons = visitor.page.locator(".tokens button")
    expect(buttons).to_have_text(["Unblock", "Block"])
    visitor.confirm("Block")
    expect(buttons).to_have_text(["Unblock", "Unblock"])
    expect(visitor.control("share")).to_be_visible()
    ada.act(game, RESIGN)
    expect(visitor.control("share")).to_be_hidden()
    bo.act(game, RESIGN)
    expect(visitor.control("share")).to_be_visible()


def test_unticking_rated_brings_the_players_own_choices_back(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    bo.call("PATCH", "/v1/me", {"listed": True})
    visitor = phone(ada).open(f"players/{bo.id}")
    rated, clock = visitor.control("rated"), visitor.control("clock")
    rated.check()
    expect(clock).to_have_value(str(3 * DAY))
    rated.uncheck()
    expect(clock).to_have_value("0")

    visitor.open("new/friend").page.locator("summary").click()
    clock.select_option("300")
    rated.check()
    expect(visitor.control("hints")).not_to_be_checked()
    rated.uncheck()
    visitor.press("Let’s dig!")  # noqa: RUF001
    game = visitor.game
    assert (game["rated"], game["hints"], game["clock"]) == (
        False,
        True,
        {"seconds_per_turn": 300, "on_timeout": "bot"},
    )


def test_the_settings_tell_the_truth_about_mail_limits_and_a_deletion(phone, database_url):
    with Mailbox() as mailbox, Server(database_url, rate_limits="on", **mailbox.settings) as server:
        ada = server.sign_up()
        visitor = phone(ada, server=server).open("settings")
        page, visitor.expects_failed_requests = visitor.page, True

        def save(address):
            visitor.type("E-mail", address)
            page.keyboard.press("Enter")

        mailbox.refusals["MAIL"] = "550 Not today"
        save("ada@example.org")
        visitor.sees("This server could not send our last mail.")
        mailbox.refusals.clear()
        for number in range(4):
            ada.call("PUT", "/v1/me/email", {"email": f"ada{number}@example.org"})
        expect(visitor.control("email")).to_have_value("ada3@example.org")
        save("ada3@example.org")
        visitor.sees("That is your address already.")
        save("ada4@example.org")
        visitor.sees(re.compile(r"Too many new addresses\. Wait (59|60) minutes"))

        def link_in_the_last_mail():
            mails = [mail for mail in mailbox.take() if mail["To"] == "ada3@example.org"]
            return mails and server.url + re.search(r"/v1/\S+/confirm", mails[0].get_content())[0]

        page.goto(f"{eventually(link_in_the_last_mail)}.")
        visitor.press("Confirm my address")
        visitor.sees("Your address is confirmed.")

        visitor.open("settings").confirm("Delete my account")
        visitor.sees("Your account has been deleted.")
        visitor.is_on_screen(".note")
