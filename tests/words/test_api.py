"""What the server says, in each language."""

import hashlib
import re
from itertools import islice

import pytest

from mucki.app import DOCUMENT
from mucki.features.feed import wording
from mucki.match.times import DAY, HOUR, MINUTE, SECOND
from mucki.words import LANGUAGES, Translator
from tests.support import playing
from tests.support.backstage import number, rigged, secret_of
from tests.support.playing import table
from tests.support.receivers import confirm_address, text_of, unsubscribe_path
from tests.support.streams import stream

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

ROLL, DRAW, RESIGN = ({"type": kind} for kind in ("roll", "draw", "resign"))
BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


def story(caller, game, lang="en"):
    events = caller.every(f"/v1/games/{game['id']}/events", include="text", lang=lang, limit=500)
    return [event["text"] for event in events]


def news(caller, lang="en"):
    return [item["text"] for item in caller.every("/v1/me/events", include="text", lang=lang)]


@pytest.mark.parametrize(
    ("query", "header", "language"),
    [
        ("", "", "en"),
        ("", "fr-CA, en;q=0.5", "fr"),
        ("", "es, en;q=0.1, DE-at;q=0.8", "de"),
        ("", "fr;q=0, ja", "en"),
        ("", ";;q=x,\xe9", "en"),
        ("?lang=DE", "fr", "de"),
        ("?lang=fr-CH", "", "fr"),
    ],
)
def test_the_language_is_chosen_by_the_query_or_else_the_header(ada, query, header, language):
    answer = ada.request("GET", f"/v1/games/none{query}", headers={"Accept-Language": header.encode("latin-1")})
    title = {"en": "Not found", "fr": "Introuvable", "de": "Nicht gefunden"}[language]
    assert (answer.json()["title"], answer.json()["code"]) == (title, "not_found")
    assert answer.headers["Content-Language"] == language


def test_a_language_that_we_lack_is_refused_by_name(ada):
    assert ada.refused("GET", "/v1/me?lang=es")["errors"] == {"lang": ["Must be one of: en, fr, de."]}


@pytest.mark.slow
def test_every_part_of_a_problem_is_translated_but_its_code_and_reason(ada, bo):
    actions = f"/v1/games/{table([ada, bo])['id']}/actions"
    wrong = {"board": {"rows": ["...."] * 4}, "seats": 3, "clock": {}, "hints": None, "x": 1, "options": []}
    requests = [
        ("/v1/games", {"json": wrong}),
        ("/v1/games", {"json": {"options": {"max_turns": "9", "tunnels": {"tee": 1}}, "seats": [{"kind": "me"}]}}),
        ("/v1/games", {"content": b'{"seats": }'}),
        ("/v1/games", {"content": b'{"a": 1, "a": 2}'}),
        ("/v1/nowhere", {}),
        (actions, {"json": {"type": "choose_start", "at": "b1"}}),
        (actions, {"json": {"actions": [ROLL, ROLL], "why": 1}}),
        (actions, {"json": {"actions": [ROLL, ROLL]}}),
    ]
    for path, options in requests:
        en, *others = (bo.refused("POST", f"{path}?lang={language}", **options) for language in LANGUAGES)
        for other in others:
            assert {key: other.get(key) for key in ("code", "reason", "type")}.items() <= {"reason": None, **en}.items()
            assert en["title"] != other["title"]
            assert not re.search(r"\b(the|Must|and|is|expecting)\b", other["detail"]), other["detail"]
            assert all(faults != other["errors"][field] for field, faults in en.get("errors", {}).items())


