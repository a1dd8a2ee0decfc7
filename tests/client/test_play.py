"""`mucki play` in a pseudo-terminal."""

import re
import signal
import stat
from contextlib import suppress

import httpx
import psutil
import pytest

from mucki.base.db import backups, restoring
from mucki.base.db.connect import parse_url
from mucki.client import Client
from mucki.progress import unseen
from tests.client.proxy import proxy
from tests.client.terminal import Terminal, signed_in
from tests.support.backstage import everything_stored, rigged
from tests.support.playing import challenge_of, finished, table
from tests.support.servers import eventually

NAME = "<img onerror=x> [red]:dog:[/]"


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_whole_game_against_a_bot_with_typos(play):
    terminal = play("--level", "easy", "--name", NAME)
    terminal.type("hlep", "Did you mean help")
    terminal.type("help", "pass under a mole")
    terminal.type("run c2", "Put your mole on a free start first")
    terminal.type("start z99", "Must be a cell")
    terminal.type("[/red] \\ é", "I do not know")
    terminal.type("", "Which one")
    terminal.type("hint", r"Hint: start (\w+)")
    start = terminal.match[1].upper()
    terminal.type(f"{start}, roll", "A start is a whole turn")
    terminal.type(start, "starts on")
    terminal.type("", "rolls a")
    while terminal.expect(["move> ", "Game over: .* wins"]) == 0:
        terminal.sendline("hint")
        terminal.expect(r"(?s)Hint: (.*?)\.")
        terminal.type(" ".join(terminal.match[1].split()), "\n")
    terminal.type("quit", "Bye")
    assert terminal.finish() == 0
    assert f"{NAME} (red) rolls a" in terminal.text
    assert "(blue) rolls a" in terminal.text
    assert "\x1b[38;5;" in terminal.logfile_read.getvalue()
    assert "/v1/" not in terminal.text  # The server's log.


def test_the_local_server_ends_with_play_and_the_game_goes_on(play):
    endings = [Terminal.sendintr, lambda terminal: terminal.kill(signal.SIGKILL), Terminal.sendeof]
    for number, end in enumerate(endings):
        terminal = play()
        if number == 0:
            terminal.type("ok", r"\(red\) starts on")
        else:
            terminal.expect(r"(?s)goes on.*\(red\) starts on")
        terminal.expect("move> ")
        started = psutil.Process(terminal.pid).children(recursive=True)
        assert any("serve" in process.cmdline() for process in started)
        end(terminal)
        assert terminal.finish() == (None if number == 1 else 0)
        eventually(lambda processes=started: all(map(is_gone, processes)), message="the server outlived play")


def test_playing_people_on_a_server(play, server, token_file):
    with Client(server.url) as friend:
        friend.sign_up(NAME)
        terminal = play("--server", f"127.0.0.1:{server.port}/")
        terminal.type("x" * 41, "1 to 40 characters")
        terminal.type("Ada", r"recovery code is ([\w-]{29})")
        recovery_code = terminal.match[1]
        terminal.type("7", "no such number")
        assert stat.S_IMODE(token_file.stat().st_mode) == 0o600

        terminal.type("new", r"invite is ([\w-]{19})")
        invite = terminal.match[1]
        game = friend.join(friend.find_invite(invite)["id"], invite=invite, seen_mole=True)
        terminal.type("c1", "starts on c1")
        friend.act(game["id"], {"type": "choose_start", "at": "e1"})
        terminal.expect_exact(f"{NAME} (blue) starts on e1")
        server.kill()
        server.start()
        friend.act(game["id"], {"type": "roll"})
        terminal.expect("(?s)rolls a.*Meanwhile")
        terminal.sendline("resign")
        terminal.expect("Really")
        terminal.sendline("yes")
        terminal.expect_exact(f"gave up, and {NAME} (blue) wins")

        first = [{"kind": "me", "seen_mole": True}, {"kind": "open"}]
        private, public = friend.create_game(seats=first), friend.create_game(seats=first, visibility="public")
        terminal.type("join AAAA", "invite")
        terminal.type(f"join {private['invite'].lower().replace('-', ' ')}", "Your turn")
        terminal.type("menu", "play a bot")
        terminal.type("lobby", re.escape(f"1. {NAME}"))
        terminal.type("1", "Your turn")
        terminal.type("q", "Bye")
        assert terminal.finish() == 0
        assert [friend.game(each["id"])["players"][1]["name"] for each in (private, public)] == ["Ada", "Ada"]

    terminal = play("--server", server.url)
    terminal.expect("(?s)Hello, Ada.* 2\\. ")
    terminal.type("new", "Meanwhile")
    terminal.sendintr()
    assert terminal.finish() == 0

    token_file.write_text(f'{{"{server.url}": "mucki_revoked"}}')
    terminal = play("--server", server.url)
    terminal.expect("no longer knows")
    terminal.type(recovery_code[:-1], "six groups")
    terminal.type(recovery_code.lower(), "Hello, Ada")


