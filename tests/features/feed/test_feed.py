from unittest.mock import patch

import pytest
from sqlalchemy import func, select

from mucki.base.db.connect import direct_connection
from mucki.base.subjects import Subject
from mucki.features.feed import queries, service
from mucki.features.feed.queries import News
from tests.support.overlapping import begun, held_before_its_commit
from tests.support.playing import play, table
from tests.support.streams import stream

START, RESIGN = {"type": "choose_start", "at": "c1"}, {"type": "resign"}


def feed(caller, *fields):
    return [tuple(item.get(field) for field in fields) for item in caller.every("/v1/me/events", limit=2)]


def test_the_feed_has_starts_turns_reactions_and_ends_without_gaps(ada, bo):
    game = play([ada, bo], table([ada, bo]), until=lambda game: game["turn"]["number"] == 2)
    reactions = f"/v1/games/{game['id']}/reactions"
    bo.post(reactions, {"reaction": "Well_Dug"})
    assert list(bo.refused("POST", reactions, {"reaction": "meet me"})["errors"]) == ["reaction"]
    assert ada.game(game)["version"] == game["version"]
    bo.act(game, RESIGN)
    assert feed(ada, "seq", "type", "seat") == [
        (1, "created", None),
        (2, "started", None),
        (3, "your_turn", 0),
        (4, "your_turn", 0),
        (5, "turn_finished", 0),
        (6, "reaction", 1),
        (7, "ended", None),
    ]
    assert bo.news() == [
        (kind,) for kind in ("started", "your_turn", "turn_finished", "changed", "your_turn", "reaction", "ended")
    ]
    assert set(feed(bo, "account", "game")) == {(bo.id, game["id"])}
    assert ada.get("/v1/me/games")["feed_seq"] == 7


def test_an_item_can_be_about_something_that_is_no_game(ctx, ada):
    news = News(ada.id, "admitted", Subject("club", "moles"), {"role": "member"})
    with stream(ada, "/v1/me/stream") as items:
        ctx.write(lambda ctx: service.post(ctx, [news, news._replace(account="gone")], 0))
        item = next(items)
    about = {"type": "admitted", "club": "moles", "role": "member"}
    assert item == {"seq": 1, "time": "1970-01-01T00:00:00.000Z", "account": ada.id, **about}
    assert ada.http.get("/v1/me/events", headers=ada.headers).json()["items"] == [item]


def test_moves_in_two_games_that_overlap_number_their_items_in_turn(ctx, background, ada, bo, cy):
    one, other = table([ada, bo]), table([ada, cy])
    known = ada.get("/v1/me/events")["items"][-1]["seq"]
    with held_before_its_commit(ctx, background, lambda: bo.act(one, START)) as first:
        second = begun(ctx, background, lambda: cy.act(other, START))
    assert (first.result()["version"], second.result()["version"]) == (4, 4)
    assert told_after(ada, known) == [(known + 1, one["id"]), (known + 2, other["id"])]


@pytest.mark.parametrize("backend", ["postgresql"])
def test_an_item_that_commits_between_a_statements_start_and_its_lock_is_kept(ctx, background, ada, bo, cy):
    one, other = table([ada, bo]), table([ada, cy])
    known = ada.get("/v1/me/events")["items"][-1]["seq"]
    held_up = queries._HEADS_IF_FREE.where(select(func.pg_advisory_xact_lock(1)).scalar_subquery().is_not(None))
    with direct_connection(ctx.database.url) as connection:
        connection.execute(select(func.pg_advisory_lock(1)))
        with patch.object(queries, "_HEADS_IF_FREE", held_up):
            second = begun(ctx, background, lambda: cy.act(other, START))
        bo.act(one, START)
        assert not second.done()
    assert second.result()["version"] == 4
    assert told_after(ada, known) == [(known + 1, one["id"]), (known + 2, other["id"])]


def told_after(caller, seq):
    return [(item["seq"], item["game"]) for item in caller.get("/v1/me/events", after=seq)["items"]]