@pytest.mark.slow
def test_every_event_of_a_game_has_a_sentence_in_each_language_wherever_it_is_read(nobody, ada):
    twin = nobody.sign_up("Ada")
    game = playing.play([ada, twin], table([ada, twin]))
    en, fr, de = (story(ada, game, language) for language in LANGUAGES)
    assert en[1:3] == ["Ada (blue) joins the game.", "The game begins, and Ada (red) will roll first."]
    assert re.fullmatch(r"Ada \((red|blue)\) is first at the finish, and wins.", en[-1])
    for sentences in zip(en, fr, de, strict=True):
        assert len(set(sentences)) == 3
        assert all(re.fullmatch(r"[A-Z][^{}.]+\.", each) and "None" not in each for each in sentences), sentences
    path = f"/v1/games/{game['id']}"
    turns = ada.every(f"{path}/turns", include="text", lang="fr")
    assert [event["text"] for turn in turns for event in turn["events"]] == fr
    assert ada.game(game, include="text", lang="de")["text"] == de[-1]
    assert "text" not in ada.events(game)[0]


def test_streams_moves_previews_hints_and_the_board_are_worded(ctx, ada, bo):
    game = rigged(ctx, [ada, bo], [3])
    path, german = f"/v1/games/{game['id']}", {"Accept-Language": "de"}
    with (
        stream(bo, f"{path}/stream?include=text&after={game['version']}", german) as events,
        stream(bo, f"/v1/me/stream?include=text&after={len(news(bo))}", german) as feed,
    ):
        rolled = ada.post(f"{path}/actions?include=text,legal_actions", ROLL, headers=german)
        assert rolled["events"][0]["text"] == next(events)["text"] == "Ada (rot) würfelt eine 3."
        ada.act(game, DRAW)
        assert next(events)["text"] == "Ada (rot) zieht einen geraden Gang."
        ada.post(f"{path}/reactions", {"reaction": "oops"})
        assert next(feed)["text"] == "Ada (rot) ruft: Hoppla!"
    tried = ada.post(f"{path}/preview?include=text", {"type": "place_tunnel", "at": "c2", "open": "NS"})
    assert tried["events"][0]["text"] == "Ada (red) lays a tunnel on c2, open up and down."
    assert ada.get(f"{path}/hint", lang="de")["why"] == "Grab weiter Richtung Ziel."
    board = ada.request("GET", f"{path}/board.txt", headers=german)
    assert "Platz 0: Ada (rot), auf c1" in board.text
    assert board.headers["Content-Language"] == "de"
    assert board.headers["Vary"] == "Authorization, Accept-Language, Accept-Encoding"


def test_a_danger_card_in_mid_turn_is_told_with_what_it_costs(ctx, ada, bo):
    game = ada.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "open"}], options={"variant": "expert"})
    secret = secret_of(ctx, game)

    def suits(entropy):
        """A 3, a straight, and then a danger card. The pile is sorted: cross, curve, danger, straight, tee."""
        die, first, second = (
            number(secret, f",{entropy}", *each) for each in [("die|1", 3), ("draw|1", 16), ("draw|2", 15)]
        )
        return die == 2 and 11 <= first < 14 and 5 <= second < 11

    bo.join(game, entropy=next(islice(filter(suits, map(str, range(9999))), 1)))
    bo.act(game, {"type": "choose_start", "at": "e1"})
    for action in (
        {"type": "choose_start", "at": "c1"},
        ROLL,
        DRAW,
        {"type": "place_tunnel", "at": "c2", "open": "NS"},
        DRAW,
    ):
        ada.act(game, action)
    assert story(bo, game)[-1].startswith(
        "Ada (red) draws a danger card in mid-turn: the turn ends, its points are lost"
    )


