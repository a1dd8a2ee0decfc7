"""Tournaments in the browser. `test_lessons_of_a_class.py` runs a whole one."""

import re

from playwright.sync_api import expect

from tests.support import playing
from tests.support.clubs import club_of, decide, pupils_of, running, seated, tournament_of
from tests.support.servers import eventually
from tests.web.visitors import DESKTOP, PHONE

MINUTES = {"clock": {"seconds_per_turn": 300}}
# The names of which a letter lies outside the window, its card, or any box between the two.
CUT_OFF = """() => [...document.querySelectorAll(".card bdi")].filter(name => {
    const range = document.createRange();
    range.selectNodeContents(name);
    const text = range.getBoundingClientRect();
    for (let box = name; box; box = box.parentElement) {
        const {left, right} = box.getBoundingClientRect();
        if (text.left < left - 1 || text.right > right + 1) return true;
    }
    return text.right > innerWidth;
}).map(name => name.textContent)"""
NEEDS_SCROLLING = "document.documentElement.scrollHeight > innerHeight"
COVERED = """selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [...document.querySelectorAll(".toast")].map(notice => notice.getBoundingClientRect()).some(
        each => each.left < box.right && each.right > box.left && each.top < box.bottom && each.bottom > box.top);
}"""
# Notes what a tap would hit on the main button at the moment when that appears.
WATCH_FIRST_TAP = """() => new MutationObserver((_, observer) => {
    const box = document.querySelector("main .primary")?.getBoundingClientRect();
    if (!box) return;
    window.hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).className;
    observer.disconnect();
}).observe(document.body, {childList: true, subtree: true})"""


def class_cup(site, names, **terms):
    """A club's tournament that has begun, with rounds that are begun by hand."""
    teacher = site.sign_up("Ms Okafor")
    club = club_of(teacher)
    pupils = pupils_of(teacher, club, *names)
    terms |= {"club": club["id"], "entrants": [each.id for each in pupils], "advance": "manual", "game": MINUTES}
    return teacher, club, pupils, tournament_of(teacher, **terms)


def settle(organiser, cup, game, winner=None):
    result = {"result": "win", "winner": winner} if winner else {"result": "draw"}
    organiser.post(f"{cup}/games/{game['id']}/settle", result)


def test_the_projector_shows_every_letter_and_no_notice_and_catches_no_stray_tap(visit, site):
    alike = [f"Maximilian Sch{letter}." for letter in "abcdefghijklmnopqrstuvwxyz123"]
    longest = [f"Maximiliane-Josephine von Hohenzollern {letter}" for letter in "AB"]
    teacher, club, _, cup = class_cup(site, [*alike, *longest, "W" * 40], name=longest[0])
    wall = visit(shield=True).become(teacher).open(f"standings/{cup.split('/')[-1]}")
    wall.page.evaluate("addEventListener('resize', () => (window.resizedTo = innerWidth))")

    def check_every_size(names):
        expect(wall.page.locator(".card bdi")).to_have_count(names)
        for width, height in ((1920, 1080), (1280, 720), (1024, 768)):
            wall.page.set_viewport_size({"width": width, "height": height})
            wall.page.wait_for_function(f"() => window.resizedTo === {width}")
            assert (wall.page.evaluate(CUT_OFF), wall.page.evaluate(NEEDS_SCROLLING)) == ([], False)
            text = wall.page.locator(".standings bdi").first.evaluate("name => getComputedStyle(name).fontSize")
            assert float(text.removesuffix("px")) >= height / 60
        wall.page.set_viewport_size(PHONE)
        assert wall.page.evaluate(CUT_OFF) == []

    check_every_size(32 + 32)
    site.sign_up("Mr Lind").post("/v1/clubs/join", {"code": club["code"]})  # On other screens, a notice tells of this.
    wall.page.set_viewport_size(DESKTOP)
    wall.page.evaluate(WATCH_FIRST_TAP)
    for game in running(teacher, cup):
        settle(teacher, cup, game, game["players"][0]["account"])
    wall.sees("Begin round 2")  # It has taken the place of the button that pauses.
    assert wall.page.evaluate("hit") == "shield over"
    teacher.post(f"{cup}/last-round")
    wall.page.wait_for_selector(".winners")
    assert wall.page.locator(".toast").count() == 0
    check_every_size(32 + 16)


