"""People that one knows, and finding others."""

from playwright.sync_api import expect

from mucki.base.db.connect import direct_connection, parse_url
from tests.support import playing
from tests.support.servers import eventually

MARKUP = "<img src=x>Bo"


def test_challenge_decline_challenge_again_accept_play_and_see_the_score_and_the_rating(phone, site):
    callers = site.sign_up("Ada"), site.sign_up(MARKUP)
    playing.finished(*callers)
    ada, bo = (phone(caller).open() for caller in callers)

    ada.page.locator(".somebody").tap()
    ada.sees("You won 1 and lost 0")
    ada.press("Challenge")
    ada.sees("Cancel the game")
    ada.page.go_back()
    ada.page.get_by_role("link", name="Waiting for an answer").tap()
    bo.sees("A game with Ada?")
    bo.press("No, thanks")
    ada.sees(f"The invitation was declined by {MARKUP}")
    bo.misses("A game with Ada?")

    ada.open(f"players/{callers[1].id}").page.get_by_label("Rated").check()
    ada.press("Challenge")
    expect(bo.page.locator(".note")).to_contain_text("Rated")
    bo.press("Yes, let’s play")  # noqa: RUF001
    for _ in range(2):
        game = eventually(lambda: (game := ada.game)["turn"] and game)
        player = (ada, bo)[game["turn"]["seat"]]
        player.settle(game["version"])
        player.make(player.caller.legal(game)[0])
        player.click(player.control("confirm"))
    playing.lose(callers[1], playing.play(callers, ada.game, until=lambda game: game["turn"]["number"] == 3))

    gain = ada.game["players"][0]["rating_change"]
    for visitor in (ada, bo):
        expect(visitor.page.locator(".result .player small")).to_contain_text([f"Rating +{gain}", f"Rating -{gain}"])
    ada.page.get_by_role("link", name=MARKUP).tap()
    ada.sees("You won 2 and lost 0")
    ada.sees(f"Rating {1500 - gain} (still settling)")
    expect(ada.page.get_by_role("img", name=f"The rating has gone from 1500 to {1500 - gain}")).to_be_visible()
    assert ada.page.locator("img").count() == 0


def test_play_someone_finds_a_person_or_after_a_wait_offers_a_bot(phone, site):
    ada, bo = phone(site.sign_up("Ada")).open(), phone()
    bo.page.clock.install()
    bo.open()
    ada.press("Play someone")
    ada.sees("Looking for someone")
    expect(ada.page.get_by_role("button", name="Play a bot")).to_be_hidden()
    ada.check_page()
    ada.page.get_by_role("link", name="Rules").tap()
    bo.type("What is your name?", "Bo")
    bo.press("Play someone")
    ada.settle()
    assert [player["name"] for player in ada.game["players"]] == ["Ada", "Bo"]

    bo.open().press("Play someone")
    bo.sees("Looking for someone")
    bo.page.clock.fast_forward(15_000)
    bo.press("Play a bot")
    bo.sees("Normal bot")
    assert (bo.game["players"][1]["kind"], bo.game["visibility"]) == ("bot", "private")
    assert bo.caller.every("/v1/me/games", status="waiting") == []


def test_a_host_removes_somebody_who_blocks_the_next_challenge_and_takes_that_back(phone, site):
    caller, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = bo.join(caller.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]))
    ada, guest = phone(caller).at(game), phone(bo).at(game)
    guest.sees("Leave the table")
    guest.expects_failed_requests = True
    ada.confirm("Remove")
    guest.sees("The host has removed you from this table")

    bo.call("PATCH", "/v1/me", {"listed": True})
    guest.at(caller.create(**playing.challenge_of(bo)))
    guest.confirm("Block")
    guest.sees("Hello, Bo!")
    assert [each["name"] for each in bo.every("/v1/me/blocks")] == ["Ada"]
    guest.open("people").press("Unblock")
    guest.misses("Blocked")
    assert bo.every("/v1/me/blocks") == []


def test_being_listed_is_asked_for_and_a_bot_that_is_online_is_marked(phone, site):
    caller, north = site.sign_up("Ada"), site.sign_up("North", bot=True)
    ada = phone(caller).open("settings")
    ada.confirm("List me")
    ada.sees("You are listed")
    assert north.get(f"/v1/players/{caller.id}")["name"] == "Ada"

    north.post("/v1/games", playing.challenge_of(caller))
    north.get("/v1/me/events", wait=1, after=0)
    ada.sees("A game with North (a bot)?")
    ada.open("people").page.locator(".somebody", has_text="North (a bot)").tap()
    expect(ada.page.locator("h1")).to_have_text("North (a bot)")


def test_a_rated_game_asks_for_no_age(phone, site):
    host = phone(site.sign_up("Ada")).open("new/public")
    host.type("Age (optional)", "7")
    host.page.get_by_label("Rated").check()
    expect(host.page.get_by_label("Age (optional)")).to_be_hidden()
    host.press("Let’s dig!")  # noqa: RUF001
    game = eventually(lambda: host.caller.every("/v1/me/games"))[0]
    assert [seat["age"] for seat in host.caller.get("/v1/me/export")["seats"]] == [None]
    guest = phone().open(f"join/{game['invite']}")
    guest.sees("The first player is chosen at random.")
    expect(guest.page.get_by_label("Age (optional)")).to_be_hidden()


def test_a_waiting_game_says_when_it_will_lapse_and_then_that_it_has(phone, site):
    game = (caller := site.sign_up("Ada")).create()
    host = phone(caller).at(game)
    host.sees("If nobody joins, this game will be called off on")
    with direct_connection(parse_url(site.database_url)) as connection:
        connection.exec_driver_sql(f"UPDATE jobs SET due_at = 0 WHERE subject = '{game['id']}'")
    host.sees("Nobody joined for 14 days")
