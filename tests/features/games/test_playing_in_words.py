import pytest

from mucki.notation import spell
from tests.support.backstage import everything_stored, rigged
from tests.support.playing import HOT_SEAT, play, table, towards_a_finish
from tests.support.servers import eventually
from tests.support.streams import waiting_requests

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def say(caller, game, text, query="", **options):
    return caller.request("POST", f"/v1/games/{game['id']}/play{query}", content=text, **options)


def board(caller, game, query=""):
    return caller.request("GET", f"/v1/games/{game['id']}/board.txt{query}").text


@pytest.fixture
def game(ctx, ada, bo):
    """Ada, on c1, has 3 points and has drawn a straight."""
    game = rigged(ctx, [ada, bo], dice=(3, 1))
    assert [say(ada, game, move).status_code for move in ("roll", "draw")] == [200, 200]
    return ada.game(game)


def test_the_answer_tells_what_happened_and_then_has_the_board(ada, game):
    answer = say(ada, game, "Lay C2 sn, run from c1 to c2.")
    assert answer.headers["Content-Type"] == "text/plain; charset=utf-8"
    happened = "Ada (red) lays a tunnel on c2, open up and down.\nAda (red) runs from c1 to c2.\n"
    assert answer.text == f"{happened}\n{board(ada, game)}"
    assert "\nType, for example: draw | turn c2 EW\n" in answer.text


@pytest.mark.slow
@on_sqlite
def test_every_legal_action_can_be_typed_and_a_game_played_to_its_end(ada):
    kinds = set()
    game = ada.create(seats=HOT_SEAT, options={"variant": "expert"})

    class Typist:
        legal = ada.legal

        def act(game, action):
            assert say(ada, game, spell(action).upper()).status_code == 200
            event = ada.get(f"/v1/games/{game['id']}/events", after=game["version"])["items"][0]
            assert event["action"].items() <= action.items()
            kinds.add(action["type"])
            return ada.game(game)

    assert play([Typist] * 2, game, choose=towards_a_finish)["status"] == "finished"
    assert kinds >= {"choose_start", "roll", "draw", "place_tunnel", "run"}


@on_sqlite
@pytest.mark.parametrize(
    "body",
    [
        "c2".encode("utf-16"),
        b"\xef\xbb\xbfc2\r\n",
        b"lay%20c2+NS",
        b'"c2\\n"',
        b"\x93c2\x94",
        b'\xef\xbb\xbf {"move": "lay c2 NS"}',
        b"move=lay+c2%20NS",
    ],
)
def test_text_is_read_as_people_send_it(ada, game, body):
    assert say(ada, game, body).text.startswith("Ada (red) lays a tunnel on c2")


@on_sqlite
def test_a_refusal_says_what_could_be_typed_and_changes_nothing(ctx, ada, game):
    before = everything_stored(ctx)
    for text, code, detail in (
        ("lay NS", "unclear_move", "several moves. You could type: lay a2 NS, lay c2 NS, lay e2 NS or lay g2 NS."),
        ("lya c2", "unclear_move", "Did you mean lay? You could type: lay a2 NS, lay b1 EW"),
        ("lay danger c2", "unclear_move", "fits no move"),
        ("we", "unclear_move", "Sides alone are no move"),
        ("", "unclear_move", "You could type: lay a2 NS"),
        ('{"type": "roll"}', "unclear_move", "JSON goes to /actions"),
        ("c2 " * 3000, "unclear_move", "too long"),
        ("c2, c2", "unclear_move", "After lay c2 NS you could type: run c2, turn c2 EW, move c2 a2 NS, "),
        ("c2, run c3", "illegal_action", "c3 is not next to yours. Nothing was played. After lay c2 NS you could"),
        ("c2, run c2, turn c2 EW, run c1", "illegal_action", "The turn ends with “turn c2 EW”"),
        ("resign, c2", "illegal_action", "The turn ends with “resign”"),
    ):
        answer = say(ada, game, text)
        assert (answer.status_code, answer.json()["code"]) == (422, code)
        assert detail in answer.json()["detail"]
    assert "Tu peux taper" in say(ada, game, "lay", "?lang=fr").json()["detail"]
    assert everything_stored(ctx) == before