@pytest.mark.slow
def test_a_time_out_is_no_resignation_and_a_stand_in_is_not_the_player(ctx, let_pass, ada, bo):
    lost, stood_in = (
        rigged(ctx, [ada, bo], [1], clock={"seconds_per_turn": 60, "on_timeout": outcome})
        for outcome in ("resign", "bot")
    )
    let_pass(61 * SECOND)
    assert story(bo, lost)[-3:] == [
        "Ada (red) has run out of time.",
        "Ada (red) is out of the race, as time ran out.",
        "Ada (red) ran out of time, and Bo (blue) wins.",
    ]
    assert [player["timed_out"] for player in bo.game(lost)["players"]] == [True, False]
    assert (
        "The game ended as time ran out. Bo (blue) won." in bo.request("GET", f"/v1/games/{lost['id']}/board.txt").text
    )
    assert "A bot playing for Ada (red) rolls a 1." in story(bo, stood_in)
    assert story(bo, bo.act(stood_in, RESIGN))[-1] == "Bo (blue) gave up, and Ada (red) wins."


@pytest.mark.slow
def test_a_winner_who_arrived_is_not_said_to_have_won_by_a_later_resignation(ada, bo, cy):
    game = table([ada, bo, cy], options={"finish": "all"})
    game = playing.play([ada, bo, cy], game, until=lambda game: game["winner"] is not None)
    (ada, bo, cy)[game["turn"]["seat"]].act(game, RESIGN)
    assert story(ada, game)[-1].endswith("is first at the finish, and wins.")


@pytest.mark.slow
def test_each_way_to_be_aborted_has_its_own_words(ctx, let_pass, ada, bo):
    cancelled = ada.post(f"/v1/games/{ada.create()['id']}/cancel")
    resigned = ada.act(table([ada, bo]), RESIGN)
    declined = ada.post(f"/v1/games/{resigned['id']}/rematch")
    bo.post(f"/v1/games/{declined['id']}/leave")
    no_show = table([ada, bo], clock={"seconds_per_turn": 60, "on_timeout": "resign"})
    deserted = table([ada, bo], clock={"seconds_per_turn": 60})
    let_pass(10 * MINUTE)
    assert [story(ada, game)[-1] for game in (cancelled, resigned, declined, no_show, deserted)] == [
        "The game was cancelled before it began.",
        "A player resigned before the first roll, so the game does not count.",
        "The invitation was declined, so the game does not count.",
        "A player chose no start in time, so the game does not count.",
        "Nobody came back to play, so the game does not count.",
    ]


def test_words_name_nobody_who_has_gone_or_to_whom_the_reader_has_no_access(ada, bo, cy):
    game = ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}])
    bo.join(game)
    bo.post(f"/v1/games/{game['id']}/leave")
    cy.join(game)
    assert story(ada, game)[1:] == [
        "Somebody joins the game.",
        "Somebody has left the table.",
        "Cy (blue) joins the game.",
    ]
    assert news(bo) == ["Somebody joins the game.", "Somebody has left the table."]
    ada.post(f"/v1/games/{game['id']}/bots", {"level": "easy"})
    cy.call("DELETE", "/v1/me")
    assert "Cy" not in str(story(ada, game) + news(ada))
    assert "Robot facile (vert) rejoint la partie." in story(ada, game, "fr")


def test_every_type_of_feed_item_has_a_sentence(ctx, ada, bo):
    game = table([ada, bo])
    time = game["created_at"]
    details = {"seat": 1, "until": time, "deadline": time, "reaction": "wow", "change": "refused", "rematch_of": None}
    details |= {"club": "gone", "tournament": "gone", "round": 2}
    asked = {"type": "pause", "until": time, "saw_chance": None, "outcome": None}
    ada.act(game, RESIGN)
    schemas = DOCUMENT.as_json()["components"]["schemas"]
    about_no_game = ("email", "vacation_ended", "webhook_disabled", "recovery_code_replaced", "club_", "tournament_")
    about_no_game += ("signed_in_by_mail",)
    known = schemas["OtherNews"]["properties"]["type"]["not"]["enum"]
    kinds = [(kind, not kind.startswith(about_no_game)) for kind in known]
    items = [
        {"seq": seq, "type": kind, "account": ada.id, **details}
        | {"proposal": asked | {"outcome": "accepted"} if kind == "proposal_ended" else asked}
        | ({"game": game["id"], "game_version": 3} if has_game else {})
        for seq, (kind, has_game) in enumerate([*kinds, ("renamed", False)])
    ]
    worded = [[item["text"] for item in wording.with_text(ctx, items, Translator(language))] for language in LANGUAGES]
    assert len({text for texts in worded for text in texts}) == 3 * (len(items) - 1)  # Here `changed` reads as `ended`.


