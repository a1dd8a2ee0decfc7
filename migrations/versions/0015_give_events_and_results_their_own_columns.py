"""Give events and the results of games their own columns, so that they can be queried in SQL"""

import json
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

# An action was stored as a list: its time in milliseconds, these fields, and an object with the rest.
_ACTION_FIELDS = ("turn", "seat", "action", "cost", "points_left", "turn_ended")
_OLD_EVENTS = sa.text(
    "SELECT game_id, seq, body FROM old_events WHERE (game_id, seq) > (:game_id, :seq) ORDER BY game_id, seq LIMIT 5000"
)
_SET_RESULT = sa.text("UPDATE games SET ended_at = :created_at, winner = :winner WHERE id = :game_id")


def upgrade() -> None:
    connection = op.get_bind()
    op.add_column("games", sa.Column("ended_at", sa.BigInteger()))
    op.add_column("games", sa.Column("winner", sa.Integer()))
    op.rename_table("events", "old_events")
    if connection.dialect.name == "postgresql":
        op.execute("ALTER INDEX pk_events RENAME TO pk_old_events")
    events = op.create_table(
        "events",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("turn", sa.Integer()),
        sa.Column("seat", sa.Integer()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_events_game_id")),
        sa.PrimaryKeyConstraint("game_id", "seq", name=op.f("pk_events")),
        sqlite_with_rowid=False,
    )
    last = {"game_id": "", "seq": 0}
    while rows := [_converted(row) for row in connection.execute(_OLD_EVENTS, last).all()]:
        connection.execute(events.insert(), rows)
        if results := [{**row, "winner": row["body"]["winner"]} for row in rows if row["type"] == "ended"]:
            connection.execute(_SET_RESULT, results)
        last = {"game_id": rows[-1]["game_id"], "seq": rows[-1]["seq"]}
    op.drop_table("old_events")


def _converted(old: sa.Row[Any]) -> dict[str, Any]:
    body = json.loads(old.body)
    if isinstance(body, list):
        milliseconds, *values, rest = body
        body = {"type": "action", **dict(zip(_ACTION_FIELDS, values, strict=True)), **rest}
    else:
        milliseconds = round(datetime.fromisoformat(body.pop("time")).timestamp() * 1000)
    columns = {name: body.pop(name, None) for name in ("type", "turn", "seat")}
    return {"game_id": old.game_id, "seq": old.seq, **columns, "created_at": milliseconds * 1000, "body": body}