@on_sqlite
def test_a_refusal_is_the_same_whatever_the_die_would_be(ctx, ada, bo):
    games = [rigged(ctx, [ada, bo], dice=(die,)) for die in (1, 3)]
    for text in ("roll, draw", "roll; under c3", "roll draw", "roll\nnonsense", "r, c2", "roll, resign"):
        low, high = (say(ada, game, text) for game in games)
        assert (low.status_code, low.text) == (422, high.text)
    assert [ada.game(game)["version"] for game in games] == [game["version"] for game in games]


def test_it_takes_a_version_and_a_key(ada, bo, game):
    at = f"?version={game['version']}"
    assert say(ada, game, "c2", "?version=1").json()["code"] == "stale_version"
    assert say(bo, game, "c2").json()["code"] == "not_your_turn"
    first, again = (say(ada, game, text, at, key="k") for text in ("lay c2 NS", "LAY c2 sn\n"))
    assert (again.text, again.headers["Idempotent-Replayed"]) == (first.text, "true")
    for text, query in (("run c2", at), ("lay c2 NS", "")):
        assert say(ada, game, text, query, key="k").json()["code"] == "idempotency_key_reused"
    assert ada.game(game)["version"] == game["version"] + 1


@on_sqlite
def test_resigning_works_out_of_turn_and_never_guesses_the_seat(ada, bo, game):
    assert say(bo, game, "resign 0").status_code == 403
    assert say(bo, game, "resign").text.startswith("Bo (blue) resigns.\nBo (blue) gave up, and Ada (red) wins.\n\n")
    assert say(ada, game, "c2").json()["code"] == "game_not_active"
    both = ada.create(seats=HOT_SEAT)
    assert [say(ada, both, text).status_code for text in ("resign", "resign seat 1")] == [422, 200]


@on_sqlite
def test_the_board_tells_what_the_others_did_since_my_last_turn(nobody, ada, bo, game):
    say(ada, game, "c2, run c2, turn c2")
    assert "Since your last turn" not in board(ada, game)
    told = [line for line in board(bo, game).splitlines() if line.startswith("- ")]
    assert [told[0], told[1], len(told)] == ["- Ada (red) starts on c1.", "- Ada (red) rolls a 3.", 6]
    say(bo, game, "roll")
    assert "\nSince your last turn:\n- Bo (blue) rolls a 1.\n\n" in board(ada, game)
    assert "Bo (blue) rolls" not in board(bo, game) + board(ada, game, f"?version={game['version']}")


@on_sqlite
def test_the_board_waits_for_my_turn(server, background):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo])
    waiting = background(board, ada, game, "?wait=50")
    eventually(lambda: waiting_requests(server) == 1)
    say(bo, game, "e1")
    assert "- Bo (blue) starts on e1.\n" in waiting.result(30)
    assert "Ada (red), you, must choose a start." in waiting.result()


@on_sqlite
@pytest.mark.parametrize(
    "body", ['{"move": 7}', '{"mvoe": "c2"}', '{"move": "c2"', "{}", '{"move": "\\ud800"}', '"c2"x"']
)
def test_json_that_holds_no_move_is_refused(ada, game, body):
    assert say(ada, game, body).status_code in (400, 422)


