"""Events, turns, earlier versions, ETags, the list of one's games, and the board as text."""

import re
from itertools import product

import pytest

from mucki.features.games.history import SNAPSHOT_EVERY
from mucki.notation import spell
from tests.support.backstage import STRAIGHTS, everything_stored, rigged, sql
from tests.support.playing import HOT_SEAT, check_chance, play, table

ROLL, DRAW, RESIGN = {"type": "roll"}, {"type": "draw"}, {"type": "resign"}
LAY = {"type": "place_tunnel", "at": "c2", "open": "NS"}
RUN = {"type": "run", "to": "c2"}

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def never_running(game, actions, rng):
    return rng.choice([action for action in actions if action["type"] not in ("run", "pass_under")] or actions)


def ids(games):
    return [game["id"] for game in games]


def text(caller, game, **query):
    response = caller.request("GET", f"/v1/games/{game['id']}/board.txt", params=query)
    assert (response.status_code, response.headers["Content-Type"]) == (200, "text/plain; charset=utf-8")
    return response.text


@pytest.fixture
def finished(ada, bo):
    return play([ada, bo], table([ada, bo], options={"max_turns": 10}), choose=never_running)


@pytest.mark.slow
def test_the_events_tell_the_whole_game(ada, bo, finished):
    events = ada.events(finished)
    assert (finished["status"], finished["end_reason"], finished["winner"]) == ("finished", "turn_limit", None)
    assert [event["seq"] for event in events] == list(range(1, finished["version"] + 1))
    assert [e["type"] for e in events] == ["created", "joined", "started", *["action"] * (len(events) - 4), "ended"]
    times = [event["time"] for event in events]
    assert (times, times[0], times[-1]) == (sorted(times), finished["created_at"], finished["updated_at"])
    assert not any({"version", "cost"} & set(event["action"]) for event in events[3:-1])
    assert check_chance(finished, events)[0] == 10
    assert bo.events(finished) == events


@pytest.mark.slow
def test_events_are_paged_by_seq(ada, finished):
    path, events = f"/v1/games/{finished['id']}/events", ada.events(finished)
    for limit in (1, 7, len(events) - 1):
        assert ada.every(path, limit=limit) == events
    assert ada.get(path, after=7, limit=2) == {"items": events[7:9], "next": 9}
    assert ada.get(path, limit=len(events)) == {"items": events, "next": None}
    for after in (len(events), len(events) + 50):
        assert ada.get(path, after=after) == {"items": [], "next": None}


@pytest.mark.slow
def test_turns_group_the_same_events(ada, finished):
    path, events = f"/v1/games/{finished['id']}/turns", ada.events(finished)
    turns = ada.get(path)["items"]
    assert [event for turn in turns for event in turn["events"]] == events
    assert [(t["turn"], t["seat"]) for t in turns] == [(0, None)] + [(n, (n - 1) % 2) for n in range(1, 11)]
    assert [turn["die"] for turn in turns] == [None] + [event["die"] for event in events if "die" in event]
    assert all(event.get("turn", turn["turn"]) == turn["turn"] for turn in turns for event in turn["events"])
    for limit in (1, 4, 11):
        assert ada.every(path, limit=limit) == turns


@on_sqlite
def test_a_resignation_out_of_turn_belongs_to_the_turn_that_it_fell_in(ada, bo, cy, ctx):
    game = rigged(ctx, [ada, bo, cy], dice=(2,))
    cy.act(game, RESIGN)
    ada.act(game, ROLL)
    bo.act(game, RESIGN)
    _, turn = ada.every(f"/v1/games/{game['id']}/turns")
    assert (turn["turn"], turn["seat"], turn["die"]) == (1, 0, 2)
    assert [event.get("seat") for event in turn["events"]] == [2, 0, 1, None]


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_every_version_reads_as_it_did_then(ada, bo, cy, ctx):
    seen = {}

    def remember():
        now = ada.game(game, include="legal_actions")
        seen[now["version"]] = now
        return now["version"]

    game = ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}], options={"variant": "expert"})
    remember()
    bo.join(game, name="Bobby")
    remember()
    play([ada, bo, cy], cy.join(game), until=lambda _: remember() > SNAPSHOT_EVERY + 10, choose=never_running)
    for caller in (bo, cy):
        caller.act(game, RESIGN)
        last = remember()

    assert len(everything_stored(ctx)["snapshots"]) == 1
    # The last join and the last action each come with a second event, so nobody saw the versions between.
    assert set(range(1, last + 1)) - set(seen) == {3, last - 1}
    for version, then in seen.items():
        assert ada.game(game, version=version, include="legal_actions") == then | {"lapses_at": None}
    assert [player["name"] for player in ada.game(game, version=3)["players"]] == ["Ada", "Bobby", "Cy"]
    assert ada.game(game, version=last - 1)["players"] == seen[last]["players"]
    assert len(ada.get(f"/v1/games/{game['id']}/events")["items"]) == 100