def test_a_child_is_taken_out_brought_back_and_told_of_a_settlement_and_a_new_round(phone, site):
    caller, club, pupils, cup = class_cup(site, ["Ada", "Bo", "Cy", "Di"], name="The Great Winter Cup of Class 4b")
    own, other = running(caller, cup)
    me, _ = both = seated(own, pupils)
    playing.under_way(both, own)
    name, rivals_name = (each.account["name"] for each in both)
    teacher, child = phone(caller).open(cup.removeprefix("/v1/")), phone(me).at(own)
    child.settle()
    teacher.press("Take somebody out")
    teacher.page.locator("dialog select").select_option(label=name)
    teacher.page.locator("dialog .primary").tap()
    result = child.page.locator(".result")
    expect(result.locator("h2")).to_have_text(f"{rivals_name} wins!")
    expect(result).to_contain_text("was taken out of the tournament")
    expect(result.locator(".player", has_text=name)).to_contain_text("taken out")
    expect(child.page.locator(".caption")).to_contain_text("is taken out")
    child.sees("The organiser can bring you back.")
    child.misses(re.compile("resign|gave up"))

    teacher.follow("To the club")
    expect(teacher.page.locator(".tile", has_text="Winter Cup")).to_contain_text("Players: 4")
    expect(teacher.control(own["id"])).to_contain_text("was taken out")
    teacher.follow("Winter Cup")
    expect(teacher.page.locator(".standings tr", has_text=name)).to_contain_text("(out)")
    teacher.press(f"Bring back: {name}")
    expect(teacher.page.locator(".standings tr", has_text=name)).to_contain_text("(from round 2)")
    child.misses("The organiser can bring you back.")

    # The players finish their game while the teacher is deciding how to settle it, and their result stands.
    teacher.control(f"settle-{other['id']}").tap()
    teacher.page.get_by_label("Result").select_option(label="No points")
    decide(other, pupils)
    teacher.page.locator("dialog .primary").tap()
    teacher.sees("This game has just ended.")
    assert caller.game(other)["tournament"]["settlement"] is None

    settle(caller, cup, own, me.id)
    expect(result.locator("h2")).to_have_text("You win!")
    expect(result.locator("h2 use").nth(1)).to_have_attribute("href", re.compile(own["players"][0]["colour"]))
    child.sees("Waiting for the organiser to begin round 2.")
    caller.post(f"{cup}/next-round")
    child.page.wait_for_selector(".next-round")
    child.sees("Round 2 has begun.")
    expect(child.page.locator("#called")).to_be_hidden()
    for size in ({"width": 640, "height": 360}, PHONE):
        child.page.set_viewport_size(size)
        assert not child.page.evaluate(COVERED, ".result")

    child.follow("Next round")
    expect(child.page).not_to_have_url(re.compile(own["id"]))
    second = child.game
    settle(caller, cup, second)
    expect(result.locator("h2")).to_have_text("Half a point each")
    (winner,) = [player for player in second["players"] if player["account"] != me.id]
    settle(caller, cup, second, winner["account"])
    expect(result.locator("h2")).to_have_text(f"{winner['name']} wins!")
    child.open(f"clubs/{club['id']}")
    expect(child.control(second["id"]).locator("strong")).to_have_text(f"{winner['name']} wins!")


