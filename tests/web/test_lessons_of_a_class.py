"""A teacher runs a class's tournament over two lessons, on a real server whose clock the test moves."""

import time

import pytest
from playwright.sync_api import expect

from mucki.match.times import DAY, MINUTE, SECOND, from_rfc3339
from tests.support import playing
from tests.support.clubs import club_of, decide, pupils_of, running, seated
from tests.support.servers import eventually
from tests.support.shared_clock import SharedClock

FIRST_NAMES = "Ada Ben Chloé Dilan Emma Finn Greta Hugo Ida Jonas Kenza Léo".split()  # noqa: SIM905
CLASS = [*(f"{first} {last}" for last in ("Mü.", "Ma.") for first in FIRST_NAMES), "<img src=x>Bo"]
ROUNDS = 3
PAUSED = "The tournament is paused. No clock is running."


@pytest.fixture
def clock(tmp_path):
    """It begins at the real time, which the page's countdowns go by."""
    return SharedClock(tmp_path / "clock", int(time.time()) * SECOND)


def places_from(games, names, absentee, missed):
    """Each player's rank, name, points and tie-break, by the rules in docs/tournaments.md.

    `missed` has the account and round of each round that somebody was not entered for. Any other round without a game
    was a bye.
    """
    points, met = dict.fromkeys(names, 0), {account: [] for account in names}
    for game in games:
        accounts, settlement = [each["account"] for each in game["players"]], game["tournament"]["settlement"]
        is_forfeit = game["abort_reason"] == "no_show"
        winner = 1 - accounts.index(absentee) if is_forfeit else (settlement or game)["winner"]
        for seat, account in enumerate(accounts):
            points[account] += 0.5 if winner is None else seat == winner
            met[account].append((accounts[1 - seat], is_forfeit))
    for account in names:
        points[account] += ROUNDS - len(met[account]) - sum(each == account for each, _ in missed)

    def tiebreak(account):
        own = points[account]
        opponents = sum(min(own, points[other]) if is_forfeit else points[other] for other, is_forfeit in met[account])
        return opponents + (ROUNDS - len(met[account])) * min(own, ROUNDS / 2)

    keys = {account: (points[account], tiebreak(account)) for account in names}
    return sorted((1 + sum(other > key for other in keys.values()), names[each], *key) for each, key in keys.items())


def shown_places(visitor):
    rows = visitor.page.locator(".standings tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('td, bdi')].map(cell => cell.textContent))"
    )
    return sorted((int(rank), name, float(score.replace("½", ".5")), float(tie)) for rank, name, score, tie in rows)