def test_a_terminal_that_manages_the_account_lifts_a_block(play, server):
    ada, bo = server.sign_up(), server.sign_up(NAME)
    finished(ada, bo)
    ada.call("PUT", f"/v1/me/blocks/{bo.id}")
    terminal = play("--server", server.url)
    terminal.type(ada.post("/v1/me/link-codes", {"scope": "account"})["code"], "Hello")
    terminal.type("people", "blocked")
    terminal.type("unblock 1", "is not blocked")
    assert ada.every("/v1/me/blocks") == []


def test_no_code_becomes_a_name(play, server, ctx):
    ada = server.sign_up()
    terminal = play("--server", server.url)
    terminal.type(ada.post("/v1/me/link-codes", {"scope": "read"})["code"], "only lets you look")
    terminal.type(ada.token, "no code that signs in")
    terminal.type("help", "all that a new player needs")
    for mistaken in (ada.create()["invite"], "K4T7-W2B", "K4T7W2B", "k4t7 w2b5", "KATZ-WZBX"):
        terminal.type(mistaken, "your name")
        terminal.type("no", "no account was made")
    assert (len(everything_stored(ctx)["accounts"]), len(ada.every("/v1/me/tokens"))) == (1, 1)
    terminal.type("Anna-Lena", "your name")
    terminal.type("yes", "Hello, Anna-Lena")


def test_steps_are_undone_until_they_are_sent_and_a_partial_answer_is_remembered(play, server, ctx):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = rigged(ctx, [ada, bo], dice=(3,))

    def stored():
        return [event["action"].get("at", event["action"]["type"]) for event in ada.events(game)[game["version"] :]]

    terminal = signed_in(play, server, ada)
    terminal.type("1", "Your turn")
    terminal.type("roll", "rolls a 3")
    terminal.type("draw", "draws a straight")
    terminal.type("undo", "nothing to take back")
    terminal.type("lay c4", "not possible now")
    terminal.type("lay ew", "Which one")
    terminal.type("z9", "Must be a cell")
    terminal.type("b1", "lays a tunnel on b1, open right and left")
    terminal.type("undo", "Undone: lay b1 EW")
    terminal.type("c2", "lays a tunnel on c2")
    terminal.type("turn c2 ew", "1 of 3 left")
    assert stored() == ["roll", "draw"]
    terminal.expect("move> ")
    terminal.kill(signal.SIGHUP)
    terminal.finish()
    assert (stored(), terminal.text.count("turns the tunnel on c2")) == (["roll", "draw", "c2", "c2"], 1)

    terminal = play("--server", server.url, "--confirm")
    terminal.type("1", "Your turn")
    terminal.type("turn c2 ns", "That ends your turn")
    terminal.type("undo", "1 of 3 left")
    terminal.type("move c2 c4", "c4 is not empty soil")
    terminal.type("ok", "That ends your turn")
    assert len(stored()) == 4
    terminal.type("", "Waiting for Bo")
    assert len(stored()) == 5


def test_a_rematch_is_offered_asked_about_and_declined_or_accepted(play, server):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    rematch = f"/v1/games/{bo.act(table([ada, bo]), {'type': 'resign'})['id']}/rematch"
    offer = bo.post(rematch)
    terminal = signed_in(play, server, ada)
    terminal.expect("Offers you a rematch")
    terminal.type("1", r"rematch with Bo \(blue\)")
    terminal.type("yse", "Play")
    terminal.type("later", "offer stays")
    assert bo.game(offer) == offer
    terminal.type("1", "rematch with")
    terminal.type("no", "You have declined")
    assert bo.game(offer)["abort_reason"] == "declined"

    terminal.type("rematch", "Waiting for an answer")
    bo.post(f"/v1/games/{bo.get('/v1/me/invitations')['items'][0]['id']}/leave")
    terminal.expect("The invitation was declined")
    terminal.expect("menu> ")
    withdrawn = bo.post(rematch)
    terminal.expect("You are invited to a rematch with")
    terminal.type("games", "Offers you a rematch")
    terminal.type("1", "rematch with")
    bo.post(f"/v1/games/{withdrawn['id']}/cancel")
    terminal.type("yes", "has been withdrawn")
    offer = bo.post(rematch)
    terminal.type("games", "Offers you a rematch")
    terminal.type("1", "rematch with")
    terminal.type("yes", "The game begins")
    assert bo.game(offer)["status"] == "active"


