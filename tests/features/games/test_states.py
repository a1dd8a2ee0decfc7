"""`?include=state` on a game's events and stream, and on the feed."""

from collections import Counter
from contextlib import ExitStack
from itertools import islice
from operator import itemgetter

import pytest

from mucki.base.http import waits
from mucki.match import views
from tests.support.playing import finished, play, table, under_way
from tests.support.streams import stream

ME, OPEN, ROLL, RESIGN = {"kind": "me"}, {"kind": "open"}, {"type": "roll"}, {"type": "resign"}
MOMENT = itemgetter("number", "seat")
ALL = "state,legal_actions,text"
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def following(caller, game, include=ALL, more=""):
    return stream(caller, f"/v1/games/{game['id']}/stream?include={include}&after={game['version']}{more}")


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_each_event_has_the_game_as_its_version_shows_it_to_that_caller(nobody, ada, bo):
    game = table([ada, bo], visibility="public", clock={"seconds_per_turn": 600})
    game = play([ada, bo], game, until=lambda game: game["turn"]["number"] == 3)
    share = {"share": ada.post(f"/v1/games/{game['id']}/shares")["code"]}
    for caller, query in ((ada, {}), (bo, {"lang": "fr"}), (nobody, {}), (nobody, share)):
        *earlier, last = caller.every(f"/v1/games/{game['id']}/events", include=ALL, limit=4, **query)
        for event in earlier:
            assert event["state"] == caller.game(game, version=event["seq"], include="text", **query)
        assert last["state"] == caller.game(game, include="legal_actions,text", **query)


@pytest.mark.slow
def test_a_whole_game_is_played_and_drawn_from_the_stream_alone(ada, drain):
    game = ada.create(seats=[ME, {"kind": "bot", "level": "easy"}], options={"max_turns": 10})
    seen = []
    with following(ada, game | {"version": 0}) as events:
        for event in events:
            seen.append(event)
            if (state := event["state"])["my_turn"] and "legal_actions" in state:
                ada.act(game, state["legal_actions"][0])
                drain()
            elif event["type"] == "started":
                drain()
    assert seen[-1]["state"] == ada.game(game, include="legal_actions,text")
    stored = ada.every(f"/v1/games/{game['id']}/events", include="state,text")
    assert [event | {"state": event["state"] | {"legal_actions": []}} for event in seen] == [
        event | {"state": event["state"] | {"legal_actions": []}} for event in stored
    ]


@on_sqlite
def test_a_state_is_made_once_for_all_who_get_the_same_and_never_shared_with_others(nobody, ada, bo, cy, monkeypatch):
    game = bo.join(ada.create(seats=[ME, OPEN, OPEN, OPEN], visibility="public"))
    code = ada.post(f"/v1/games/{game['id']}/shares")["code"]
    made, version_view = [], views.version_view
    with ExitStack() as stack:
        strangers = [stack.enter_context(following(nobody, game)) for _ in range(10)]
        shared = [stack.enter_context(following(nobody, game, more=f"&share={code}")) for _ in range(3)]
        players = [stack.enter_context(following(caller, game)) for caller in (ada, ada, bo)]
        monkeypatch.setattr(
            views, "version_view", lambda *args, **more: made.append(args[2].account) or version_view(*args, **more)
        )
        cy.join(game)
        strangers, shared, players = ([next(each) for each in kind] for kind in (strangers, shared, players))
    assert Counter(made) == {None: 2, ada.id: 1, bo.id: 1, cy.id: 1}  # The last is the answer to the join.
    assert {event["state"]["invite"] for event in strangers + shared} == {None}
    assert [(each["state"]["invite"], each["state"]["my_seats"]) for each in players] == [
        (game["invite"], seats) for seats in ([0], [0], [1])
    ]
    assert [secret for secret in ("Ada", "Cy", ada.id, cy.id) if secret in str(shared)] == []


@on_sqlite
def test_a_page_with_an_invite_in_a_cached_state_may_not_be_kept(ada):
    path = f"/v1/games/{ada.create()['id']}/events?include=state"
    assert [ada.request("GET", path).headers["Cache-Control"] for _ in range(2)] == ["no-store"] * 2


def test_with_updates_the_latest_event_comes_again_when_the_game_changes_without_one(ada, bo):
    game = under_way([ada, bo], table([ada, bo], clock={"seconds_per_turn": 86400}))
    with following(bo, game, "state,updates") as updated, following(bo, game, "state") as plain:
        ada.call("PATCH", "/v1/me", {"name": "Adele"})
        event = next(updated)
        assert (event["seq"], event["state"]["players"][0]["name"]) == (game["version"], "Adele")
        ada.call("PUT", "/v1/me/vacation")
        assert next(updated)["state"]["deadline"] == bo.game(game)["deadline"] > game["deadline"]
        shares = f"/v1/games/{game['id']}/shares"
        ada.call("DELETE", f"{shares}/{ada.post(shares)['id']}")  # It wakes the streams, but changes nothing.
        ada.act(game, ROLL)
        assert next(updated)["seq"] == next(plain)["seq"] == game["version"] + 1


