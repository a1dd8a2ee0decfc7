"""What saves a visit in a correspondence game: starts chosen in advance, rolls by the server, and a vacation's end."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.web.scenes import DAY, RESIGN

START = "My starting molehill"


def test_the_server_takes_the_starts_and_rolls_and_a_vacation_has_an_end(phone, site):
    ada, bo = phone(site.sign_up("Ada")).open("settings"), phone(site.sign_up("Bo"))
    ada.page.get_by_label("Roll for me").check()
    ada.sees("Saved!")

    ada.open("new/friend").page.get_by_label("I have seen a real mole").check()
    ada.page.get_by_text("More options").click()
    ada.page.get_by_label("Time limit").select_option("60")
    ada.misses(START)
    ada.page.get_by_label("Time limit").select_option(str(3 * DAY))
    ada.page.get_by_label(START).select_option("g1")
    ada.press("Let’s dig!")  # noqa: RUF001
    bo.open(f"join/{ada.game['invite']}").page.get_by_label(START).select_option("g1")
    bo.press("Join in")
    ada.sees("You have rolled a")
    ada.is_on_screen("[data-do=draw]", ".die")
    game = ada.game
    assert [player["mole"] for player in game["players"]] == ["e1", "g1"]  # Whoever starts chooses last.

    bo.open("settings").page.get_by_label("For how long?").select_option(str(2 * DAY))
    bo.press("Go on vacation")
    bo.sees("You are on vacation until")
    left = datetime.fromisoformat(bo.caller.get("/v1/me")["vacation_until"]) - datetime.now(UTC)
    assert timedelta(days=1, hours=23) < left < timedelta(days=2)

    bo.caller.act(game, RESIGN)
    ada.press("Play again")
    ada.page.get_by_label(START).select_option("a1")
    ada.press("Play again")
    ada.sees("Waiting for an answer")
    bo.at(ada.game).page.get_by_label(START).select_option("c1")
    bo.press("Yes, let’s play")  # noqa: RUF001
    expect(bo.control("roll")).to_be_visible()
    assert [player["mole"] for player in bo.game["players"]] == ["a1", "c1"]