@on_sqlite
def test_a_version_that_never_was_is_refused(ada):
    game = ada.create()
    for rest in ("?version=0", "?version=2", "/board.txt?version=2"):
        problem = ada.refused("GET", f"/v1/games/{game['id']}{rest}")
        assert (problem["status"], problem["code"], list(problem["errors"])) == (422, "invalid_request", ["version"])


@on_sqlite
def test_the_etag_changes_whenever_the_callers_answer_does(nobody, ada, bo):
    game = table([ada, bo], visibility="public")
    path = f"/v1/games/{game['id']}"

    def tag(caller, query=""):
        return caller.request("GET", path + query).headers["ETag"]

    first = tag(ada)
    assert len({first, tag(bo), tag(nobody), tag(ada, "?include=legal_actions"), tag(ada, "?version=1")}) == 5
    unchanged = ada.request("GET", path, headers={"If-None-Match": first})
    assert (unchanged.status_code, unchanged.content, unchanged.headers["ETag"]) == (304, b"", first)
    bo.act(game, bo.legal(game)[0])
    changed = ada.request("GET", path, headers={"If-None-Match": first})
    assert (changed.status_code, changed.json()["version"]) == (200, game["version"] + 1)
    assert changed.headers["ETag"] != first


def test_my_games_are_whole_and_newest_first_and_can_be_filtered(ada, bo, cy, ctx):
    waiting, joined = ada.create(), table([bo, ada])
    aborted = ada.act(table([ada, bo]), RESIGN)
    won = bo.act(rigged(ctx, [ada, bo], dice=()), RESIGN)
    theirs, family = table([ada, bo]), ada.create(seats=HOT_SEAT)
    bo.create(visibility="public")

    games = [ada.game(game) for game in (family, theirs, won, aborted, joined, waiting)]
    assert ada.get("/v1/me/games")["items"] == games
    assert cy.get("/v1/me/games")["items"] == []
    for query, expected in (
        ({"status": "waiting,active"}, [family, theirs, joined, waiting]),
        ({"status": "finished"}, [won]),
        ({"status": "aborted"}, [aborted]),
        ({"my_turn": "true", "status": "waiting"}, []),
    ):
        assert ids(ada.every("/v1/me/games", limit=1, **query)) == ids(expected)
    mine = ada.get("/v1/me/games", my_turn="true", limit=1, include="legal_actions")
    assert mine["items"] == [ada.game(game, include="legal_actions") for game in (family, joined)]
    assert mine["next"] is None
    bo.act(theirs, bo.legal(theirs)[0])
    ada.act(joined, RESIGN)
    assert ids(ada.get("/v1/me/games", my_turn="true")["items"]) == ids([family, theirs])


def test_paging_meets_every_game_once_while_games_go_on(ada, bo):
    games = [ada.create() for _ in range(6)]
    page = ada.get("/v1/me/games", limit=2)
    ada.create()
    for game in (games[0], games[2], games[5]):
        bo.join(game)
    bo.act(games[2], RESIGN)
    assert ids(page["items"] + ada.every("/v1/me/games", limit=2, after=page["next"])) == ids(games)[::-1]


def test_paging_meets_games_of_the_same_instant_once_each(ada, clock):
    instant, games = clock.time, []
    for _ in range(5):
        clock.time = instant
        games.append(ada.create())
    assert len({game["created_at"] for game in games}) == 1
    assert sorted(ids(ada.every("/v1/me/games", limit=2))) == sorted(ids(games))


@on_sqlite
def test_the_text_shows_the_board_the_turn_and_what_may_be_done(ada, bo, ctx):
    game = rigged(ctx, [ada, bo], dice=(3,))
    for action in (ROLL, DRAW, LAY, RUN):
        ada.act(game, action)
    shown = text(ada, game)
    assert shown.splitlines()[2:11] == [
        "    a  b  c  d  e  f  g",
        " 7  .  F  .  .  .  F  .  7",
        " 6  .  .  .  #  .  .  .  6",
        " 5  .  .  .  .  .  .  .  5",
        " 4  .  .  #  .  #  .  .  4",
        " 3  .  .  .  .  .  .  .  3",
        " 2  .  . R│  .  .  .  .  2",
        " 1  S  .  S  . BS  .  S  1",
        "    a  b  c  d  e  f  g",
    ]
    assert "Turn 1: Ada (red), you, rolled 3, has 1 point left." in shown
    assert "Turn 1: Ada (red) rolled 3, has 1 point left." in text(bo, game)
    assert shown.endswith("Type, for example: draw | turn c2 EW\n  draw\n  turn (costs 1) at c2:EW\n")
    ada.act(game, {"type": "rotate", "at": "c2", "open": "EW"})
    assert "R─*" in text(ada, game)
    assert text(ada, game, version=game["version"] + 4) == shown


