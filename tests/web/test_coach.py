"""The lessons, a game replayed and reviewed, and the fair board."""

from playwright.sync_api import expect

from tests.web.scenes import lost_by_dawdling

SHINING = ".controls .suggested, .controls .primary, .cell[data-note=hint]"


def tap(visitor, locator):
    locator.tap()
    visitor.settle()


def test_a_child_who_taps_only_what_shines_gets_from_the_first_lesson_to_a_game(phone):
    child = phone().open()
    child.follow("Learn to play")
    page, taps = child.page, 0
    for lesson in ("dig", "turn", "move", "under", "danger"):
        game = page.locator(f"[data-lesson={lesson}]")
        while game.get_attribute("data-status") == "playing":
            child.is_on_screen(".task", ".board", SHINING)
            assert len(child.glowing_cells()) == page.locator("[data-note=hint]").count()
            last = page.locator(SHINING).get_attribute("data-do")
            tap(child, page.locator(SHINING))  # This fails unless exactly one thing shines.
            taps += 1
        assert (last, game.get_attribute("data-status")) == ("confirm", "solved")
        child.control("on").tap()
    assert taps == 26
    child.sees("A new game")
    expect(child.open("learn").page.locator(".trail .art")).to_have_count(5)


def test_a_wrong_way_can_be_undone_or_tried_again(phone):
    child = phone(locale="de-DE").open("learn/dig")
    for thing in (child.control("roll"), child.cell("b4")):  # That cell does not glow, so it does nothing.
        tap(child, thing)
    child.sees("Tipp auf „Ziehen“.")
    for thing in (child.control("draw"), child.cell("b6"), child.cell("b4")):
        tap(child, thing)
    child.sees("Hoppla")
    tap(child, child.control("undo"))
    assert child.glowing_cells() == ["b6"]
    for cell in ("b6", "b5"):
        tap(child, child.cell(cell))
    child.sees("Fast!")
    tap(child, child.control("restart"))
    expect(child.control("roll")).to_be_visible()


def test_the_keyboards_focus_follows_the_lesson(visit):
    child = visit().open("learn/dig")
    child.control("roll").focus()
    for focused in (child.control("roll"), child.control("draw"), child.cell("b6"), child.cell("b6")):
        expect(focused).to_be_focused()
        child.page.keyboard.press("Shift")  # Two presses in a row would count as a double tap.
        child.page.keyboard.press("Enter")
        child.settle()
    expect(child.cell("b7")).to_have_attribute("data-note", "hint")


def test_a_lost_game_is_reviewed(phone, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("<b>Bo</b>")
    game = lost_by_dawdling(site, ada, bo)
    loser = phone(ada).at(game)
    loser.follow("Ask the coach")
    page = loser.page
    expect(page.locator(".chances polygon")).to_have_count(2)
    analysis = ada.get(f"/v1/games/{game['id']}/analysis")
    otherwise = "No single player was" if analysis["unluckiest"] is None else "The dice were unkind to"
    loser.sees({None: otherwise, 0: "not against you", 1: "kind to <b>Bo</b>."}[analysis["luckiest"]])
    expect(page.locator(".chances .pin")).to_have_count(len(analysis["turning_points"]))
    loser.sees("Turn 3 – Ada had a stronger move.")  # noqa: RUF001

    loser.press("Turn 3 has a trick for next time.")
    expect(page.locator(".review")).to_have_attribute("data-better", "true")
    loser.sees("Turn 3: a suggestion, not what was played")
    loser.sees("Run to c3. Run to c4.")
    number, cell = (each.bounding_box() for each in (loser.cell("c3").locator(".number"), loser.cell("c3")))
    assert number["width"] * number["height"] < cell["width"] * cell["height"] / 5
    assert page.locator("[data-note=hint]").evaluate_all("cells => cells.map(cell => cell.dataset.cell)") == [
        "c4",
        "c3",
    ]
    loser.is_on_screen(".summary", ".board", ".chances", "[data-do=better]")
    loser.control("better").tap()
    loser.sees("A much better move was hiding here.")
    loser.misses("a suggestion")
    expect(page.locator("[data-note=hint]")).to_have_count(0)
    loser.control("later").tap()
    loser.sees("Turn 4 · <b>Bo</b>")
    page.get_by_label("Chances to win, turn by turn").fill("1")
    loser.sees("Turn 1 · Ada")
    page.locator(".pin").last.tap()
    expect(page.locator(".review")).to_have_attribute("data-turn", str(analysis["turning_points"][-1]))
    page.get_by_label("Chances to win, turn by turn").fill("1")
    loser.control("language").select_option("fr")
    loser.sees("Tour 1 · Ada")


def test_a_mistake_is_tried_again_against_a_bot_and_that_game_is_reviewed_too(phone, site):
    ada = site.sign_up("Ada")
    child = phone(ada).open(f"review/{lost_by_dawdling(site, ada, site.sign_up('Bo'))['id']}")
    child.press("Turn 3 has a trick for next time.")
    child.sees("Turn 3: a suggestion")
    child.press("Try it from here")
    child.sees("This is a practice game from a position. It does not count.")
    game = child.game
    assert [player["name"] for player in game["players"]] == ["Ada", "Normal bot"]
    assert (game["my_turn"], game["turn"]["number"], game["turn"]["points"]) == (True, 3, 3)
    for thing in (child.cell("c3"), child.cell("c4"), child.control("confirm")):
        tap(child, thing)
    child.sees("You win!")
    child.press("Check the dice")
    child.sees("All fair!")
    assert ada.get("/v1/me/results") == {"won": 0, "lost": 1, "undecided": 0}

    child.follow("Ask the coach")
    child.sees("Turn 3 · Ada")
    expect(child.page.get_by_label("Chances to win, turn by turn")).to_have_attribute("min", "3")
    expect(child.control("try")).to_be_visible()


def test_the_replay_goes_turn_by_turn_on_its_slider_and_step_by_step_on_its_buttons(phone, site):
    ada = site.sign_up("Ada")
    visitor = phone(ada).at(lost_by_dawdling(site, ada, site.sign_up("Bo")))
    slider, caption = visitor.page.get_by_label("Replay"), visitor.page.locator(".caption")
    expect(slider).to_have_attribute("max", "5")  # The start, the choice of molehills, and four turns.
    slider.fill("2")
    expect(caption).to_contain_text("Ada (red) runs from c1 to c2")
    visitor.control("earlier").tap()
    expect(caption).to_contain_text("lays a tunnel on c3")
    for _ in range(2):
        visitor.control("later").tap()
    expect(caption).to_contain_text("Bo (blue) rolls")
    expect(slider).to_have_value("3")


def test_the_orchard_is_suggested_for_three_until_a_board_is_chosen(visit, site):
    host = visit().become(site.sign_up()).open("new/bot")
    garden, orchard = (host.page.get_by_role("radio", name=name) for name in ("Garden", "Orchard"))
    expect(garden).to_be_checked()
    host.press("Add a player")
    expect(orchard).to_be_checked()
    host.sees("every start is fair")
    host.press("Remove")
    garden.click()
    host.press("Add a player")
    expect(garden).to_be_checked()
    orchard.click()
    host.page.get_by_label("How strong is the bot?").first.select_option("master")
    host.press("Let’s dig!")  # noqa: RUF001
    assert (host.game["board"]["name"], host.game["players"][1]["level"]) == ("orchard", "master")
