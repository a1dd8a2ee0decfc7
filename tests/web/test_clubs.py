"""A teacher, a class and its tournament."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.clubs import club_of, decide, pupils_of, running, signed_in, tournament_of
from tests.support.servers import Server, eventually, mucki
from tests.web.scenes import started

FIRST_NAMES = "Ada Ben Chloé Dilan Emma Finn Greta Hugo Ida Jonas Kenza Léo".split()  # noqa: SIM905
CLASS = [f"{first} {last}" for last in ("Müller", "Martin") for first in FIRST_NAMES]
MARKUP = "<img src=x>Bo"


def scanned(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_teacher_sets_up_a_class_and_runs_a_tournament_to_its_podium(serve, visit, phone):
    server = serve(rate_limits="on")
    teacher = visit(server).open()
    teacher.follow("Clubs and classes")
    teacher.page.get_by_label("What is your name?").first.fill("Ms Okafor")
    teacher.type("Club’s name", "Class 4b")  # noqa: RUF001
    teacher.press("Found a club")
    teacher.press("I wrote it down")
    teacher.follow("Add pupils")
    teacher.type("Names", "\n".join(CLASS))
    teacher.press("Check the names")
    expect(teacher.page.get_by_label("Pupil 3", exact=True)).to_have_value("Chloé Mü.")
    teacher.type("Pupil 24", MARKUP)
    teacher.press("Make the accounts (24)")

    cards = teacher.page.locator(".pupil-card")
    expect(cards).to_have_count(24)
    teacher.page.reload()
    expect(cards.last).to_contain_text(MARKUP)
    teacher.page.evaluate("addEventListener('beforeprint', () => (document.title = 'printing'))")
    teacher.press("Print")
    expect(teacher.page).to_have_title("printing")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper))) == 3
    teacher.page.emulate_media(media="print")
    expect(teacher.page.get_by_role("button")).to_have_count(0)
    link, codes = scanned(cards.first.screenshot()), cards.locator("code").all_inner_texts()
    teacher.page.emulate_media(media="screen")
    teacher.confirm("They are printed")
    teacher.sees("Ben Ma.")
    assert codes[0] not in teacher.page.evaluate("JSON.stringify(localStorage)")

    ada = phone(server=server)
    ada.page.goto(link)
    ada.sees("Hello, Ada Mü.!")
    assert ada.page.evaluate("[location.hash, history.length]") == ["#/", 2]
    teacher.follow("New tournament")
    teacher.type("Tournament’s name", "Winter Cup")  # noqa: RUF001
    teacher.page.get_by_label("Rounds").fill("3")
    teacher.press("Set it up")
    teacher.sees("Players: 24")
    cup, wall = f"/v1/tournaments/{teacher.page.url.split('/')[-1]}", teacher.new_tab()
    wall.open(f"standings/{cup.split('/')[-1]}").sees("Not started yet")
    ada.page.locator(".tile", has_text="Winter Cup").tap()
    ada.sees("You are in!")
    teacher.confirm("Start")
    ada.sees("Your game is on!")
    assert "/tournaments/" in ada.page.url  # Only a tap shows that a child is there.
    ada.follow("To my game")

    pupils = [signed_in(server.http, code) for code in codes]
    for number in (1, 2):
        wall.sees(f"Round {number} of 3")
        if number == 2:
            teacher.confirm("Make this the last round")
            wall.sees("Round 2 of 2")
        ada.settle()
        games, own = running(teacher.caller, cup), ada.game
        stuck, *others = [game for game in games if game["id"] != own["id"]]
        for game in (own, *others):
            decide(game, pupils)
        ada.sees("You win!")
        expect(ada.page.locator(".result .pairing")).to_contain_text("Ada Mü.")
        expect(wall.page.locator(".running")).to_have_count(1)
        wall.is_on_screen(".standings >> nth=1", ".pairings")
        teacher.control(f"settle-{stuck['id']}").click()
        teacher.page.get_by_label("Result").select_option(label="Half a point each")
        teacher.page.locator("dialog .primary").click()
        ada.follow("Next round" if number == 1 else "To the tournament")
        expect(ada.page).not_to_have_url(re.compile(own["id"]))

    places = eventually(lambda: teacher.caller.get(cup)["status"] == "finished" and pupils[0].every(f"{cup}/standings"))
    for visitor in (wall, teacher, ada):
        expect(visitor.page.locator(".step-1 bdi")).to_have_text([each["name"] for each in places if each["rank"] == 1])
        expect(visitor.page.locator(".standings tbody bdi")).to_have_text([each["name"] for each in places])
        assert visitor.page.locator("img").count() == 0
    wall.is_on_screen(".winners")
    with teacher.page.expect_download() as download:
        teacher.press("Save for a spreadsheet")
    assert download.value.path().read_bytes() == teacher.caller.request("GET", f"{cup}/standings.csv").content
    assert [code for code in codes if code in server.log] == []
    assert "status=429" not in server.log


def test_on_a_shared_tablet_changing_child_is_two_taps_and_a_leaders_changes_reach_it(phone, site):
    leader = site.sign_up("Ms Okafor")
    club = club_of(leader)
    ada, bo, cy = pupils_of(leader, club, "Ada", "Bo", "Cy")
    tablet = phone().store(session=leader.account, **{f"recovery.{leader.id}": leader.account["recovery_code"]})
    tablet.open(f"card/{ada.account['code']}")
    tablet.expects_failed_requests = True
    tablet.sees("Signing in here signs Ms Okafor out")
    tablet.page.locator("dialog .primary").tap()
    tablet.sees("Hello, Ada!")
    tablet.open(f"card/{bo.account['code']}").sees("Hello, Bo!")
    tablet.open("signin").type("Link code", cy.account["code"])
    tablet.press("Sign in")
    tablet.sees("Hello, Cy!")
    for hidden in ("Lobby", "Play someone", "Share this device", "Clubs and classes"):
        expect(tablet.page.get_by_text(hidden)).to_be_hidden()
    stored = tablet.page.evaluate("JSON.stringify(localStorage)")
    assert [secret for secret in (leader.token, leader.account["recovery_code"]) if secret in stored] == []

    tablet.follow("Change player")
    tablet.press("Ada")
    tablet.press("Play a bot")
    tablet.press("Let’s dig!")  # noqa: RUF001
    tablet.settle()
    assert tablet.game["players"][0]["account"] == ada.id
    tablet.misses("Let others watch")
    tablet.open("settings").sees("Only your club sees your name")
    expect(tablet.page.locator("main").get_by_role("button")).to_have_text(["Go on vacation", "Sign out"])

    leader.call("PATCH", f"{club['path']}/pupils/{bo.id}", {"name": "Bob"})
    leader.call("DELETE", f"{club['path']}/pupils/{cy.id}")
    leader.post(f"{club['path']}/pupils/{ada.id}/code")
    tablet.open(f"card/{ada.account['code']}").sees("This card no longer works")
    tablet.follow("Change player")
    expect(tablet.page.locator(".children button")).to_have_text(["Bob"])
    (kept,) = json.loads(tablet.page.evaluate("localStorage.getItem('mucki.pupils')"))
    tablet.confirm("Sign everybody out")
    tablet.sees("I have played before")
    assert bo.with_token(kept["token"]).refused("GET", "/v1/me")["code"] == "unauthenticated"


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


def test_a_school_server_asks_for_its_codes_has_no_lobby_and_reads_a_spreadsheet(phone, database_url):
    with Server(database_url, signup_code="gate", founder_code="staff", lobby="off") as server:
        teacher = phone(server.sign_up("Ms Okafor", signup_code="gate"), server=server).open()
        teacher.expects_failed_requests = True
        teacher.page.get_by_role("link", name="Clubs", exact=True).wait_for()
        expect(teacher.page.get_by_text("Play someone")).to_be_hidden()
        teacher.follow("Clubs and classes")
        teacher.type("Club’s name", "4b")  # noqa: RUF001
        teacher.press("Found a club")
        teacher.type("Founder’s code", "staff")  # noqa: RUF001
        teacher.press("Go on")
        teacher.follow("Add pupils")

        def choose(text):
            file = {"name": "4b.csv", "mimeType": "application/vnd.ms-excel", "buffer": text.encode("cp1252")}
            teacher.page.get_by_label("CSV file").set_input_files(file)

        choose("Nachname;Vorname;Geboren\nGroß;Jörg;2018\n;;1.3.2017\n")
        teacher.sees("Row 3: It has no name")
        choose("Nachname;Vorname;Geboren\nGroß;Jörg;2018\nKlein;Zoë;2017\nLang;Mia;2017\n")
        teacher.sees("Not taken for a child: Nachname Vorname Geboren")
        for name in ("Groß J.", "Jörg G."):
            teacher.control("swap").click()
            expect(teacher.page.get_by_label("Pupil 1")).to_have_value(name)
        teacher.control("shorten").select_option("none")
        expect(teacher.page.get_by_label("Pupil 1")).to_have_value("Jörg Groß")
        teacher.type("Pupil 3", "jörg groß")
        expect(teacher.page.get_by_text("Somebody else has this name")).to_have_count(2)
        teacher.check_page()
        teacher.press("Remove: Mia Lang")
        teacher.type("Pupil 2", "Hard bot")
        teacher.press("Make the accounts (2)")
        teacher.sees("Pupil 2: ")
        teacher.type("Pupil 2", "Zoë")
        teacher.press("Make the accounts (2)")
        teacher.type("Sign-up code", "gate")
        teacher.press("Go on")
        expect(teacher.page.locator(".pupil-card h2")).to_have_text(["Jörg Groß", "Zoë"])


def test_a_leader_admits_a_colleague_looks_after_a_pupil_and_closes_the_club(phone, site):
    caller = site.sign_up("Ms Okafor")
    club = club_of(caller)
    (pia,) = pupils_of(caller, club, "Pia")
    leader, colleague = phone(caller).open(f"clubs/{club['id']}"), phone()
    colleague.page.goto(leader.page.get_by_label("Invite link").input_value())
    colleague.type("What is your name?", MARKUP)
    colleague.press("Join")
    colleague.sees("One of its leaders has to let you in")
    leader.press("Let them in")
    colleague.page.locator(".tile", has_text="Class 4b").tap()
    colleague.sees("Pia")
    colleague.misses(club["code"])

    leader.press("Report a name")
    leader.page.locator("dialog select").select_option(label=MARKUP)
    leader.page.locator("dialog .primary").tap()
    leader.sees("The name has been reported")
    assert colleague.caller.id in mucki("names", "reports", database_url=site.database_url).stdout
    leader.control(colleague.caller.id).tap()
    leader.confirm("Make a leader")
    colleague.sees(club["code"])

    leader.control(pia.id).tap()
    leader.check_page()
    with leader.page.expect_download() as download:
        leader.press("Download their data")
    assert json.loads(download.value.path().read_text())["account"]["id"] == pia.id
    leader.press("Rename")
    leader.type("Name", "Pia L.")
    leader.press("Save")
    leader.page.locator("summary", has_text="Pia L.").tap()
    leader.confirm("New card")
    again = signed_in(site.http, leader.page.locator(".pupil-card code").inner_text())
    assert (again.id, pia.refused("GET", "/v1/me")["code"]) == (pia.id, "unauthenticated")

    leader.follow("To the club")
    leader.expects_failed_requests = colleague.expects_failed_requests = True
    leader.confirm("Close the club")
    leader.sees("Clubs and tournaments")
    eventually(lambda: again.request("GET", "/v1/me").status_code == 401)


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


def test_a_suspended_player_is_told_at_once_and_can_sign_out(phone, site):
    caller = site.sign_up("Ada")
    ada = phone(caller).at(started(site, [caller, site.sign_up("Bo")]))
    ada.expects_failed_requests = True
    ada.settle()
    assert mucki("accounts", "suspend", caller.id, database_url=site.database_url).returncode == 0
    expect(ada.page.locator("h1")).to_contain_text("suspended", timeout=15_000)  # Sooner than a game is read again.
    ada.confirm("Sign out")
    ada.sees("I have played before")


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
    visitor.check_page()
