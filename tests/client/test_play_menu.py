"""The menu of `mucki play` for slow games and the account, and signing in by e-mail."""

import json
import re

import pytest

from mucki.client.terminal.wishes import options_in, split_starts
from mucki.notation import NotUnderstood
from tests.client.terminal import signed_in
from tests.support.backstage import everything_stored
from tests.support.playing import finished
from tests.support.servers import eventually

NEW = ("public", "2", "3", "4")


@pytest.mark.parametrize(
    ("typed", "options", "seconds"),
    [
        ("3", ["3"], None),
        ("3 days", [], 3 * 86400),
        ("3 2 Days public", ["3", "public"], 2 * 86400),
        ("3 players, 1 day 12h", ["3"], 36 * 3600),
        ("pub 5 min", ["public"], 300),
    ],
)
def test_a_number_with_a_unit_is_the_clock_and_one_without_is_the_players(typed, options, seconds):
    assert options_in(typed, NEW) == (options, {"clock": {"seconds_per_turn": seconds}} if seconds else {})


@pytest.mark.parametrize("typed", ["5", "days", "2.5 days", "-3 days", "0 days", "31 days", "3 weeks", "start 3"])
def test_unclear_options_are_refused(typed):
    with pytest.raises(NotUnderstood):
        options_in(typed, NEW)


def test_starts_are_told_from_an_invite():
    assert split_starts("join ab12 cd34 ef56 g789") == ("join ab12 cd34 ef56 g789", [])
    assert split_starts("join AB12-CD34-EF56-G789 start C1, e1") == ("join AB12-CD34-EF56-G789", ["c1", "e1"])


def test_a_slow_game_with_starts_autoroll_a_vacation_and_a_bot(play, server):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    finished(ada, bo)
    terminal = play("--server", server.url)
    terminal.type("ada@example.org", "This server sends no mail")
    terminal.type(ada.account["recovery_code"], "Hello, Ada")
    terminal.type("email ada@example.org", "This server sends no mail")
    terminal.type("finished", r"1\. Ada \(red\), Bo \(blue\): Bo \(blue\) gave up")
    terminal.type("1", "(?s)In the pile.*Game over")
    terminal.type("autoroll on", "Autoroll is on")

    invite = bo.create(seats=[{"kind": "me", "starts": ["c1"]}, {"kind": "open"}])["invite"]
    terminal.type(f"join {invite} start c2", "Must be starts of this board")
    terminal.type(f"join {invite} start a1 e1", r"Ada \(blue\) starts on a1")
    terminal.expect("Your turn|Meanwhile")
    terminal.type_while_waiting("menu", "play a bot")

    terminal.type("new 3 2 days start g1 a1 c1", "you can type seat bot")
    terminal.type_while_waiting("seat bot easy", "Easy bot .* joins")
    terminal.type_while_waiting("menu", "2 days a turn")
    terminal.type("seat bot 1 easy", r"Your turn, Ada \(red\)\. \d of \d left")
    (game, _) = ada.every("/v1/me/games", status="active")
    assert (len(game["players"]), game["clock"]["seconds_per_turn"]) == (3, 2 * 86400)
    terminal.type("menu", "Move by")

    terminal.type("vacation 15", "1 to 14 days")
    terminal.type("vacation 3", "Games stopped now: 1")
    short = ada.get("/v1/me")["vacation_until"]
    terminal.type("vacation 14", "on vacation until")
    assert ada.get("/v1/me")["vacation_until"] > short
    terminal.type("vacation off", "Welcome back")
    terminal.type("vacation", "on vacation until")
    terminal.type("auto roll off", "Autoroll is off")
    me = ada.get("/v1/me")
    assert (me["vacation_until"] > short, me["auto_roll"]) == (True, False)


def test_setting_an_address_signing_out_and_signing_in_by_mail(play, serve, mailbox, token_file, ctx):
    server = serve(**mailbox.settings)
    ada = server.sign_up("Ada")

    def in_next_mail(pattern):
        (mail,) = eventually(mailbox.take)
        return re.search(pattern, mail.get_body(["plain"]).get_content())[1]

    terminal = signed_in(play, server, ada)
    terminal.type("email ada@example.org", "may only play. Set your e-mail address")
    terminal.type("autoroll on", "may only play")
    terminal.type("sign out", "To get back in, you need your recovery code")
    terminal.type("no", "You stay signed in")
    terminal.type("signout", "To get back in")
    terminal.type("yes", "You are signed out")
    assert (terminal.finish(), json.loads(token_file.read_text()), len(ada.every("/v1/me/tokens"))) == (0, {}, 1)

    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    server.http.post(in_next_mail(r"example\.org(\S+/confirm)"))
    terminal = play("--server", server.url, "--name", "nobody@example.org")
    terminal.expect("If an account has confirmed nobody@example.org")
    terminal.type("Bo", "five groups")
    terminal.type("aaaa aaaa aaaa aaaa aaaa", "wrong, used or older")
    terminal.type("Ada <ada@example.org>", "If an account has confirmed ada@example.org")
    link = in_next_mail(r"(https\S+mail_code=\S+)")
    terminal.type("", "Type a name")
    terminal.type("ada @example.org", "Must be an address")
    terminal.type(link[:-3], "no code that signs in")
    terminal.type(link, "Hello, Ada")
    assert len(everything_stored(ctx)["accounts"]) == 1

    terminal.type("email", "gets mail when it is your turn, and can sign in")
    terminal.type("email ada.b1@example.org", "Open the link in the mail to ada.b1@example.org")
    assert ada.get("/v1/me")["email"] == "ada.b1@example.org"
