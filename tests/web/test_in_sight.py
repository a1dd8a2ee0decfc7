"""What matters happens where the player can see it."""

from playwright.sync_api import expect

from tests.support import playing
from tests.web.scenes import ARRIVE, DRAW, LAY, RESIGN, ROLL, about_to_arrive, after, die, started
from tests.web.visitors import SHORT, SIDEWAYS

NOTE_TEXTS = """aside => {
    window.texts = [];
    new MutationObserver(() => texts.push(aside.textContent)).observe(aside, {childList: true});
}"""


def scroll_away(visitor):
    visitor.page.get_by_role("button", name="Report a name").scroll_into_view_if_needed()
    expect(visitor.page.locator(".below")).not_to_be_in_viewport()


def test_news_of_the_open_game_brings_the_board_back(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    visitor = phone(bo)
    for window in (SHORT, SIDEWAYS):
        game = started(site, [ada, bo], [die(1)])
        visitor.page.set_viewport_size(window)
        visitor.at(game).settle(game["version"])
        visitor.press("Good luck!")
        visitor.is_on_screen(".board", ".panel")

        scroll_away(visitor)
        after(ada, game, ROLL, DRAW, LAY)
        visitor.is_on_screen(".board", "[data-do=roll]")

        scroll_away(visitor)
        visitor.press("Watch again")
        visitor.is_on_screen(".board", ".prompt")

        visitor.confirm("Give up")
        visitor.is_on_screen(".board", ".result h2", ".result .primary")

        scroll_away(visitor)
        ada.post(f"/v1/games/{game['id']}/rematch")
        visitor.is_on_screen(".result .lead", ".result .primary")


def test_an_answer_to_a_challenge_is_told_on_any_screen(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    bo.call("PATCH", "/v1/me", {"listed": True})
    visitor = phone(ada)
    for route, heading in ((f"players/{bo.id}", "Bo"), ("rules", "How to play"), ("lobby", "Lobby")):
        expect(visitor.open(route).page.locator("h1")).to_have_text(heading)
        seats = [{"kind": "me"}, {"kind": "invited", "account": bo.id}]
        game = bo.join(ada.create(seats=seats, clock={"seconds_per_turn": 300}), seen_mole=True)
        visitor.sees("Your game with Bo (blue) has begun.")
        expect(visitor.page.locator("#called a")).to_have_attribute("href", f"#/games/{game['id']}")
        visitor.is_on_screen("#called a", ".logo.urgent")
        bar, header = (visitor.page.locator(each).bounding_box() for each in ("#called", "#top"))
        assert bar["y"] + bar["height"] <= header["y"]
        bo.act(game, RESIGN)
        expect(visitor.page.locator("#called a, .logo.urgent")).to_have_count(0)

    bo.post(f"/v1/games/{ada.create(**playing.challenge_of(bo))['id']}/decline")
    visitor.sees("The invitation was declined")


def test_each_of_two_searches_is_remembered(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    visitor = phone(ada).open()
    visitor.press("Play someone")
    first = visitor.game
    visitor.open("lobby").press("Play someone, rated")
    visitor.sees("Rated")
    second = visitor.game
    visitor.at(first).sees("Looking for someone to play")
    visitor.open("rules").sees("How to play")
    assert bo.post("/v1/pairings", {"clock": {"seconds_per_turn": 120}})["id"] == first["id"]
    assert visitor.game["id"] == first["id"]
    ada.post(f"/v1/games/{second['id']}/cancel")


def test_home_has_finished_games_in_the_order_of_their_end_and_no_cancelled_search(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    older, newer = (after(ada, started(site, [ada, bo]), ROLL) for _ in range(2))
    for game in (newer, older):
        ada.act(game, RESIGN)
    for _ in range(6):
        ada.post(f"/v1/games/{ada.post('/v1/pairings', {'clock': {'seconds_per_turn': 77}})['id']}/cancel")
    tiles = phone(ada).open().page.locator(".card:has(h2:text('Finished games')) .tile")
    expect(tiles).to_have_count(2)
    assert [tile.get_attribute("data-do") for tile in tiles.all()] == [older["id"], newer["id"]]


def test_an_arrival_is_announced_when_the_race_goes_on(phone, site):
    ada, bo, cy = (site.sign_up(name) for name in ("Ada", "Bo", "Cy"))
    game = about_to_arrive(site, ada, bo, cy)
    after(ada, game, *ARRIVE[:-1])
    visitor = phone(cy, reduced_motion="no-preference").at(game)
    visitor.settle()
    visitor.page.locator(".aside").evaluate(NOTE_TEXTS)
    ada.act(game, ARRIVE[-1])
    visitor.sees("Ada is home: 1st place! The race goes on for the other places.")
    visitor.is_on_screen(".aside")
    assert len(visitor.page.evaluate("texts")) == 1  # Nothing was said while the move was being shown.
    visitor.switch(ada, f"games/{game['id']}")
    visitor.sees("You are home: 1st place!")


def test_a_new_code_or_token_is_scrolled_into_view(phone, site):
    visitor = phone(site.sign_up()).open("settings")
    visitor.control("token-name").fill("Script")
    for label, shown in (("Make a link code", ".link-code .secret"), ("Make a token", ".new-token input")):
        button = visitor.page.get_by_role("button", name=label)
        button.evaluate("button => button.scrollIntoView({block: 'end'})")
        button.tap()
        visitor.is_on_screen(shown)