@on_sqlite
def test_a_stream_by_a_share_code_ends_when_its_maker_deletes_their_account(nobody, ada, bo, cy):
    game = under_way([ada, bo, cy], table([ada, bo, cy]))
    code = cy.post(f"/v1/games/{game['id']}/shares")["code"]
    game = cy.act(game, RESIGN)
    with following(nobody, game, more=f"&share={code}") as events:
        cy.call("DELETE", "/v1/me")
        assert list(events) == []


def test_a_feed_item_has_its_game_as_it_is_now_or_null(ada, bo):
    left = bo.join(ada.create(seats=[ME, OPEN, OPEN]))
    bo.post(f"/v1/games/{left['id']}/leave")
    game = table([ada, bo], clock={"seconds_per_turn": 600})
    bo.call("PATCH", "/v1/me", {"name": "Bob"})
    items = bo.every("/v1/me/events", include=ALL)
    now = bo.game(game, include="legal_actions,text")
    assert [item.get("state", "absent") for item in items] == [None, None, now, now, "absent"]

    with stream(bo, f"/v1/me/stream?include={ALL}&after={items[-1]['seq']}") as feed:
        bo.act(game, {"type": "choose_start", "at": "e1"})
        assert [next(feed)] == bo.every("/v1/me/events", include=ALL, after=items[-1]["seq"])
        bo.call("PATCH", "/v1/me", {"time_zone": "Asia/Tokyo"})
        play([ada], ada.game(game), until=lambda game: game["turn"]["seat"] == 1)
        assert "Asia/Tokyo" in next(item for item in feed if item["type"] == "your_turn")["text"]


@on_sqlite
def test_the_last_item_about_a_deleted_player_does_not_name_them(ada, bo, cy):
    under_way([ada, bo, cy], table([ada, bo, cy]))
    with stream(ada, f"/v1/me/stream?include={ALL}&after={ada.get('/v1/me/games')['feed_seq']}") as feed:
        cy.call("DELETE", "/v1/me")
        (item,) = islice(feed, 1)
    assert (item["type"], item["state"]["players"][2]["name"]) == ("resigned", None)


@on_sqlite
def test_the_feed_tells_of_a_deleted_player_who_had_already_resigned(ada, bo, cy):
    cy.act(under_way([ada, bo, cy], table([ada, bo, cy])), RESIGN)
    after = ada.get("/v1/me/games")["feed_seq"]
    cy.call("DELETE", "/v1/me")
    (item,) = ada.every("/v1/me/events", include="state", after=after)
    assert (item["type"], item["state"]["players"][2]["name"]) == ("changed", None)


@on_sqlite
def test_a_stream_catches_up_in_batches_of_bounded_size(ada, bo, monkeypatch):
    game = finished(ada, bo)
    sizes, take = [], waits._first_page_of
    monkeypatch.setattr(waits, "MAX_PAGE_BYTES", 2000)
    monkeypatch.setattr(waits, "_first_page_of", lambda items: sizes.append(len(page := take(items))) or page)
    with stream(ada, f"/v1/games/{game['id']}/stream?include=state") as events:
        assert list(events) == ada.every(f"/v1/games/{game['id']}/events", include="state")
    assert len(sizes) > 1
    assert max(sizes) <= 2


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_the_feed_alone_keeps_every_players_list_of_games_current(ada, bo, cy, drain):
    callers = [ada, bo, cy]
    lists, seqs = [{} for _ in callers], [0] * 3

    def check(result=None):
        for number, caller in enumerate(callers):
            for item in caller.every("/v1/me/events", include="state", after=seqs[number]):
                seqs[number] = item["seq"]
                lists[number] |= {item["game"]: item["state"]} if "game" in item else {}
            known = {game_id: game for game_id, game in lists[number].items() if game}
            assert known == {game["id"]: game for game in caller.every("/v1/me/games")}
        return result

    game = check(ada.create(seats=[ME, OPEN, {"kind": "bot", "level": "easy"}, OPEN], options={"max_turns": 10}))
    check(bo.join(game))
    check(bo.post(f"/v1/games/{game['id']}/leave"))
    check(bo.join(game))
    game = check(cy.join(game))
    while game["status"] == "active":
        turn = game["turn"]
        if turn["number"] == 3 and not game["players"][3]["resigned"]:
            cy.act(game, RESIGN)
        elif mover := {0: ada, 1: bo, 3: cy}.get(turn["seat"]):
            play([mover] * 4, mover.game(game), until=lambda game, was=turn: MOMENT(game["turn"]) != MOMENT(was))
        else:
            drain()
        game = check(ada.game(game))
    check(ada.post(f"/v1/games/{game['id']}/rematch"))
    bots = {"kind": "bot", "level": "easy"}
    check(ada.create(seats=[bots, bots], options={"max_turns": 10}))
    check(drain())
