import re

import pytest
from playwright.sync_api import expect

from tests.support import playing
from tests.support.servers import Server, eventually
from tests.web.scenes import LANE, with_a_drawn_card
from tests.web.visitors import PHONE

MARKUP = "<img src=x onerror=alert(1)>"


def placements(caller, game):
    return [event for event in caller.events(game) if event.get("action", {}).get("type") == "place_tunnel"]


def test_two_browsers_play_from_the_invite_link_to_the_result(visit):
    own_board = {"id": "1", "name": "My board", **LANE, "tunnels": {"straight": 10}}
    ada, bo = visit().store(**{"boards.1": own_board}).open(), visit()
    ada.type("What is your name?", "Ada")
    ada.press("Invite a friend")
    ada.page.get_by_label("I have seen a real mole").check()
    ada.page.get_by_label("My board").check()
    ada.press("Let’s dig!")  # noqa: RUF001
    link = ada.page.get_by_label("Invite link").input_value()
    ada.check_page()
    bo.page.goto(link)
    bo.type("Name", MARKUP)
    bo.check_page()
    bo.press("Join in")
    assert bo.game["starter"] == 0
    expect(bo.page).to_have_title(re.compile("Your turn"))
    ada.sees(f"{MARKUP} is playing")
    assert "Your turn" not in ada.page.title()
    expect(ada.page.locator(".panel .reminder")).to_have_text("Write down your recovery code")

    while (game := ada.game)["status"] == "active":
        (ada, bo)[game["turn"]["seat"]].play_on(game)

    winner, loser = (ada, bo) if game["winner"] == 0 else (bo, ada)
    winner.sees("You win!")
    loser.sees(f"{game['players'][game['winner']]['name']} wins!")
    assert ada.page.locator("img").count() == bo.page.locator("img").count() == 0
    assert re.fullmatch("[0-9a-f]{32},[0-9a-f]{32}", game["fairness"]["salt"])

    dice, cards = playing.check_chance(game, ada.caller.events(game))
    ada.press("Check the dice")
    ada.sees(f"All fair! Every roll ({dice}) and every card ({cards})")
    ada.check_page()
    ada.page.get_by_label("Replay").press("Home")
    expect(ada.page.locator('.cell:not([data-open=""]), .mole')).to_have_count(0)

    bo.press("Good game!")
    ada.sees("Good game!")
    ada.press("Play again")
    ada.sees("Waiting for an answer")
    bo.press("Yes, let’s play")  # noqa: RUF001
    ada.sees("Pick a molehill")
    assert ada.game["rematch_of"] == game["id"]


@pytest.mark.long
def test_a_newcomer_plays_a_bot_on_a_phone(visit):
    ada = visit(viewport=PHONE, has_touch=True, is_mobile=True).open()
    ada.type("What is your name?", "Ada")
    ada.press("Play a bot")
    ada.press("Let’s dig!")  # noqa: RUF001
    ada.sees("Pick a molehill")
    ada.sees("Easy bot")
    ada.check_page()
    path = f"/v1/games/{ada.game['id']}"
    while (game := ada.caller.get(path, wait=30))["status"] == "active":
        ada.play_on(game)
    ada.sees("is first at the finish")


def test_a_reload_and_a_restart_in_mid_turn_lose_nothing(visit, database_url):
    with Server(database_url) as server:
        caller, _, game = with_a_drawn_card(server)
        ada = visit(server).become(caller).open(f"games/{game['id']}")
        ada.settle()
        ada.click(ada.cell("c2"))
        ada.page.reload()
        expect(ada.cell("c2")).to_have_attribute("data-open", "NS")
        ada.settle()
        assert placements(caller, game) == []

        ada.expects_failed_requests = True
        server.kill()
        ada.press("Done")
        ada.sees("The connection is gone")
        server.start()
        ada.settle(game["version"] + 1)
        expect(ada.page.get_by_text("The connection is gone")).to_be_hidden()
        assert len(placements(caller, game)) == 1


def test_a_move_whose_answer_was_lost_is_not_doubled_by_a_reload(visit, site):
    caller, _, game = with_a_drawn_card(site)
    ada = visit().become(caller).open(f"games/{game['id']}")
    ada.expects_failed_requests = True
    ada.settle()
    ada.click(ada.cell("c2"))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ada.page.route("**/actions?*", lose_the_answer)
    ada.press("Done")
    ada.sees("The connection is gone")
    ada.page.goto("about:blank")
    ada.page.unroute_all(behavior="ignoreErrors")
    with ada.page.expect_response("**/actions?*") as repeat:
        ada.open(f"games/{game['id']}")
    assert repeat.value.headers["idempotent-replayed"] == "true"
    ada.settle(game["version"] + 1)
    assert len(placements(caller, game)) == 1


