import pytest

from mucki.features.mail import queries
from mucki.match.times import DAY, HOUR, MINUTE
from tests.support.backstage import everything_stored, rigged
from tests.support.clubs import running, seated, tournament_of
from tests.support.playing import say, table
from tests.support.receivers import Mailbox, confirm_address, text_of, unsubscribe_path
from tests.support.servers import eventually

START = {"type": "choose_start", "at": "c1"}

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


@pytest.mark.slow
def test_no_mail_for_a_turn_that_was_played_an_address_not_confirmed_or_after_one_click(let_pass, mailbox, nobody, ada):
    bo = nobody.sign_up("Zoë <b>Bcc: x@example.org")
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    bo.act(table([ada, bo]), START)
    let_pass(HOUR)
    assert [mail["Subject"][:7] for mail in mailbox.take()] == ["Confirm"]

    table([ada, bo])
    let_pass(HOUR)
    (mail,) = mailbox.take()
    assert "Zoë <b>Bcc: x@example.org" in text_of(mail)
    assert "Zoë &lt;b&gt;Bcc: x@example.org" in mail.get_body(["html"]).get_content()
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = unsubscribe_path(mail)
    assert nobody.request("POST", link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    table([ada, bo])
    let_pass(HOUR)
    assert (mailbox.take(), bo.get("/v1/me")["email"]) == ([], "bo@example.org")
    for address in (
        "bo",
        "a@b\nBcc: c@d",
        "a@b, c@d",
        "=?utf-8?q?a?=@b",
        "zoë@example.org",
        "bo@-b.org",
        "bo@[192.0.2.7]",
    ):
        assert list(bo.refused("PUT", "/v1/me/email", {"email": address})["errors"]) == ["email"]


def subjects(mailbox):
    return [(mail["To"], mail["Subject"].removesuffix(" Mucki Maulwurf")) for mail in mailbox.take()]


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["data", "files"])
def test_one_click_is_a_bare_post_in_either_encoding_of_rfc_8058(let_pass, mailbox, nobody, ada, encoding):
    link = confirm_address(ada, "ada@example.org", mailbox, let_pass)
    assert "<form" in nobody.request("GET", link).text
    assert ada.get("/v1/me")["email_confirmed"]
    form = {"List-Unsubscribe": "One-Click" if encoding == "data" else (None, "One-Click")}
    assert [nobody.request("POST", link, **{encoding: form}).status_code for _ in range(2)] == [200, 200]
    assert (ada.get("/v1/me")["email_notices"], ada.news("change")) == (
        False,
        [("email", "confirmed"), ("email", "unsubscribed")],
    )


@pytest.mark.slow
def test_an_old_link_stops_the_mails_unless_its_address_was_never_confirmed(ctx, let_pass, mailbox, nobody, ada):
    ada.call("PUT", "/v1/me/email", {"email": "a.stranger@example.org"})
    let_pass(MINUTE)
    strangers = unsubscribe_path(*mailbox.take())
    old = confirm_address(ada, "old@example.org", mailbox, let_pass)
    confirm_address(ada, "new@example.org", mailbox, let_pass)

    assert "not valid any more" in nobody.refused("POST", strangers)["detail"]
    page = nobody.http.post(strangers, headers={"Accept": "text/html,*/*;q=0.8"})
    assert (page.status_code, "<h1>This link has been used, or" in page.text) == (404, True)
    assert (ada.get("/v1/me")["email_confirmed"], len(ada.get("/v1/me/export")["email_confirmations"])) == (True, 2)
    assert "no more notices" in nobody.request("POST", old).text
    assert not ada.get("/v1/me")["email_notices"]
    ada.call("DELETE", "/v1/me/email")
    assert "@" not in str(everything_stored(ctx))
    ada.call("DELETE", "/v1/me")
    assert everything_stored(ctx)["unsubscribe_codes"] == []


@pytest.mark.slow
def test_only_the_latest_links_are_kept(let_pass, mailbox, monkeypatch, nobody, ada):
    monkeypatch.setattr(queries, "MOST_CODES_KEPT", 2)
    links = [confirm_address(ada, f"{name}@example.org", mailbox, let_pass) for name in "abc"]
    assert [nobody.request("POST", link).status_code for link in links] == [404, 200, 200]


