"""A teacher and a class."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.clubs import club_of, pupils_of, signed_in
from tests.support.servers import Server, eventually, mucki
from tests.web.scenes import started

FIRST_NAMES = "Ada Ben Chloé Dilan Emma Finn Greta Hugo Ida Jonas Kenza Léo".split()  # noqa: SIM905
CLASS = [f"{first} {last}" for last in ("Müller", "Martin") for first in FIRST_NAMES]
MARKUP = "<img src=x>Bo"


def scanned(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_teacher_sets_up_a_class_and_a_child_scans_a_card(serve, visit, phone):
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


def test_a_suspended_player_is_told_at_once_and_can_sign_out(phone, site):
    caller = site.sign_up("Ada")
    ada = phone(caller).at(started(site, [caller, site.sign_up("Bo")]))
    ada.expects_failed_requests = True
    ada.settle()
    assert mucki("accounts", "suspend", caller.id, database_url=site.database_url).returncode == 0
    expect(ada.page.locator("h1")).to_contain_text("suspended", timeout=15_000)  # Sooner than a game is read again.
    ada.confirm("Sign out")
    ada.sees("I have played before")
