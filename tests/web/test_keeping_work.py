"""Nothing that a person has done or typed is lost."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually
from tests.web.scenes import actions_in, with_a_drawn_card

START = "Let’s dig!"  # noqa: RUF001
GARDEN = [".F...F.", "...#...", ".......", "..#.#..", ".......", ".......", "S.S.S.S"]


@pytest.fixture
def laid(phone, site):
    """A phone on which a move lies ready for Done."""
    caller, _, game = with_a_drawn_card(site)
    ada = phone(caller).at(game)
    ada.expects_failed_requests = True
    ada.settle()
    ada.click(ada.cell("c2"))
    return ada, lambda: actions_in(caller, game)[2:]


def test_a_move_confirmed_offline_is_shown_as_unsent_and_goes_from_any_screen(laid):
    ada, played = laid
    ada.page.route("**/actions?*", lambda route: route.abort())
    ada.press("Done")
    ada.sees("Sending your move")
    ada.page.get_by_role("link", name="Home").click()
    expect(ada.page.locator(".tile")).to_contain_text("Your move is not sent yet")
    ada.open("rules").page.reload()
    ada.sees("Your move is not sent yet. Keep this page open.")
    ada.page.context.set_offline(True)
    ada.page.unroute_all()
    assert played() == []
    ada.page.context.set_offline(False)
    ada.misses("not sent yet")
    assert played() == ["place_tunnel"]


def test_a_fault_of_the_server_leaves_the_move_laid_out(laid):
    ada, played = laid
    fault = {"code": "internal_error", "title": "The server has a fault", "detail": "", "status": 500}
    ada.page.route("**/actions?*", lambda route: route.fulfill(status=500, json=fault))
    ada.press("Done")
    ada.sees("Your move is not sent. Press Done again.")
    ada.settle()
    expect(ada.cell("c2")).to_have_attribute("data-open", "NS")
    ada.page.unroute_all()
    ada.press("Done")
    ada.sees("Bo is playing")
    ada.misses("not sent")
    assert played() == ["place_tunnel"]


def test_forms_outlast_a_change_of_language_and_other_peoples_doings(phone, site):
    ada = phone().open()
    ada.type("What is your name?", "Ada")
    ada.control("language").select_option("fr")
    expect(ada.page.get_by_label("Comment t’appelles-tu")).to_have_value("Ada")  # noqa: RUF001
    ada.press("Inviter un ami")
    ada.type("Âge (facultatif)", "7")
    for _ in range(2):
        ada.press("Ajouter un joueur")
    ada.page.get_by_text("Plus d’options").click()  # noqa: RUF001
    ada.control("clock").select_option("300")
    ada.page.get_by_role("link", name="Éditeur de plateau").click()
    ada.press("Jouer sur ce plateau")
    expect(ada.page.get_by_role("radio", name="Mon plateau")).to_be_checked()
    ada.page.get_by_label("Carrefour").check()
    ada.control("language").select_option("en")
    expect(ada.page.get_by_label("Age (optional)")).to_have_value("7")
    ada.press(START)
    game = ada.game
    assert (len(game["players"]), game["clock"]["seconds_per_turn"], game["board"]["name"]) == (4, 300, "crossroads")

    ada.control("level").select_option("hard")
    site.sign_up("Bo").join(game)
    ada.sees("Bo")
    expect(ada.page.locator(".player.blue")).to_contain_text("Bo")
    ada.press("Seat a bot")
    ada.sees("Hard bot")


def test_a_recovery_code_is_shown_for_as_long_as_it_holds_and_is_not_written_down(phone, site):
    ada = phone().open()
    ada.expects_failed_requests = True
    ada.type("What is your name?", "Ada")
    ada.press("Play a bot")
    ada.sees("a browser may forget you after a week")
    code = ada.page.locator(".recovery .secret").inner_text()
    elsewhere = site.nobody.with_token(site.nobody.post("/v1/sessions", {"recovery_code": code})["token"])
    ada.open("settings").press("Sign out")
    expect(ada.page.locator("dialog")).to_contain_text(code)
    ada.press("Sign out")
    ada.sees("I have played before")
    ada.misses(code)
    ada.misses("has been signed out")

    ada.open("signin").type("Link code", elsewhere.post("/v1/me/link-codes", {"scope": "account"})["code"])
    ada.page.keyboard.press("Enter")
    ada.sees("Hello, Ada!")
    ada.sees(code)
    elsewhere.post("/v1/me/recovery-code")
    ada.misses(code)


def test_what_an_earlier_release_stored_is_kept(phone, site):
    caller, _, game = with_a_drawn_card(site)
    draft = {"version": game["version"], "actions": [{"type": "place_tunnel", "at": "c2", "open": "NS"}], "key": "k"}
    stored = {
        "recovery": caller.account["recovery_code"],
        "board": GARDEN[1:],
        f"draft.{caller.id}.{game['id']}": draft,
    }
    ada = phone().store(session={key: caller.account[key] for key in ("id", "name", "token")}, **stored).open("new/bot")
    ada.sees(stored["recovery"])
    ada.sees("My board")
    eventually(lambda: "place_tunnel" in actions_in(caller, game))


def test_the_editor_loses_nothing_says_what_is_wrong_and_takes_the_mix(phone, site):
    ada = phone(site.sign_up()).open("editor")
    ada.page.get_by_text("As text").click()
    text = ada.page.locator("textarea")

    ada.page.get_by_label("Rows").select_option("4")
    expect(text).to_have_value("\n".join([*GARDEN[:2], GARDEN[3], GARDEN[6]]))
    ada.sees("needs at least 24 soil cells")
    ada.page.get_by_label("Columns").select_option("4")
    ada.sees("Some pieces did not fit")
    ada.press("Undo")
    ada.press("Undo")
    expect(text).to_have_value("\n".join(GARDEN))

    for pasted, fault in [("F..o.\n" * 5, "Row 1 from the top has 'o'"), (("." * 17 + "\n") * 5, "this one has 17")]:
        text.fill(pasted)
        ada.sees(fault)
        ada.press("Play on this board")
        expect(text).to_have_value(pasted)
    text.fill("f . . . . .\n" + "......\n" * 4 + "s....s\n")
    ada.sees("Ready to play, for up to 2 moles")
    ada.page.get_by_role("combobox", name="cross").select_option("4")
    ada.sees("these add up to 13")
    ada.page.get_by_role("combobox", name="straight").select_option("0")
    ada.type("Board’s name", "Grandma’s")  # noqa: RUF001

    ada.press("New board")
    ada.page.get_by_role("radio", name="rock").check()
    ada.cell("a2").click()
    ada.page.reload()
    expect(ada.cell("a2")).to_have_accessible_name("a2, rock")
    ada.page.get_by_role("combobox", name="Board", exact=True).select_option(label="Grandma’s")  # noqa: RUF001
    ada.expects_failed_requests = True
    ada.press("Play on this board")
    ada.press("Add a player")
    ada.press(START)
    ada.sees("3 players need 3 starts")
    ada.is_on_screen(".verdict.bad")
    ada.press("Remove")
    ada.press(START)
    assert ada.game["board"]["rows"] == ["F.....", *["......"] * 4, "S....S"]
    assert ada.game["options"]["tunnels"] == {"straight": 0, "curve": 4, "tee": 2, "cross": 4}


def test_a_move_that_can_no_longer_be_made_says_so_until_its_game_is_opened(laid):
    ada, played = laid
    game = ada.game
    ada.page.route("**/actions?*", lambda route: route.fulfill(status=500, json={"code": "internal_error"}))
    ada.press("Done")
    ada.sees("Press Done again")
    ada.open("rules").caller.act(game, {"type": "resign"})
    ada.page.get_by_role("link", name="Your move was not played").click()
    ada.sees("Bo wins!")
    expect(ada.page.locator("#unsent")).to_be_empty()
    assert played() == ["resign"]