def test_saving_the_same_address_again_keeps_its_link_and_its_confirmation(let_pass, mailbox, ada):
    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    let_pass(MINUTE)
    assert unsubscribe_path(*mailbox.take()) == confirm_address(ada, "ada@example.org", mailbox, let_pass)
    assert ada.call("PUT", "/v1/me/email", {"email": "Ada@Example.org"})["email_confirmed"]
    let_pass(HOUR)
    assert mailbox.take() == []


@pytest.mark.slow
def test_a_rematch_offer_is_mailed_unless_it_is_answered_and_so_is_a_no(let_pass, mailbox, ada, bo):
    for caller, address in ((ada, "ada@example.org"), (bo, "bo@example.org")):
        confirm_address(caller, address, mailbox, let_pass)
    rematch = f"/v1/games/{ada.act(table([ada, bo]), {'type': 'resign'})['id']}/rematch"
    let_pass(HOUR)
    mailbox.take()
    ada.post(f"/v1/games/{ada.post(rematch)['id']}/cancel")
    let_pass(HOUR)
    assert mailbox.take() == []

    offer = ada.post(rematch)
    let_pass(HOUR)
    assert f"/#/games/{offer['id']}" in mailbox.mails[0].get_content()
    assert subjects(mailbox) == [("bo@example.org", "You are invited to a rematch in")]
    bo.post(f"/v1/games/{offer['id']}/leave")
    let_pass(HOUR)
    (mail,) = mailbox.take()
    assert (mail["To"], "The invitation was declined." in mail.get_content()) == ("ada@example.org", True)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["RCPT", "DATA"])
def test_a_player_whose_mail_is_refused_is_told_once_and_it_is_not_retried(
    ctx, let_pass, mailbox, caplog, ada, bo, command
):
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    mailbox.refusals[command] = "550 5.1.1 <bo@example.org> is unknown"
    for _ in range(2):
        table([ada, bo])
    let_pass(HOUR)
    assert (bo.get("/v1/me")["email_refused"], bo.news("change").count(("email", "refused"))) == (True, 1)
    assert (caplog.text.count("550 5.1.1"), "bo@" in caplog.text, everything_stored(ctx)["jobs"]) == (2, False, [])

    mailbox.refusals.clear()
    table([ada, bo])
    let_pass(HOUR)
    assert (len(mailbox.take()), bo.get("/v1/me")["email_refused"]) == (1, False)


@pytest.mark.slow
@on_sqlite
@pytest.mark.parametrize(
    "reply",
    [
        "553 5.7.1 <mucki@moles.example.org>: Sender address rejected: not owned by user",
        "554 5.7.1 <bo@example.org>: Relay access denied",
        "550 Sender verify failed",
    ],
)
def test_a_sender_that_is_refused_at_rcpt_loses_no_mail_and_blames_no_player(let_pass, mailbox, ada, bo, reply):
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    mailbox.refusals["RCPT"] = reply
    table([ada, bo])
    let_pass(HOUR)
    assert (bo.get("/v1/me")["email_refused"], ("email", "refused") in bo.news("change")) == (False, False)
    assert bo.get("/v1/me")["email_delayed"]
    mailbox.refusals.clear()
    let_pass(HOUR)
    assert not bo.get("/v1/me")["email_delayed"]
    assert subjects(mailbox) == [("bo@example.org", "It is your turn in")]


@pytest.mark.slow
@on_sqlite
def test_a_tournament_player_who_is_not_on_turn_is_called_to_the_game_until_they_open_it(let_pass, mailbox, ada, bo):
    for caller in (ada, bo):
        confirm_address(caller, f"{caller.id}@example.org", mailbox, let_pass)
    for opens in (False, True):
        (game,) = running(ada, tournament_of(ada, ada, bo))
        waiting, on_turn = seated(game, [ada, bo])
        if opens:
            waiting.game(game)
        let_pass(HOUR)
        mails = {mail["To"].partition("@")[0]: mail for mail in mailbox.take()}
        assert mails.keys() == ({on_turn.id} if opens else {on_turn.id, waiting.id})
        assert opens or "or you may count as absent" in mails[waiting.id].get_content()


@on_sqlite
def test_a_mail_that_was_accepted_is_sent_once_whatever_comes_of_quit(let_pass, mailbox, ada):
    mailbox.refusals["QUIT"] = "421 Going down"
    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    let_pass(HOUR)
    assert len(mailbox.take()) == 1


