"""Let waiting games lapse, plan the removal of unreadable games, and store idempotency keys as hashes"""

import hashlib
import json
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_DAY = 86_400 * 1_000_000
_IS_NAMED = sa.text("name IS NOT NULL")
_HAS_NO_MEMBER = "NOT EXISTS (SELECT 1 FROM memberships WHERE game_id = games.id)"


def upgrade() -> None:
    op.add_column("games", sa.Column("lapses_at", sa.BigInteger()))
    op.add_column("games", sa.Column("job_lane", sa.Text()))
    op.create_index("ix_seats_named", "seats", ["account_id"], sqlite_where=_IS_NAMED, postgresql_where=_IS_NAMED)
    op.add_column("refused_words", sa.Column("head", sa.Text(), server_default="", nullable=False))
    op.execute("UPDATE refused_words SET head = substr(skeleton, 1, 6)")
    op.create_index("ix_refused_words_head", "refused_words", ["head"])
    now = time.time_ns() // 1000
    _plan_lapses(now)
    _plan_removals(now)
    _hash_keys()


def _run(statement: str, values: Any = None) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _games(columns: str, where: str) -> Iterator[Any]:
    last = ""
    page = f"SELECT id, {columns} FROM games WHERE id > :last AND {where} ORDER BY id LIMIT 1000"
    while rows := _run(page, {"last": last}).all():
        yield from rows
        last = rows[-1][0]


def _schedule(kind: str, game: str, lane: str, due_at: int) -> None:
    _run(
        "INSERT INTO jobs (kind, subject, lane, due_at, failures) VALUES (:kind, :game, :lane, :due_at, 0)",
        {"kind": kind, "game": game, "lane": lane, "due_at": due_at},
    )


def _plan_lapses(now: int) -> None:
    """An invitation keeps its time, and a pairing's counts from its last change. Others get 14 days from now."""
    planned = "(SELECT due_at FROM jobs WHERE kind = 'lapse' AND subject = games.id)"
    for game, creator, invite, state, due_at in _games(f"creator_id, invite, state, {planned}", "status = 'waiting'"):
        if due_at is None:
            due_at = (now if invite else _last_change(state)) + 14 * _DAY
            _schedule("lapse", game, creator or game, due_at)
        _run("UPDATE games SET lapses_at = :due_at WHERE id = :game", {"game": game, "due_at": due_at})


def _last_change(state: str) -> int:
    return int(datetime.fromisoformat(json.loads(state)["updated_at"]).timestamp()) * 1_000_000


def _plan_removals(now: int) -> None:
    """None is removed for 30 days, so that the upgrade itself takes nothing away."""
    is_candidate = (
        f"status IN ('finished', 'aborted') AND ({_HAS_NO_MEMBER} OR (status = 'aborted' AND invite IS NULL))"
    )
    for game, setup, state, has_no_member in _games(f"setup, state, {_HAS_NO_MEMBER}", is_candidate):
        match = json.loads(state)
        position = match[7] if isinstance(match, list) else match["state"]
        if position is None or (has_no_member and json.loads(setup)["visibility"] == "private"):
            _schedule("discard", game, "all", now + 30 * _DAY)


def _hash_keys() -> None:
    """The keys are copied aside first, as a hash may equal a key that has not been hashed yet."""
    _run("CREATE TABLE old_keys AS SELECT * FROM idempotency_keys")
    _run("CREATE INDEX ix_old_keys ON old_keys (account_id, key)")
    _run("DELETE FROM idempotency_keys")
    page = "SELECT * FROM old_keys WHERE (account_id, key) > (:account_id, :key) ORDER BY account_id, key LIMIT 1000"
    rows: Sequence[Any] = [{"account_id": "", "key": ""}]
    while rows := _run(page, dict(rows[-1])).mappings().all():
        _run(
            "INSERT INTO idempotency_keys (account_id, key, request_hash, subject, details, created_at) "
            "VALUES (:account_id, :key, :request_hash, :subject, :details, :created_at)",
            [{**row, "key": hashlib.blake2b(row["key"].encode(), digest_size=12).hexdigest()} for row in rows],
        )
    _run("DROP TABLE old_keys")