def test_a_player_at_the_prompt_is_told_what_happens_and_nothing_stale_is_played(play, server, ctx):
    ada, bo, cy = map(server.sign_up, ("Ada", "Bo", "Cy"))
    game = rigged(ctx, [ada, bo, cy], dice=())
    terminal = signed_in(play, server, ada)
    terminal.type("1", "Your turn")
    terminal.expect("move> ")
    game = cy.act(game, {"type": "resign"})
    terminal.expect(r"Cy \(green\) resigns. Press Enter")
    terminal.type("", r"(?s)Cy \(green\) resigns.*Your turn")
    assert ada.game(game)["version"] == game["version"]

    (token,) = [token for token in ada.every("/v1/me/tokens") if not token["current"]]
    ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
    terminal.type("roll", "has been signed out")
    assert terminal.finish() == 1


def test_after_a_restore_nothing_is_played_on_a_position_that_was_not_shown(play, server, database_url, tmp_path):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo])
    terminal = signed_in(play, server, ada)
    backups.write(parse_url(database_url), tmp_path / "backup.db")
    bo.act(game, {"type": "choose_start", "at": "a1"})
    terminal.type("1", "Your turn")
    server.kill()
    restoring.restore(tmp_path / "backup.db", parse_url(database_url), unseen)
    server.start()
    version = bo.act(game, {"type": "choose_start", "at": "g1"})["version"]
    terminal.type("start c1", "(?s)go back to a backup.*it was not done.*Your turn")
    assert ada.game(game)["version"] == version


def test_a_closed_sign_up_asks_for_its_code(play, serve):
    terminal = play("--server", serve(signup_code="molehill").url, "--name", "Ada")
    terminal.type("molehill", "Hello, Ada")


def assert_one_line(terminal, words):
    assert terminal.finish() == 1
    (line,) = terminal.text.strip().splitlines()
    assert words in line


@pytest.mark.parametrize("content", [b"\xff{", b'{"local": 7}'])
def test_a_damaged_token_file_is_named_and_left_alone(play, token_file, content):
    token_file.parent.mkdir(parents=True)
    token_file.write_bytes(content)
    assert_one_line(play(), f"{token_file} is damaged")
    assert token_file.read_bytes() == content


def test_a_wrong_or_unreachable_server_gets_one_line(play, server):
    assert_one_line(play("--server", f"{server.url}/elsewhere"), "no mucki server")
    with proxy(server, lambda *_: httpx.Response(200, html="<p>Welcome")) as url:
        assert_one_line(play("--server", url), "Is it a mucki server?")
    server.kill()
    assert_one_line(play("--server", server.url), f"Cannot reach {server.url}")


def test_a_local_server_that_cannot_start_says_why(play, tmp_path):
    (tmp_path / "data/mucki").mkdir(parents=True)
    (tmp_path / "data/mucki/mucki.db").write_text("not a database " * 100)
    terminal = play()
    assert terminal.finish() == 1
    assert re.search("did not start: .*database", terminal.text)


def test_finding_challenging_and_blocking_people(play, server):
    ada, bo = server.sign_up(), server.sign_up(NAME)
    finished(ada, bo)
    bo.create(**challenge_of(ada, rated=True, clock={"seconds_per_turn": 60}))
    terminal = signed_in(play, server, ada)
    terminal.expect("Offers you a rated game")
    terminal.type("1", "(?s)You are invited to a rated game.*1 minute. After that, you lose")
    terminal.type("no", "You have declined")
    terminal.type("challenge 1", "Type people for that list")
    terminal.type("top", "Nobody is listed")
    terminal.type("people", re.escape(f"1. {NAME}: you won 1 and lost 0"))
    terminal.type("challenge 1 rated", "Waiting for an answer to the challenge")
    (offer,) = bo.every("/v1/me/invitations")
    assert offer["rated"]
    bo.post(f"/v1/games/{offer['id']}/decline")
    terminal.expect("declined")
    terminal.type("block 1", "Block")
    terminal.sendline("yes")
    terminal.expect("is blocked")
    assert [each["id"] for each in ada.every("/v1/me/blocks")] == [bo.id]
    terminal.type("unblock 1", "may only play. Lift the block")
    ada.call("DELETE", f"/v1/me/blocks/{bo.id}")
    terminal.type("someone", "Waiting for players")
    assert bo.post("/v1/pairings", {"clock": {"seconds_per_turn": 120}})["status"] == "active"
