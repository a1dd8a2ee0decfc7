"""Players agree on a take-back, a pause or calling the game off."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually
from tests.web.scenes import DAY, DRAW, LANE, LAY, RESIGN, ROLL, after, propose, with_a_drawn_card

CLOCK = {"clock": {"seconds_per_turn": 3 * DAY}}


def ask(visitor, label):
    visitor.press(label)
    visitor.press("Ask the others")


def box(visitor, selector):
    return visitor.page.locator(selector).bounding_box()


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_take_back_is_declined_and_then_accepted_and_a_pause_is_agreed_and_ended(server, phone):
    first, second, game = with_a_drawn_card(server, **CLOCK)
    ada, bo = phone(first, server=server).at(game), phone(second, server=server).at(game)
    ada.settle()
    ada.click(ada.cell("a2"))
    expect(ada.control("take-back")).to_have_count(0)
    ada.click(ada.control("confirm"))
    bo.click(bo.control("roll"))
    board = box(bo, ".board")

    ada.is_on_screen("[data-do=take-back]")
    ask(ada, "Take a move back")
    ada.sees("Take-back: no answer yet")
    bo.sees("Ada has already seen a die or a card that will come again.")
    bo.sees("The move: Ada (red) lays a tunnel on a2")
    bo.is_on_screen(".question .prompt", ".question .commit")
    assert box(bo, ".board") == board
    bo.press("Decline")
    for visitor in (ada, bo):
        visitor.sees("Take-back: declined")

    ask(ada, "Take a move back")
    bo.press("Later")
    bo.is_on_screen("[data-do=draw]")
    bo.press("Answer")
    bo.press("Accept")
    for visitor in (ada, bo):
        visitor.sees("Take-back: accepted")
        visitor.sees("Ada (red) takes a move back.")
        expect(visitor.cell("a2")).to_have_attribute("data-open", "")
        visitor.misses("lays a tunnel on a2")
    ada.click(ada.cell("c2"))
    ada.click(ada.control("confirm"))
    assert list(first.game(game)["cards"]) == ["c2"]
    after(second, game, ROLL)
    expect(ada.page.locator(".story")).to_contain_text("Since your last turnBo (blue) rolls")

    bo.press("Pause the game")
    bo.page.get_by_label("For how long?").select_option(str(30 * DAY))
    ada.open()
    bo.press("Ask the others")
    expect(bo.page.get_by_text("Pause: no answer yet")).to_be_in_viewport()
    ada.sees("Bo (blue) asks for a pause until")
    ada.follow("A proposal waits for your answer")
    ada.press("Accept")
    for visitor in (ada, bo):
        visitor.sees("Paused until")
        expect(visitor.page.locator(".countdown")).to_have_count(0)
    left = datetime.fromisoformat(first.game(game)["paused_until"]) - datetime.now(UTC)
    assert timedelta(days=29, hours=23) < left < timedelta(days=30)
    ask(ada, "End the pause")
    bo.press("Accept")
    for visitor in (ada, bo):
        visitor.sees("2 days 23 hours left")


def test_a_tap_never_answers_a_proposal_that_it_was_not_meant_for(phone, site):
    ada, caller, game = with_a_drawn_card(site)
    ada.act(game, LAY)
    bo = phone(caller, shield=True).at(game).watch_requests()
    bo.settle()
    bo.page.clock.pause_at(bo.page.evaluate("Date.now()") / 1000 + 1)
    first = propose(ada, game, "pause")
    bo.sees("Ada asks for a pause")
    accept = box(bo, ".question .primary")
    bo.page.touchscreen.tap(accept["x"] + 20, accept["y"] + 20)
    bo.page.clock.resume()
    expect(bo.page.locator(".shield")).to_have_count(0)
    assert bo.writes == []

    def replace_it(route):
        ada.call("DELETE", first)
        propose(ada, game, "abort")
        route.continue_()

    bo.expects_failed_requests = True
    bo.page.route("**/accept", replace_it, times=1)
    bo.press("Accept")
    bo.sees("That proposal is no longer open.")
    bo.sees("Ada asks to call the game off")
    assert ada.game(game)["status"] == "active"
    bo.press("Accept")
    bo.sees("The players agreed to call it off")


def test_a_proposal_that_was_put_off_can_be_answered_with_a_step_still_unconfirmed(phone, site):
    caller, bo, game = with_a_drawn_card(site)
    ada = phone(caller).at(game)
    ada.settle()
    ada.click(ada.cell("a2"))
    propose(bo, game, "pause")
    for label in ("Later", "Answer", "Accept"):
        ada.press(label)
    ada.sees("Pause: accepted")
    ada.click(ada.control("confirm"))
    assert list(caller.game(game)["cards"]) == ["a2"]


def test_a_proposal_is_withdrawn_or_overtaken_and_too_many_are_refused_in_words(phone, site):
    caller, bo, game = with_a_drawn_card(site)
    caller.act(game, LAY)
    bo.post(f"{propose(caller, game, 'pause')}/decline")
    ada = phone(caller).at(game)
    ask(ada, "Call the game off")
    ada.press("Withdraw my proposal")
    ada.sees("Calling the game off: withdrawn")
    ask(ada, "Take a move back")
    ada.sees("no answer yet")
    after(bo, game, ROLL, DRAW)
    ada.sees("Take-back: the game has moved on")
    ada.expects_failed_requests = True
    ask(ada, "Pause the game")
    ada.sees("Your last 3 proposals were not accepted.")


def test_a_take_back_against_a_bot_is_at_once_and_the_review_and_the_check_of_the_dice_allow_for_it(phone, site):
    """The bot has drawn a card before the take-back, so the count of draws goes back too."""
    caller = site.sign_up("Ada")
    seats = [{"kind": "me", "seen_mole": True, "starts": ["a1", "c1"]}, {"kind": "bot", "level": "normal"}]

    def on_my_turn():
        return eventually(lambda: (now := caller.game(game))["my_turn"] and now)

    def is_drawn_by_the_bot(event):
        return "card" in event and event["seat"] == 1

    game = None
    while not (game and any(map(is_drawn_by_the_bot, caller.events(game)))):
        game = caller.create(seats=seats, board=LANE, options={"variant": "junior"})
        on_my_turn()
        now = caller.act(game, ROLL)
        for _ in range(now["turn"]["die"]):
            caller.act(game, DRAW)
            caller.act(game, caller.legal(game)[0])
        on_my_turn()
    ada = phone(caller).at(game)
    ada.confirm("Take a move back")
    ada.sees("Take-back: accepted")
    ada.settle(caller.game(game)["version"])
    ada.play_on(caller.game(game))
    on_my_turn()
    caller.act(game, RESIGN)

    events = caller.events(game)
    (back,) = [event for event in events if event["type"] == "taken_back"]
    stood = [event for event in events if not back["to_version"] < event["seq"] < back["seq"]]
    dice, cards = (sum(field in event for event in stood) for field in ("die", "card"))
    ada.press("Check the dice")
    ada.sees(f"All fair! Every roll ({dice}) and every card ({cards})")
    for _ in events[back["seq"] : -1]:
        ada.control("earlier").click()
    ada.sees("Ada (red) takes a move back.")

    ada.follow("Ask the coach")
    ada.page.get_by_label("Chances to win, turn by turn").fill("1")
    ada.page.wait_for_selector('.review[data-turn="1"]')
    expect(ada.page.locator(".story li")).to_have_count(sum("action" in e and e["turn"] == 1 for e in stood))