@pytest.mark.slow
def test_mails_their_pages_and_the_feed_follow_the_accounts_language_and_zone(let_pass, mailbox, nobody, ada, bo):
    me = bo.call("PATCH", "/v1/me", {"language": "FR", "time_zone": " europe/paris"})
    assert (me["name"], me["language"], me["time_zone"]) == ("Bo", "fr", "Europe/Paris")
    assert bo.get("/v1/me/export")["account"] == me
    link = confirm_address(bo, "bo@example.org", mailbox, let_pass)
    table([ada, bo], clock={"seconds_per_turn": 3 * DAY // SECOND})
    let_pass(HOUR)
    (mail,) = mailbox.take()
    deadline = "18 janvier 2027 à 09:00 (Europe/Paris)"
    assert (mail["Subject"][6:], mail["Content-Language"]) == ("à toi de jouer dans Mucki Maulwurf", "fr")
    assert f"Le temps sera écoulé le {deadline}." in text_of(mail)
    assert "Pour ne plus recevoir" in text_of(mail)
    assert news(bo, "fr")[-1].endswith(f"contre Ada (rouge), et le temps sera écoulé le {deadline}.")
    assert unsubscribe_path(mail) == link
    page = nobody.request("GET", link, headers={"Accept-Language": "de"}).text
    assert ('lang="fr"' in page, "Me désabonner" in page) == (True, True)
    assert "Abbestellen" in nobody.request("GET", f"{link}?lang=de").text


def test_a_person_at_a_dead_link_gets_a_page_and_a_program_gets_json(nobody):
    for method, path in [("GET", "/v1/email/x/confirm"), ("POST", "/v1/email/x/confirm"), ("GET", "/nowhere")]:
        page = nobody.http.request(method, path, headers=BROWSER | {"Accept-Language": "de"})
        assert page.headers["Content-Type"].startswith("text/html")
        assert ("base.css" in page.text, "<form" in page.text, "Zu deinen Spielen" in page.text) == (True, False, True)
    assert nobody.refused("POST", "/v1/email/x/confirm")["code"] == "not_found"
    assert nobody.refused("GET", "/v1/games/x", headers=BROWSER)["code"] == "not_found"


def test_a_zone_is_checked_and_shown_only_to_the_owner(nobody, ada):
    for zone in ("Mars/Olympus", "../etc/passwd", "", 1, None, "+01:00"):
        assert list(ada.refused("PATCH", "/v1/me", {"time_zone": zone})["errors"]) == ["time_zone"]
    assert ada.refused("PATCH", "/v1/me", {})["code"] == "invalid_request"
    token = nobody.post("/v1/accounts", {"name": "Di", "language": "de-AT", "time_zone": "Europe/Vienna"})["token"]
    owner = nobody.with_token(token)
    assert (owner.get("/v1/me")["language"], owner.get("/v1/me")["time_zone"]) == ("de", "Europe/Vienna")
    app = owner.with_token(owner.post("/v1/me/tokens", {})["token"]).get("/v1/me")
    assert (app["time_zone"], app["recovery_code_check"]) == (None, None)


def test_a_device_can_tell_that_its_recovery_code_was_replaced(ada):
    for code in (lambda: ada.account["recovery_code"], lambda: ada.post("/v1/me/recovery-code")["recovery_code"]):
        assert hashlib.sha256(code().encode()).hexdigest()[:8] == ada.get("/v1/me")["recovery_code_check"]
    assert news(ada) == ["Your recovery code has been replaced."]
