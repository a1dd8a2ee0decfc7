"""A page says what happened, and says it rightly."""

import re

from playwright.sync_api import expect

from tests.support import playing
from tests.support.servers import eventually
from tests.web.scenes import DAY, DRAW, LANE, LAY, RESIGN, ROLL, STRAIGHTS, after, die, in_database, started


def test_a_time_out_a_stand_in_and_each_early_end_are_told_as_what_they_are(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    visitor = phone(ada).open()
    visitor.sees("Hello, Ada!")
    lost = started(site, [ada, bo], clock={"seconds_per_turn": 2, "on_timeout": "resign"})
    no_show = playing.table([ada, bo], clock={"seconds_per_turn": 2, "on_timeout": "resign"})
    stood_in = started(site, [ada, bo], clock={"seconds_per_turn": 2})
    cancelled = ada.post(f"/v1/games/{ada.create()['id']}/cancel")
    visitor.at(stood_in)
    expect(visitor.page.locator(".aside")).to_have_text("Ada (red) has run out of time. A bot took over that turn.")
    visitor.sees("A bot playing for Ada (red)")
    visitor.at(lost).sees("Ada (red) ran out of time, and Bo (blue) wins.")
    expect(visitor.page.locator(".player")).to_contain_text(["1st place", "2nd place · out of time"])
    visitor.misses("gave up")
    visitor.at(no_show).sees("A player chose no start in time")
    visitor.at(cancelled).sees("The game was cancelled before it began.")
    visitor.open().sees("The game was cancelled before it began.")


def test_a_danger_card_in_mid_turn_is_explained_until_the_next_roll(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    straight_then_danger = [die(3), ("draw|1", 16, range(6, 16)), ("draw|2", 15, range(6))]
    game = started(site, [ada, bo], straight_then_danger, options={**STRAIGHTS, "variant": "expert"})
    visitor = phone(ada, locale="fr").at(after(ada, game, ROLL, DRAW, LAY))
    visitor.click(visitor.control("draw"))
    playing.play([ada, bo], ada.game(game), until=lambda game: game["turn"]["seat"] == 0)
    visitor.sees("Lance le dé")
    expect(visitor.page.locator(".aside")).to_contain_text("pioche une carte danger en cours de tour")
    visitor.is_on_screen(".aside", "[data-do=roll]")
    visitor.click(visitor.control("roll"))
    expect(visitor.page.locator(".aside")).to_be_empty()


def test_the_terms_are_shown_before_sitting_down_and_vacation_as_it_is_left(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = ada.create(visibility="public", clock={"seconds_per_turn": 2 * DAY, "on_timeout": "resign"})
    visitor = phone(bo).open("lobby")
    terms = "2 days a turn · If time runs out, you lose the game"
    expect(visitor.control(game["id"])).to_contain_text(terms)
    visitor.control(game["id"]).click()
    expect(visitor.page.locator(".terms")).to_contain_text(terms)
    visitor.press("Join in")
    visitor.settle()

    for used_hours, left in [(11 * 24 + 1, "Vacation left: 2 days 23 hours"), (14 * 24, "No vacation left")]:
        in_database(site, "UPDATE seats SET vacation_used = ? WHERE account_id = ?", used_hours * 3600 * 10**6, bo.id)
        visitor.open("settings").page.reload()
        visitor.sees(left)
        visitor.misses("14 days")
    visitor.misses("Go on vacation")


def test_an_empty_pile_is_not_dug_from_and_a_hint_leads_step_by_step(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = started(
        site, [ada, bo], [die(3, turn) for turn in range(1, 6)], board={"rows": ["F" * 8, *["." * 8] * 5, "S.S.S.S."]}
    )
    for cell in ("c2", "c3", "c4", "c5", "c6", "e2", "e3", "e4", "e5", "e6"):
        player = (ada, bo)[game["turn"]["seat"]]
        game = after(player, game, *[ROLL][: game["turn"]["die"] is None], DRAW, LAY | {"at": cell})
    visitor = phone(bo).at(game)
    visitor.click(visitor.control("hint"))
    actions = bo.get(f"/v1/games/{game['id']}/hint")["actions"]
    assert len(actions) == 2
    for number, action in enumerate(actions, 1):
        cells = [action[key] for key in ("from", "at", "to") if key in action]
        one_instruction = rf"^Hint, step {number} of 2: [^.]*{cells[-1]}\.$"
        expect(visitor.page.locator(".prompt")).to_have_text(re.compile(one_instruction))
        expect(visitor.page.locator(".aside")).to_have_text(re.compile("^(|Th.*)$"))  # A reason, and no command.
        for cell in cells:
            assert visitor.glowing_cells() == [cell]
            visitor.click(visitor.cell(cell))
    visitor.click(visitor.control("confirm"))
    assert [event["action"] for event in bo.events(game)[game["version"] :]] == actions


def test_refusals_come_in_the_players_language_and_name_their_cause(phone, site):
    ada = site.sign_up("Ada")
    code = ada.post("/v1/me/link-codes", {})["code"]
    site.nobody.post("/v1/sessions", {"link_code": code})
    visitor = phone(locale="fr-FR").open("signin")
    visitor.expects_failed_requests = True
    visitor.type("Code de liaison", code)
    visitor.page.keyboard.press("Enter")
    visitor.sees("déjà utilisé")
    visitor.open().page.get_by_label("Comment t").fill("Robot facile")
    visitor.press("Jouer contre un robot")
    visitor.sees("Ce nom ressemble trop")
    visitor.page.get_by_label("Comment t").fill("Zoé")
    visitor.press("Jouer contre un robot")
    visitor.sees("Nouvelle partie")
    eventually(lambda: visitor.caller.get("/v1/me")["language"] == "fr")
    visitor.control("language").select_option("de")
    eventually(lambda: visitor.caller.get("/v1/me")["language"] == "de")


def test_namesakes_are_told_apart_and_the_result_has_places(phone, site):
    players = [site.sign_up(name) for name in ("Sam", "sam", "Cy")]
    game = playing.table(players, board=LANE, options={**STRAIGHTS, "finish": "all"})
    game = playing.play(players, game)
    visitor = phone(players[2]).at(game)
    names = ["Sam (red)", "sam (blue)", "Cy you ·"]
    places = [f"{names[p['seat']]} {p['rank']}" for p in sorted(game["players"], key=lambda player: player["rank"])]
    expect(visitor.page.locator(".result .player")).to_contain_text(places)

    bots = players[2].create(seats=[{"kind": "me"}, {"kind": "bot"}, {"kind": "bot"}])
    visitor.at(bots)
    expect(visitor.page.locator(".player")).to_contain_text(["Cy", "Normal bot (blue)", "Normal bot (green)"])


def test_a_reaction_waits_on_any_screen_and_for_a_closed_browser(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = bo.act(playing.table([ada, bo]), RESIGN)
    path = f"/v1/games/{game['id']}/reactions"
    bo.post(path, {"reaction": "good_game"})
    visitor = phone(ada).open("rules")
    visitor.sees("Bo (blue) says: Good game!")
    bo.post(path, {"reaction": "thanks"})
    visitor.sees("Bo (blue) says: Thanks!")
    visitor.page.reload()
    visitor.sees("Bo (blue) says: Thanks!")
    visitor.control("language").select_option("de")
    visitor.sees("Bo (blau) ruft: Danke!")
    visitor.control("language").select_option("en")
    visitor.press("OK")
    visitor.page.reload()
    bo.post(path, {"reaction": "wow"})
    visitor.sees("says: Wow!")
    visitor.misses("says: Thanks!")


def test_the_rules_page_is_enough_to_play_by(phone):
    visitor = phone().open("rules")
    for fact in (
        *("A star is a point", "danger cards are shuffled into the same pile", "your turn ends at once"),
        *("only ten tunnel cards", "Otherwise the youngest", "Junior has none, and Expert has all six"),
        *("Undo takes a step back, and Done sends your move", "The arrow keys walk the board"),
    ):
        visitor.sees(fact)
    visitor.misses("fox")
    expect(visitor.page.locator('#art-danger use[href="#art-mole"]')).to_have_count(1)