def test_the_form_suggests_what_suits_a_class(phone, site):
    caller = site.sign_up("Ms Okafor")
    club = club_of(caller)
    pupils_of(caller, club, "Ada")
    visitor = phone(caller).open("new-tournament")
    clock, advance, show_up = map(visitor.page.get_by_label, ("Time limit", "The next round begins", "Time to open"))
    expect(advance).to_have_value("auto")
    visitor.open(f"new-tournament/{club['id']}").sees("Which pupils play?")
    expect(advance).to_have_value("manual")
    for turn, suggested in (("60", "30"), ("120", "60"), ("300", "120")):
        clock.select_option(turn)
        expect(show_up).to_have_value(suggested)
    show_up.select_option(label="As long as a turn")
    clock.select_option("120")
    expect(show_up).to_have_value("0")
    show_up.select_option("30")
    clock.select_option("86400")
    expect(show_up).to_be_hidden()
    advance.select_option("auto")
    visitor.type("Tournament’s name", "Cup")  # noqa: RUF001
    visitor.press("Set it up")
    visitor.sees("Not started yet")
    made = caller.get(f"/v1/tournaments/{visitor.page.url.split('/')[-1]}")
    assert (made["advance"], made["seconds_to_show_up"]) == ("auto", None)


def test_a_pairing_that_does_not_count_says_so_below_its_names(phone, site):
    teacher = site.sign_up("Ms Okafor")
    cup = tournament_of(teacher, *(site.sign_up(name) for name in ("Ada", "Bo")))
    teacher.post(f"{cup}/abort")
    pairing = phone(teacher).open(cup.removeprefix("/v1/")).page.locator(".pairing")
    name, remark = pairing.locator("bdi").last.bounding_box(), pairing.get_by_text("does not count").bounding_box()
    assert remark["y"] >= name["y"] + name["height"] - 1


def test_leaving_a_rated_tournament_warns_of_the_cost(phone, site):
    ada = site.sign_up("Ada")
    cup = tournament_of(ada, ada, site.sign_up("Bo"), game={"rated": True})
    page = phone(ada).open(cup.removeprefix("/v1/"))
    page.press("Leave the tournament")
    page.sees("that can cost rating points")


def test_a_newcomer_enters_a_tournament_by_its_link_and_leaves_it(phone, site):
    caller = site.sign_up("Ada")
    cup = tournament_of(caller, caller, start=False, game={"clock": {"seconds_per_turn": 300}})
    organiser, bo = phone(caller).open(cup.removeprefix("/v1/")), phone()
    organiser.expects_failed_requests = True
    organiser.confirm("Start")
    organiser.sees("A tournament needs two entrants")
    bo.page.goto(organiser.page.get_by_label("Invite link").input_value())
    bo.type("What is your name?", "Bo")
    bo.press("Join in")
    bo.sees("You are in!")
    bo.follow("Rules")
    organiser.confirm("Start")
    bo.follow("Your game is on!")
    bo.misses("Your game is on!")
    organiser.follow("To my game")
    assert organiser.game["id"] == bo.game["id"]
    bo.follow("To the tournament")
    bo.confirm("Leave the tournament")
    expect(bo.page.locator(".step-1")).to_contain_text("Ada")


def test_an_organiser_replaces_the_link_and_sees_who_was_absent_and_what_does_not_count(phone, site):
    organiser, entrants = site.sign_up("Teacher"), [site.sign_up(name) for name in ("Ada", "Bo", "Cy")]
    path = tournament_of(organiser, *entrants, start=False, game={"clock": {"seconds_per_turn": 2}})
    old, visitor = organiser.get(path)["code"], phone(organiser).open(path.removeprefix("/v1/"))
    visitor.confirm("New invite")
    new = eventually(lambda: (code := organiser.get(path)["code"]) != old and code)
    expect(visitor.page.get_by_label("Invite link")).to_have_value(re.compile(f"{new}$"))
    organiser.post(f"{path}/start")
    visitor.sees("does not count")
    expect(visitor.page.locator(".standings").get_by_text("(absent)")).to_have_count(2)
    expect(visitor.page.locator(".winners")).to_have_count(0)
    expect(visitor.page.locator(".shield")).to_have_count(0)  # Buttons are pale while they ignore taps.
    visitor.check_page()
