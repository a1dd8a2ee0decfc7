"""The columns and queries of docs/sql.md."""

from collections import Counter

import pytest
from sqlalchemy import select

from mucki.features.games.tables import events, games
from mucki.match.times import rfc3339
from tests.support.backstage import sql
from tests.support.manual import blocks
from tests.support.playing import play, table


@pytest.mark.slow
def test_the_rows_and_the_documented_queries_agree_with_the_api(ctx, ada, bo):
    game, waiting = play([ada, bo], table([ada, bo])), ada.create()
    shown = ada.events(game)
    rows = ctx.db.execute(select(events).where(events.c.game_id == game["id"]).order_by(events.c.seq)).all()
    for row, event in zip(rows, shown, strict=True):
        columns = {
            "seq": row.seq,
            "time": rfc3339(row.created_at),
            "type": row.type,
            "turn": row.turn,
            "seat": row.seat,
        }
        assert columns | row.body == {"turn": None, "seat": None} | event
    results = {row.id: (row.ended_at, row.winner) for row in ctx.db.execute(select(games))}
    assert results == {game["id"]: (rows[-1].created_at, game["winner"]), waiting["id"]: (None, None)}

    moves, dice, wins = (sql(ctx, query) for query in blocks("docs/sql.md", "sql"))

    actions = [event for event in shown if event["type"] == "action"]
    assert [(row.turn, row.seat, row.action, row.cell) for row in moves] == [
        (event["turn"], event["seat"], event["action"]["type"], event["action"].get("at")) for event in actions
    ]
    assert {int(row.die): row.rolls for row in dice} == Counter(event["die"] for event in actions if "die" in event)
    assert [(row.winner, row.games) for row in wins] == [(game["winner"], 1)]