@on_sqlite
def test_a_real_server_mails_once_its_mail_server_is_back(serve):
    late = Mailbox()
    server = serve(**late.settings)
    server.sign_up().call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    eventually(lambda: "will be tried again" in server.log)
    with late:
        (mail,) = eventually(late.take)
    assert (mail["To"], mail["From"]) == ("ada@example.org", "mucki@moles.example.org")
    assert "ada@example.org" not in server.log


@pytest.mark.slow
def test_the_mail_for_a_turn_tells_what_the_others_did_and_the_roll_and_shows_the_board(
    ctx, let_pass, mailbox, ada, bo
):
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    bo.call("PATCH", "/v1/me", {"auto_roll": True})
    game = rigged(ctx, [ada, bo], dice=(1, 3), clock={"seconds_per_turn": 86400})
    say(ada, game, "roll", "draw", "lay c2 NS")
    let_pass(HOUR)
    (mail,) = mailbox.take()
    told, board = text_of(mail), " 2  .  .  │* .  .  .  .  2\n 1  S  . RS  . BS  .  S  1"
    assert "- Ada (red) lays a tunnel on c2, open up and down.\n- Bo (blue) rolls a 3.\n" in told
    assert "Turn 2: Bo (blue), you, rolled 3, has 3 points left.\nTime runs out on 16 January 2027 at 08:00" in told
    assert (board in told, f"/#/games/{game['id']}\n" in told) == (True, True)
    assert board in mail.get_body(["html"]).get_content().replace("\r", "").partition("<pre>")[2]

    say(ada, other := rigged(ctx, [ada, bo], dice=(1, 3)), "roll", "draw", "lay c2 NS")
    say(bo, other, "draw")
    let_pass(HOUR)
    assert mailbox.take() == []


@pytest.mark.slow
def test_a_proposal_and_its_outcome_are_mailed_to_whoever_does_not_know_yet(ctx, let_pass, mailbox, ada, bo):
    for caller, address in ((ada, "ada@example.org"), (bo, "bo@example.org")):
        confirm_address(caller, address, mailbox, let_pass)
    say(ada, game := rigged(ctx, [ada, bo], dice=(3,)), "roll", "draw", "lay e2 NS")

    def mailed_after(caller, words):
        say(caller, game, words)
        let_pass(HOUR)
        (mail,) = mailbox.take()
        return mail["To"].partition("@")[0], text_of(mail)

    for caller, words, recipient, sentence in (
        (ada, "undo", "bo", "The take-back would undo:\n- Ada (red) lays a tunnel on e2"),
        (bo, "decline", "ada", "to take a move back was declined."),
        (bo, "pause 2", "ada", "Bo (blue) asks for a pause until 17 January 2027"),
        (ada, "accept", "bo", "The game is paused until 17 January 2027"),
    ):
        to, told = mailed_after(caller, words)
        assert (to, sentence in told) == (recipient, True), told
    let_pass(2 * DAY)
    assert subjects(mailbox) == [("ada@example.org", "The pause in your game of Mucki Maulwurf is over")]

    say(ada, game, "abort")
    say(bo, game, "decline", "pause")
    let_pass(HOUR)
    assert ["to call the game off was declined" in text_of(mail) for mail in mailbox.take()].count(True) == 1


@on_sqlite
def test_new_addresses_and_repeated_mails_have_separate_limits(ada):
    for email in ["ada@example.org"] * 6 + ["ADA@example.org"] + [f"ada{number}@example.org" for number in range(4)]:
        ada.call("PUT", "/v1/me/email", {"email": email})
    assert ada.refused("PUT", "/v1/me/email", {"email": "ada@example.org"})["code"] == "rate_limited"
    repeats = [ada.request("PUT", "/v1/me/email", {"email": "ada3@example.org"}).status_code for _ in range(5)]
    assert repeats == [200] * 4 + [429]


@on_sqlite
def test_a_link_works_with_the_punctuation_after_it_and_a_broken_one_gives_a_page(let_pass, mailbox, ada, nobody):
    link, browser = confirm_address(ada, "ada@example.org", mailbox, let_pass), {"Accept": "text/html"}
    for ending in (".", ").", ",", "%22"):
        assert "<form" in nobody.http.get(link + ending, headers=browser).text
    broken = nobody.http.get(link[:-3], headers=browser)
    assert (broken.status_code, "Check that the link is complete." in broken.text) == (404, True)
    assert nobody.http.get("/v1/boards.", headers=browser).json()["code"] == "not_found"
    assert nobody.http.post(f"{link}.").status_code == 200
    assert not ada.get("/v1/me")["email_notices"]