@on_sqlite
def test_the_text_says_where_the_game_stands_at_every_version(ada, bo, ctx):
    game = rigged(ctx, [ada, bo], dice=(2,), options=STRAIGHTS)
    for action in (ROLL, DRAW, RESIGN):
        ada.act(game, action)
    sentences = [
        "Waiting for 1 more to join. Invite: ",
        "Every seat is taken.",
        "Turn 0: Bo (blue) must choose a start.",
        "Turn 0: Ada (red), you, must choose a start.",
        "Turn 1: Ada (red), you, must roll.",
        "rolled 2, has 2 points left.",
        "has 2 points left, and must lay a straight card.",
        "Seat 0: Ada (red), rank 2, resigned",
        "The game ended by a resignation. Bo (blue) won.",
    ]
    for version, sentence in enumerate(sentences, 1):
        assert sentence in text(ada, game, version=version)
    assert "The game was aborted." in text(ada, ada.act(table([ada, bo]), RESIGN))


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_a_late_version_of_a_long_game_needs_no_more_than_100_events(ada, ctx):
    seen = {}

    def dawdle(game, actions, rng):
        seen[game["version"]] = game
        return rng.choice([action for action in actions if action["type"] not in ("run", "pass_under")] or actions)

    game = ada.create(seats=HOT_SEAT, options={"variant": "junior"})
    play([ada, ada], game, until=lambda game: game["version"] > 210, choose=dawdle)
    for version in 150, 199, 200, 210:
        assert sql(ctx, f"DELETE FROM events WHERE seq <= {version - 100} RETURNING seq")
        assert ada.game(game, version=version) == seen[version]


@pytest.mark.slow
@on_sqlite
def test_a_turn_that_a_page_begins_in_has_its_number_seat_and_die(ada):
    game = play([ada, ada], ada.create(seats=HOT_SEAT))
    path = f"/v1/games/{game['id']}/turns"
    whole = ada.every(path)
    for after in range(game["version"] + 1):
        rest = [{**turn, "events": [event for event in turn["events"] if event["seq"] > after]} for turn in whole]
        assert ada.get(path, after=after, limit=2)["items"] == [turn for turn in rest if turn["events"]][:2]


def actions_in(board):
    """Reads the end of `board.txt` as its user would."""
    choices = re.sub(r"\n {6}", " ", board.rpartition("\n\n")[2])
    pattern = r"^  (\w+)(?: \(costs \d\))?(?: from (.*?))?(?: (?:at|to) (.*))?$"
    for word, sources, targets in re.findall(pattern, choices, re.MULTILINE):
        for source, target in product(sources.split(" "), targets.split(" ")):
            cell, _, forms = target.partition(":")
            for form in forms.split("/"):
                yield " ".join(filter(None, (word, source, cell, form)))


@pytest.mark.slow
@on_sqlite
def test_the_text_lists_exactly_the_legal_actions(ada):
    kinds = set()

    def compare(game, actions, rng):
        assert sorted(actions_in(text(ada, game))) == sorted(map(spell, actions))
        kinds.update(action["type"] for action in actions)
        return actions[0] if actions[0]["type"] == "draw" else never_running(game, actions, rng)

    game = ada.create(seats=HOT_SEAT, options={"variant": "expert"})
    wanted = {"move_tunnel", "move_danger", "rotate", "place_tunnel"}
    play([ada, ada], game, until=lambda game: kinds >= wanted and game["version"] > 60, choose=compare)
    assert kinds >= wanted


@on_sqlite
def test_the_stream_of_a_finished_game_says_204_once_all_has_been_had(ada, bo):
    game = ada.act(table([ada, bo]), RESIGN)
    path, last = f"/v1/games/{game['id']}/stream", game["version"]
    statuses = [ada.request("GET", path, headers={"Last-Event-ID": str(seq)}).status_code for seq in (last - 1, last)]
    assert [*statuses, ada.request("GET", f"{path}?after={last + 1}").status_code] == [200, 204, 204]