@on_sqlite
@pytest.mark.slow
def test_a_preview_a_hint_the_board_and_the_help_store_nothing(ctx, ada, bo, game):
    before, shown = everything_stored(ctx), board(ada, game)
    preview = say(ada, game, "c2, run c2", "?preview=true", key="k").text
    assert preview.startswith("This is a preview. Nothing was played.\nAda (red) lays a tunnel on c2")
    assert (" R│ " in preview, f"version {game['version']}\n" in preview) == (True, True)
    for text in ("c2, draw", "undo"):
        assert list(say(ada, game, text, "?preview=true").json()["errors"]) == ["preview"]
    assert say(ada, game, "Board.").text == shown
    assert say(bo, game, "?").text.startswith("Moves: start c1 | roll")
    assert say(bo, game, "hint").json()["code"] == "not_your_turn"
    hint = say(ada, game, "hint").text
    assert (hint.endswith(shown), everything_stored(ctx)) == (True, before)
    assert say(ada, game, hint.splitlines()[0].removeprefix("Hint: ")).status_code == 200


@on_sqlite
def test_the_text_has_the_deadline_a_proposal_and_reactions(ctx, nobody, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(1, 1, 1), clock={"seconds_per_turn": 86400}, visibility="public")
    bo.post(f"/v1/games/{game['id']}/reactions", {"reaction": "good_luck"})
    assert "The proposal waits for Ada (red). To withdraw it" in say(bo, game, "pause for 3 days").text
    notes = [
        "Time runs out on 16 January 2027 at 08:00 (UTC).",
        "Bo (blue) asks for a pause until 18 January 2027 at 08:00 (UTC).",
        "Bo (blue) says: Good luck!",
    ]
    assert "\n".join([*notes, "Type accept or decline."]) in board(ada, game)
    assert ada.game(game, include="text")["text"] == " ".join(["Turn 1: Ada (red), you, must roll.", *notes])
    assert "Good luck" not in board(bo, game) + board(nobody, game)
    assert "The game is paused until 18 January" in say(ada, game, "accept").text
    for caller, cell in ((ada, "c2"), (bo, "e2"), (ada, "a2")):
        assert "Good luck" in board(ada, game)
        assert [say(caller, game, text).status_code for text in ("roll", "draw", f"lay {cell} NS")] == [200] * 3
    assert not any(words in board(ada, game) for words in ("Good luck", "proposal"))


@on_sqlite
def test_an_answer_is_never_taken_for_a_proposal_that_the_player_may_not_have_seen(ada, bo, game):
    assert "nothing to answer" in say(bo, game, "accept").json()["detail"]
    for text in ("pause 0", "pause 31", "pause -3", "pause 2 weeks", "abort now", "undo, c2", "abor"):
        assert say(ada, game, text).json()["code"] == "unclear_move"
    assert [say(ada, game, text).status_code for text in ("pause", "withdraw", "abort")] == [200] * 3
    for text in ("accept", "accept pause"):
        assert "“accept abort”" in say(bo, game, text).json()["detail"]
    assert "The players agreed to call it off" in say(bo, game, "accept abort").text


@on_sqlite
def test_nor_for_a_longer_pause_or_for_one_that_follows_a_third_players_refusal(ada, bo, cy):
    game = table([ada, bo, cy])
    for caller, text in ((ada, "pause 1"), (ada, "withdraw"), (ada, "pause 30")):
        say(caller, game, text)
    assert "“accept pause”" in say(bo, game, "accept").json()["detail"]
    assert [say(cy, game, text).status_code for text in ("decline", "abort")] == [200, 200]
    assert "type accept or decline" in say(bo, game, "yes").json()["detail"]
    assert "“accept abort”" in say(bo, game, "accept").json()["detail"]
    assert say(bo, game, "accept abort").text.startswith("You have accepted.\n")


@on_sqlite
def test_a_wait_ends_for_a_new_proposal_but_not_for_one_that_was_open_before(server, background):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo])
    for text, news in (("pause", "Type accept or decline."), ("withdraw", "was withdrawn.")):
        waiting = background(board, ada, game, "?wait=50")
        eventually(lambda: waiting_requests(server) == 1)
        say(bo, game, text)
        assert news in waiting.result(30)
        eventually(lambda: waiting_requests(server) == 0)