def test_a_card_is_turned_in_the_hand_and_a_hint_can_be_undone(visit, site):
    caller, _, game = with_a_drawn_card(site)
    ada = visit().become(caller).open(f"games/{game['id']}")
    ada.settle()
    marked = ada.page.locator("[data-mark=lay]").evaluate_all("cells => cells.map(cell => cell.dataset.cell)")
    assert set(marked) == {action["at"] for action in caller.legal(game)}
    before = ada.page.locator(".in-hand").get_attribute("data-open")
    ada.press("Turn it")
    assert {before, ada.page.locator(".in-hand").get_attribute("data-open")} == {"NS", "EW"}
    ada.check_page()

    laid = ada.page.locator('.cell:not([data-open=""])')
    ada.press("Hint")
    ada.press("Show me")
    expect(laid).to_have_count(1)
    ada.settle()
    while ada.control("undo").count():
        ada.click(ada.control("undo"))
    expect(laid).to_have_count(0)
    assert ada.game["version"] == game["version"]


def test_a_family_plays_by_keyboard_alone(visit, site):
    caller = site.sign_up("Ada")
    game = caller.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "me", "name": "Bo"}], board=LANE)
    ada = visit(shield=True).become(caller).open(f"games/{game['id']}")
    ada.settle()

    def keys(*names):
        for name in names:
            ada.page.clock.run_for(500 if name in ("Enter", "Space") else 0)
            ada.page.keyboard.press(name)
            ada.settle()

    def tab_to(selector):
        eventually(lambda: keys("Tab") or ada.page.locator(f"{selector}:focus").count())

    tab_to(".cell")
    keys("ArrowRight", "ArrowRight")
    expect(ada.page.locator(":focus")).to_have_accessible_name("c1, start, start here")
    keys("Enter")
    tab_to("[data-do=confirm]")
    keys("Enter")
    expect(ada.cell("c1")).to_have_accessible_name("c1, start, Bo (blue)")
    keys("Enter")
    tab_to("[data-do=confirm]")
    keys("Enter", "Space")
    assert ada.game["turn"]["phase"] == "act"


def test_moves_are_shown_one_by_one_and_told_on_returning(visit, site):
    ada, bo, game = with_a_drawn_card(site)
    watcher = visit(reduced_motion="no-preference").become(bo).open(f"games/{game['id']}")
    watcher.settle()
    watcher.page.evaluate("""() => {
        const prompt = document.querySelector(".prompt");
        window.said = [];
        new MutationObserver(() => said.push(prompt.textContent)).observe(prompt, {childList: true});
    }""")
    ada.act(game, {"type": "place_tunnel", "at": "c2", "open": "NS"})
    game = playing.play([ada, bo], ada.game(game), until=lambda game: game["turn"]["seat"] == 1)
    watcher.settle(game["version"])
    said = watcher.page.evaluate("said")
    assert (said[0], said[-1]) == ("Ada (red) lays a tunnel on c2, open up and down.", "Your turn! Roll the die.")
    watcher.page.reload()
    watcher.sees("Since your last turn")
    watcher.sees("Ada (red) lays a tunnel on c2")


def test_a_hidden_tab_gives_up_its_stream_and_still_shows_the_turn(visit, site):
    ada, bo, game = with_a_drawn_card(site)
    tab = visit().become(bo)
    with tab.page.expect_response("**/games/*/stream?*"):
        tab.open(f"games/{game['id']}")
    # A headless browser never hides a page by itself.
    with tab.page.expect_event("requestfailed", lambda request: f"{game['id']}/stream" in request.url):
        tab.page.evaluate("""() => {
            Object.defineProperty(document, "hidden", {value: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""")
    playing.play([ada, bo], game, until=lambda game: game["turn"]["seat"] == 1)
    expect(tab.page).to_have_title(re.compile("Your turn"))


def test_a_stranger_watches_from_the_lobby_until_a_player_gives_up(visit, site):
    ada, bo = site.sign_up("Watched"), site.sign_up("Bo")
    game = playing.table([ada, bo], visibility="public", clock={"seconds_per_turn": 259200})
    game = playing.play([ada, bo], game, until=playing.in_phase("roll"))
    stranger = visit().open("lobby")
    stranger.page.get_by_role("link", name="Watched").click()
    stranger.settle()
    stranger.sees("2 days 23 hours left")
    player = visit().become(bo).open(f"games/{game['id']}")
    player.press("Give up")
    player.press("Give up")
    stranger.sees("Watched wins!")
