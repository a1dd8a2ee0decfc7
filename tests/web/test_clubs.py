"""A teacher and a class."""

import io
import json
import re
from urllib.parse import urlencode

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import workbooks
from tests.support.apps import ASKED
from tests.support.clubs import club_of, pupils_of, running, signed_in, tournament_of
from tests.support.servers import Server, eventually, mucki
from tests.web.scenes import started

FIRST_NAMES = "Ada Ben Chloé Dilan Emma Finn Greta Hugo Ida Jonas Kenza Léo".split()  # noqa: SIM905
CLASS = [f"{first} {last}" for last in ("Müller", "Martin") for first in FIRST_NAMES]
TABLETS_ADDRESS = "http://192.0.2.20:8000"  # No test connects to it.
MARKUP = "<img src=x>Bo"


def scanned(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


def choose_file(teacher, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    teacher.page.get_by_label("Or choose a file").set_input_files(file)


def has_names(teacher, *names):
    """The names that would get an account."""
    inputs = teacher.page.locator(".roster input")
    expect(inputs).to_have_count(len(names))
    for number, name in enumerate(names):
        expect(inputs.nth(number)).to_have_value(name)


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
    teacher.sees("mucki serve --host 0.0.0.0")
    expect(cards).to_have_count(0)  # So the browser's own Print has none to print.
    teacher.page.get_by_text("The tablets already reach it").click()
    teacher.expects_failed_requests = True
    teacher.type("Address for the tablets", "localhost:8000")
    teacher.press("Use this address")
    expect(teacher.page.locator("form .verdict")).to_be_visible()
    teacher.type("Address for the tablets", "mucki.example")
    teacher.press("Use this address")
    expect(cards.first).to_contain_text("Or open mucki.example and type this code")

    def suggest_an_address(route):
        route.fulfill(json=route.fetch().json() | {"network_addresses": [TABLETS_ADDRESS]})

    teacher.page.route("**/v1/clubs/*/cards", suggest_an_address, times=1)
    teacher.page.reload()
    teacher.press(TABLETS_ADDRESS)
    expect(cards).to_have_count(24)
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
    expect(cards).to_have_count(0)
    teacher.sees("Ben Ma.")
    assert codes[0] not in teacher.page.evaluate("JSON.stringify(localStorage)")

    ada = phone(server=server)
    assert link == f"{TABLETS_ADDRESS}/#/card/{codes[0]}"
    ada.page.goto(link.replace(TABLETS_ADDRESS, server.url))
    ada.sees("Hello, Ada Mü.!")
    assert ada.page.evaluate("[location.hash, history.length]") == ["#/", 2]
    assert [code for code in codes if code in server.log] == []
    assert "status=429" not in server.log


def test_whatever_would_lose_unprinted_cards_says_so_and_offers_to_print(phone, site):
    caller = site.sign_up("Ms Okafor")
    club = club_of(caller)
    ada, bo = pupils_of(caller, club, "Ada", "Bo")
    cards = {club["id"]: {each.id: each.account["code"] for each in (ada, bo)}}
    leader = phone().store(session=caller.account, **{f"cards.{caller.id}": cards})
    dialog = leader.page.locator("dialog")

    def warns(action, lost="2 cards are"):
        leader.press(action)
        expect(dialog).to_contain_text(f"{lost} not printed yet")
        leader.press("Not now")

    leader.open("settings")
    warns("Sign out")
    warns("Delete my account")
    leader.open("signin").type("Recovery code", ada.account["code"])
    warns("Sign in")
    leader.open().type("Got a code?", ada.account["code"])
    warns("Go on")
    leader.open(f"clubs/{club['id']}")
    warns("Leave the club")
    warns("Close the club")
    leader.control(caller.id).tap()
    warns("End their lead")
    leader.control(ada.id).tap()
    warns("Delete", "1 card is")
    warns("Release", "1 card is")
    leader.confirm("Delete")
    leader.misses("Ada")
    leader.press("Leave the club")
    expect(dialog).to_contain_text("1 card is not printed yet")
    leader.press("Print the cards first")
    leader.press("Make cards for this computer only")
    expect(leader.page.locator(".pupil-card code")).to_have_text([bo.account["code"]])
    expect(leader.page.locator(".qr")).to_have_count(0)
    leader.misses("Scan me")


def test_a_page_that_is_not_for_this_visitor_says_why(phone, site):
    leader, member, removed = (site.sign_up(name) for name in ("Ms Okafor", "Bo", "Cy"))
    club, closed = club_of(leader, member, removed), club_of(leader, member)
    (pupil,) = pupils_of(leader, club, "Pia")
    leader.call("DELETE", closed["path"])
    visitor, page = phone().open(), f"clubs/{club['id']}"
    visitor.expects_failed_requests = True
    visitor.sees("Got a code?")

    def is_told(caller, route, title):
        visitor.switch(caller, route)
        expect(visitor.page.locator("h1")).to_have_text(title)

    leaders_pages = [f"{screen}/{club['id']}" for screen in ("roster", "cards", "new-tournament")]
    for route in leaders_pages:
        is_told(None, route, "Welcome back!")
    for route in (*leaders_pages, "new-tournament", f"join-club/{club['code']}"):
        is_told(pupil, route, "This page is not for pupils")
    is_told(member, leaders_pages[0], "Only a leader of the club may do this.")
    is_told(member, f"clubs/{closed['id']}", "The club has been closed.")
    is_told(removed, f"clubs/{closed['id']}", "You are not in this club")
    is_told(removed, page, "Class 4b")
    leader.call("DELETE", f"{club['path']}/members/{removed.id}")
    expect(visitor.page.locator("h1")).to_have_text("A leader has removed you from their club.")

    visitor.watch_requests()
    visitor.open().type("Got a code?", "AAAA-AAAA-AAA")
    visitor.press("Go on")
    visitor.sees("too short or too long")
    visitor.type("Got a code?", "A" * 24)
    visitor.press("Go on")
    visitor.press("Sign in")
    visitor.sees("No account has that recovery code")
    for code, answer in (("AAAA-AAAA-AAAA", "No club has that code"), (club["code"].lower(), "has to let you in")):
        visitor.open().type("Got a code?", code)
        visitor.press("Go on")
        visitor.press("Join")
        visitor.sees(answer)
    # Wrong codes are rate limited, so each is tried once, and only as its own kind.
    tried = [url.split("/v1/")[1] for url in visitor.requested if re.search("/v1/(sessions|invites|clubs/join)", url)]
    assert tried == ["sessions", "clubs/join", "clubs/join"]
    is_told(removed, page, "You are not in this club yet")

    visitor.become(pupil).page.goto(f"{site.url}/oauth/authorize?{urlencode(ASKED)}")
    visitor.sees("cannot be used by other websites or apps")
    expect(visitor.page.locator("main").get_by_role("button")).to_have_text(["Go back", "Another account?"])


def test_running_games_and_tournaments_stand_above_any_number_of_newer_finished_ones(phone, site):
    leader = site.sign_up("Ms Okafor")
    club = club_of(leader)
    cup = {"club": club["id"], "entrants": [pupil.id for pupil in pupils_of(leader, club, "Ada", "Bo")]}
    running_cup = tournament_of(leader, **cup)
    for _ in range(7):
        leader.post(f"{tournament_of(leader, **cup)}/abort")
    (game,) = running(leader, running_cup)
    visitor = phone(leader).open(f"clubs/{club['id']}")
    expect(visitor.page.get_by_role("button", name="Show more")).to_have_count(2)
    first = visitor.page.locator("main .tile").evaluate_all("tiles => tiles.slice(0, 2).map(tile => tile.dataset.do)")
    assert first == [running_cup.split("/")[-1], game["id"]]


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

        text = "Klasse 4b\n\nGroß Jörg\nKlein Zoë\nLang Mia\nNeu Ben\n"
        choose_file(teacher, "4b.csv", text.encode("cp1252"))
        has_names(teacher, "Groß J.", "Klein Z.", "Lang M.", "Neu B.")
        teacher.type("Pupil 4", "klein z.")
        expect(teacher.page.get_by_text("Somebody else has this name")).to_have_count(2)
        teacher.press("Make the accounts (4)")
        teacher.sees("Pupil 2: Somebody else has this name")
        teacher.press("Remove: Lang Mia")
        teacher.type("Pupil 2", "Hard bot")
        teacher.press("Remove: Neu Ben")
        teacher.page.get_by_label("My list has the last names first").check()
        has_names(teacher, "Jörg G.", "Hard bot")
        teacher.page.get_by_role("combobox", name="Last names").select_option("none")
        has_names(teacher, "Jörg Groß", "Hard bot")
        teacher.press("Make the accounts (2)")
        expect(teacher.page.locator("form .bad")).to_contain_text(re.compile("Pupil 2: .*bot"))
        teacher.type("Pupil 2", "Zoë")
        teacher.press("Make the accounts (2)")
        teacher.type("Sign-up code", "gate")
        teacher.press("Go on")
        teacher.press("Make cards for this computer only")
        expect(teacher.page.locator(".pupil-card h2")).to_have_text(["Jörg Groß", "Zoë"])


def test_a_teacher_chooses_in_a_workbook_and_sends_the_list_again_with_new_children(phone, site):
    caller = site.sign_up("Ms Okafor")
    club = club_of(caller)
    teacher = phone(caller).open(f"roster/{club['id']}")
    teacher.expects_failed_requests = True
    filler = [f"Note {number}" for number in range(12)]
    header = [*filler, "Last name", "First name", "Nickname", "Role"]
    people = [("Müller", "Anna", "Anni"), ("Klein", "Ben", "Benni"), ("Lang", "Mia", "Mimi"), ("Roth", "Eva", "Evi")]
    rows = [header, *([*range(12), *person, "student"] for person in people)]
    unclear = [*rows, [*range(12), "Weiß", "Tom", "Tommi", "visitor"]]

    choose_file(teacher, "Year 4.XLSX", workbooks.xlsx({"4a": rows[:2], "4b": unclear}))
    teacher.sees("Several sheets could hold the class list")
    teacher.press("Sheet: 4b")
    teacher.sees('The role "visitor"')
    teacher.page.get_by_role("checkbox", name="Row 6 is a child").tap()
    teacher.press("Use the marked cells")
    has_names(teacher, "Anna M.", "Ben K.", "Mia L.", "Eva R.")
    expect(teacher.page.locator(".is-pupil .chosen")).to_have_text([cell for each in people for cell in each[:2]])
    teacher.check_page()

    teacher.type("Pupil 2", "Benjamin")
    teacher.page.get_by_role("checkbox", name="Row 4 is a child").tap()
    teacher.press("Column O: First name")
    has_names(teacher, "Anni M.", "Benjamin", "Evi R.")
    teacher.press("Column N: First name")
    has_names(teacher, "Anna M.", "Benjamin", "Eva R.")
    teacher.page.get_by_role("checkbox", name="Row 4 is a child").tap()
    has_names(teacher, "Anna M.", "Benjamin", "Mia L.", "Eva R.")
    teacher.press("Undo my correction")
    teacher.type("Pupil 4", "Eva Roth")
    teacher.press("Make the accounts (4)")
    teacher.sees("Which address do the tablets use?")

    teacher.open(f"roster/{club['id']}")
    added = [[*range(12), *person, "", "student"] for person in (("Meier", "Anna"), ("Neu", "Ole"))]
    choose_file(teacher, "4b.ods", workbooks.ods({"4b": [*rows, *added]}))
    teacher.sees("Already in the club as Eva Roth")
    undecided = teacher.page.locator("li.undecided bdi")
    expect(undecided).to_have_text(["Anna Müller", "Ben Klein", "Mia Lang", "Anna Meier"])
    teacher.check_page()
    teacher.press("They are all the same children")
    expect(undecided).to_have_text(["Anna Müller", "Anna Meier"])  # Only one of them can be Anna M.
    teacher.press("Make the accounts (1)")
    teacher.sees("Pupil 1: Say whether this is a new child")
    for name, answer in (("Müller", "Same child"), ("Meier", "New child"), ("Roth", "No, a new child")):
        teacher.page.locator(".roster li", has_text=name).get_by_role("button", name=answer).tap()
    has_names(teacher, "Eva R.", "Anna Me.", "Ole N.")
    teacher.press("Make the accounts (3)")
    teacher.sees("Which address do the tablets use?")
    pupils = sorted(each["name"] for each in caller.every(f"{club['path']}/members") if each["role"] == "pupil")
    assert pupils == ["Anna M.", "Anna Me.", "Ben K.", "Eva R.", "Eva Roth", "Mia L.", "Ole N."]


def test_a_leader_admits_a_colleague_looks_after_a_pupil_and_closes_the_club(phone, site):
    caller = site.sign_up("Ms Okafor")
    club = club_of(caller)
    pia, _ = pupils_of(caller, club, "Pia", "Ole")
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
    assert download.value.suggested_filename == "mucki-Pia.json"
    leader.expects_failed_requests = colleague.expects_failed_requests = True
    leader.press("Rename")
    leader.type("Name", "ole")
    leader.press("Save")
    leader.sees(caller.refused("PATCH", f"{club['path']}/pupils/{pia.id}", {"name": "ole"})["detail"])
    leader.press("Rename")
    leader.type("Name", "Pia L.")
    leader.press("Save")
    leader.page.locator("summary", has_text="Pia L.").tap()
    leader.confirm("New card")
    leader.press("Make cards for this computer only")
    again = signed_in(site.http, leader.page.locator(".pupil-card code").inner_text())
    assert (again.id, pia.refused("GET", "/v1/me")["code"]) == (pia.id, "unauthenticated")

    leader.follow("To the club")
    leader.confirm("Close the club")
    leader.sees("Clubs and tournaments")
    expect(colleague.page.locator("h1")).to_have_text("The club has been closed.")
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
