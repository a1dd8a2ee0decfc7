"""A tap or a step that was meant is not dropped. `test_taps.py` has those that were not meant."""

from playwright.sync_api import expect

from tests.support.servers import eventually
from tests.web.scenes import DRAW, LAY, ROLL, actions_in, after, die, lost_by_dawdling, started, with_a_drawn_card

# On c2, a tee can lie as NES, ESW and NSW.
TEES = {"variant": "junior", "tunnels": {"tee": 10}}
COUNT_TURNS = """card => {
    window.turns = 0;
    new MutationObserver(changes => turns += changes.length).observe(card, {attributeFilter: ["data-open"]});
}"""


def test_turning_and_undoing_count_every_tap(phone, site):
    ada, _, game = with_a_drawn_card(site, roll=3, options=TEES)
    visitor = phone(ada, shield=True).at(game)
    card = visitor.page.locator(".in-hand")
    card.evaluate(COUNT_TURNS)
    visitor.tap_often(visitor.control("turn-card"), 6)
    assert (visitor.page.evaluate("turns"), card.get_attribute("data-open")) == (6, "NSW")

    # Once the card is laid, each turn is a request. The first is slow, and the player does not wait for it.
    visitor.click(visitor.cell("c2"))
    request = visitor.hold("**/preview?*")
    visitor.tap_often(visitor.control("turn-card"), 2)
    visitor.control("confirm").tap()
    visitor.follow("Rules")
    visitor.sees("How to play")
    request().continue_()
    eventually(lambda: visitor.page.title() and ada.game(game)["version"] > game["version"])
    assert ada.events(game)[-1]["action"] == LAY | {"open": "ESW"}

    bo = site.sign_up("Bo")
    game = after(ada, started(site, [ada, bo], [die(3)]), ROLL, DRAW, LAY, DRAW)
    visitor.at(game).settle(game["version"])
    for cell in ("c3", "c2"):
        visitor.click(visitor.cell(cell))
    visitor.tap_often(visitor.control("undo"), 2)
    expect(card).to_be_visible()
    expect(visitor.control("undo")).to_have_count(0)


def test_the_replay_the_review_and_the_editor_count_every_tap(phone, site):
    ada = site.sign_up("Ada")
    game = lost_by_dawdling(site, ada, site.sign_up("Bo"))
    visitor = phone(ada, shield=True).at(game)
    visitor.tap_often(visitor.control("earlier"), 6)
    expect(visitor.page.locator(".caption")).to_contain_text("Ada (red) rolls")

    visitor.follow("Ask the coach")
    visitor.page.get_by_label("Chances to win, turn by turn").fill("1")
    visitor.page.wait_for_selector('.review[data-turn="1"]')
    visitor.tap_often(visitor.control("later"), 3)
    visitor.page.wait_for_selector('.review[data-turn="4"]')

    visitor.open("editor").page.get_by_label("Columns").select_option("16")
    rocks = visitor.page.locator(".cell[aria-label$=rock]")
    expect(rocks).to_have_count(3)
    visitor.cell("a2").tap(trial=True)
    box = visitor.cell("a2").bounding_box()
    for column in range(4):  # The cells are 20 pixels wide.
        visitor.page.touchscreen.tap(box["x"] + box["width"] * (column + 0.5), box["y"] + box["height"] / 2)
    expect(rocks).to_have_count(7)
    visitor.tap_often(visitor.page.get_by_role("button", name="Undo"), 3, pause=200)
    expect(rocks).to_have_count(4)


def test_a_slow_second_tab_leaves_the_next_step_of_the_first_alone(phone, site):
    ada, _, game = with_a_drawn_card(site, roll=3)
    first = phone(ada).at(game)
    second = first.new_tab().at(game)
    second.expects_failed_requests = True
    second.settle()
    request = second.hold("**/preview?*")
    first.click(first.cell("c2"))
    route = request()
    first.click(first.control("draw"))
    first.click(first.cell("c3"))
    route.continue_()
    for tab in (second, first):
        expect(tab.cell("c3")).to_have_attribute("data-open", "NS")
    first.click(first.control("confirm"))
    assert actions_in(ada, game) == ["roll", "draw", "place_tunnel", "draw", "place_tunnel"]