def choose(visitor, label, option):
    """In the dialog that is open."""
    visitor.page.locator("dialog").get_by_label(label).select_option(label=option)
    visitor.page.locator("dialog .primary").click()


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_tournament_over_two_lessons_with_a_pause_a_latecomer_an_absence_and_a_correction(
    serve, clock, let_pass, visit, phone
):
    server = serve(command=clock.command, rate_limits="on")
    caller = server.sign_up("Ms Okafor")
    club = club_of(caller)
    pupils = pupils_of(caller, club, *CLASS)
    names, latecomer = {each.id: each.account["name"] for each in pupils}, pupils[-1]

    def opponent_in(game):
        return next(each for each in seated(game, pupils) if each is not pupils[0])

    def other_games(own):
        return [game for game in running(caller, cup) if game["id"] != own["id"]]

    # The first lesson. One child has not come yet.
    teacher = visit(server).become(caller).open(f"clubs/{club['id']}")
    teacher.follow("New tournament")
    teacher.type("Tournament’s name", "Winter Cup")  # noqa: RUF001
    teacher.page.get_by_label("Rounds").fill("4")
    teacher.page.get_by_label(names[latecomer.id]).uncheck()
    teacher.press("Set it up")
    teacher.sees("Players: 24")
    cup_id = teacher.page.url.split("/")[-1]
    cup, wall = f"/v1/tournaments/{cup_id}", teacher.new_tab().open(f"standings/{cup_id}")
    wall.sees("Not started yet")
    ada = phone(pupils[0], server=server).open()
    ada.page.locator(".tile", has_text="Winter Cup").tap()
    ada.sees("You are in!")
    teacher.confirm("Start")
    ada.sees("Your game is on!")
    assert "/tournaments/" in ada.page.url  # Only a tap shows that a child is there.
    ada.follow("To my game")

    # Round 1: Ada's opponent is absent, and the round waits two minutes for them instead of a turn's five.
    absentee = opponent_in(ada.game)
    expect(ada.page.locator(".deadline")).to_contain_text(f"{names[absentee.id]} must open the game")
    ada.misses("is playing")
    stuck, *others = other_games(ada.game)
    for game in others:
        decide(game, pupils)
    expect(wall.page.locator(".running")).to_have_count(2)
    wall.is_on_screen(".standings >> nth=1", ".pairings")
    teacher.control(f"settle-{stuck['id']}").click()
    choose(teacher, "Result", "Half a point each")
    expect(wall.page.locator(".running")).to_have_count(1)
    let_pass(2 * MINUTE + 10 * SECOND)
    for visitor in (wall, teacher, ada):
        visitor.sees("Waiting for the organiser to begin round 2.")
    ada.sees("You win!")
    expect(ada.page.locator(".result .pairing")).to_contain_text("Ada Mü.")
    expect(wall.page.locator(".standings tr", has_text=names[absentee.id])).to_contain_text("(absent)")
    teacher.press("Add a latecomer")
    choose(teacher, "Name", names[latecomer.id])
    wall.sees("(from round 2)")
    teacher.confirm("Begin round 2")
    ada.follow("Next round")

    # Round 2: the bell rings while Ada's game is running.
    wall.sees("Round 2 of 4")
    ada.settle()
    interrupted = playing.under_way(seated(ada.game, pupils), ada.game)
    for game in other_games(interrupted):
        decide(game, pupils)
    teacher.control(interrupted["id"]).click()
    teacher.page.wait_for_selector(".countdown")
    let_pass(MINUTE)
    wall.press("Pause the tournament")
    for visitor in (wall, teacher, ada):
        visitor.sees(PAUSED)
        expect(visitor.page.locator(".countdown")).to_have_count(0)
    let_pass(DAY)

    # The second lesson. The clock has the four minutes that it had left.
    ada.page.reload()
    ada.sees(PAUSED)
    wall.confirm("Resume the tournament")
    for visitor in (teacher, ada):
        deadline = visitor.page.locator(".countdown").get_attribute("datetime")
        assert from_rfc3339(deadline) == clock.time + 4 * MINUTE
        visitor.misses(PAUSED)
    playing.lose(opponent_in(interrupted), interrupted)
    ada.sees("You win!")
    teacher.follow("To the tournament")
    wall.press("Begin round 3")
    wall.page.get_by_label(names[absentee.id]).check()
    wall.page.locator("dialog .primary").click()
    teacher.sees("Round 3 of 4")
    teacher.confirm("Make this the last round")
    wall.sees("Round 3 of 3")
    for game in running(caller, cup):
        decide(game, pupils)

    def check_the_podium(*visitors):
        games = caller.every(f"{cup}/games")
        places = places_from(games, names, absentee.id, missed=[(latecomer.id, 1), (absentee.id, 2)])
        for visitor in visitors:
            eventually(lambda: shown_places(visitor) == places, message=places)  # noqa: B023
            for step in (1, 2, 3):
                on_step = visitor.page.locator(f".step-{step} bdi").all_inner_texts()
                assert sorted(on_step) == [name for rank, name, *_ in places if rank == step]
            assert visitor.page.locator("img").count() == 0
        return {name: points for _, name, points, _ in places}

    wall.is_on_screen(".winners")
    assert check_the_podium(wall)["Ada Mü."] == 3

    # After the end, it turns out that Ada's opponent in round 2 gave up by mistake.
    wronged = names[opponent_in(interrupted).id]
    teacher.control("round").select_option(label="Round 2")
    teacher.control(f"settle-{interrupted['id']}").click()
    choose(teacher, "Result", f"{wronged} wins!")
    expect(ada.page.locator(".result h2")).to_have_text(f"{wronged} wins!")
    ada.follow("To the tournament")
    assert check_the_podium(wall, teacher, ada)["Ada Mü."] == 2

    with teacher.page.expect_download() as download:
        teacher.press("Save for a spreadsheet")
    assert download.value.path().read_bytes() == caller.request("GET", f"{cup}/standings.csv").content
    assert "status=429" not in server.log
