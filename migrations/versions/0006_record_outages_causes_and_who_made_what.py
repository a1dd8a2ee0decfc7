"""Record outages, why a game was aborted, and which token made what; keep ages out of keys"""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_FORMAT_1_MATCH = ("commitment", "seats", "version", "updated_at", "status", "salt", "draws", "state", "stand_in")
_FORMAT_1_STATE = (
    *("starter", "players", "cards", "pile"),
    *("turn", "seat", "phase", "die", "points", "drawn", "status", "end_reason"),
)


def upgrade() -> None:
    _record_outages()
    _watch_vacations()
    _list_games()
    _note_why_games_were_aborted()
    _tell_why_games_were_aborted()
    _forget_hashes_of_ages()
    _note_who_made_what()
    _keep_unsubscribe_codes()


def _run(statement: str, **values: Any) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _games(where: str) -> Iterator[tuple[str, dict[str, Any], dict[str, Any]]]:
    """Each one's id, set-up and match, the last in format 2."""
    last = ""
    page = f"SELECT id, setup, state FROM games WHERE id > :last AND {where} ORDER BY id LIMIT 1000"
    while rows := _run(page, last=last).all():
        for last, setup, state in rows:
            yield last, json.loads(setup), _in_format_2(json.loads(state))


def _in_format_2(match: Any) -> dict[str, Any]:
    if isinstance(match, dict):
        return match
    named = {"stand_in": False, **dict(zip(_FORMAT_1_MATCH, match, strict=False))}
    named["seats"] = [[*seat, *(None, 0)[len(seat) - 3 :]] for seat in named["seats"]]
    named["state"] = named["state"] and dict(zip(_FORMAT_1_STATE, named["state"], strict=True))
    return named


def _record_outages() -> None:
    op.execute("ALTER TABLE heartbeat RENAME COLUMN up_since TO next_at")
    op.execute("UPDATE heartbeat SET next_at = beat_at")
    op.create_table(
        "outages",
        sa.Column("ended_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("began_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("ended_at", name=op.f("pk_outages")),
        sqlite_with_rowid=False,
    )
    op.add_column("games", sa.Column("clock_since", sa.BigInteger(), nullable=True))


def _watch_vacations() -> None:
    """Those that ran out before the server's latest news are over, and nobody is told of them now."""
    latest = _run("SELECT max(created_at) FROM feed_items").scalar() or 0
    _run("DELETE FROM vacations WHERE until < :latest", latest=latest)
    _run("UPDATE seats SET vacation_until = NULL WHERE vacation_until < :latest", latest=latest)
    first_end = """
        SELECT min(vacation_until) FROM seats JOIN games ON games.id = game_id
        WHERE seats.account_id = vacations.account_id AND status = 'active'
    """
    op.execute(
        "INSERT INTO jobs (kind, subject, lane, due_at, failures) "
        f"SELECT 'vacation', account_id, account_id, coalesce(({first_end}), until), 0 FROM vacations"
    )


def _list_games() -> None:
    op.add_column("games", sa.Column("listed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute("UPDATE games SET listed = true WHERE visibility = 'public'")
    for game_id, _, match in _games("listed AND status = 'waiting' AND rematch_of IS NOT NULL"):
        kept = _run("SELECT count(invited_id) FROM seats WHERE game_id = :game", game=game_id).scalar()
        if kept == sum(kind == "open" for kind, *_ in match["seats"]):
            _run("UPDATE games SET listed = false WHERE id = :game", game=game_id)
    op.drop_index(op.f("ix_games_visibility_status_created_at_id"), "games")
    op.execute("ALTER TABLE games DROP COLUMN visibility")
    op.create_index(op.f("ix_games_listed_status_created_at_id"), "games", ["listed", "status", "created_at", "id"])


def _note_why_games_were_aborted() -> None:
    for game_id, _, match in _games("status = 'aborted'"):
        end = {"game": game_id, "last": match["version"]}
        ended = json.loads(_run("SELECT body FROM events WHERE game_id = :game AND seq = :last", **end).scalar())
        state = json.dumps({**match, "format": 3, "cause": ended.get("cause")}, separators=(",", ":"))
        _run("UPDATE games SET state = :state WHERE id = :game", game=game_id, state=state)
        _run("UPDATE snapshots SET state = :state WHERE game_id = :game AND version = :last", state=state, **end)
        if ended["winner"] is not None:
            _count_the_win(game_id, ended["winner"])


def _count_the_win(game_id: str, winner: int) -> None:
    seated = _run("SELECT account_id FROM seats WHERE game_id = :game ORDER BY seat", game=game_id).scalars().all()
    for account in set(seated) if len(set(seated)) > 1 else ():
        _run(
            "UPDATE memberships SET result = :result WHERE game_id = :game AND account_id = :account",
            result="won" if account == seated[winner] else "lost",
            game=game_id,
            account=account,
        )


def _tell_why_games_were_aborted() -> None:
    """Each `ended` item of a feed gains `abort_reason`."""
    last = {"account": "", "seq": 0}
    page = (
        "SELECT account_id, seq, subject, details FROM feed_items "
        "WHERE (account_id, seq) > (:account, :seq) AND type = 'ended' ORDER BY account_id, seq LIMIT 2000"
    )
    store = sa.text("UPDATE feed_items SET details = :details WHERE account_id = :account AND seq = :seq")
    while rows := _run(page, **last).all():
        changed = []
        for account, seq, subject, stored in rows:
            details, last = json.loads(stored), {"account": account, "seq": seq}
            reason = _abort_reason(subject.removeprefix("game:")) if details["status"] == "aborted" else None
            changed.append({**last, "details": json.dumps({**details, "abort_reason": reason}, separators=(",", ":"))})
        op.get_bind().execute(store, changed)


def _abort_reason(game_id: str) -> str:
    setup, match = map(json.loads, _run("SELECT setup, state FROM games WHERE id = :game", game=game_id).one())
    resigns_on_time = (setup.get("clock") or {}).get("on_timeout") == "resign"
    no_show = resigns_on_time and any(missed for *_, missed in match["seats"])
    return str(match["cause"] or ("no_show" if no_show else "resigned"))


def _forget_hashes_of_ages() -> None:
    """Those of the requests that created or joined a game. An empty hash matches any request."""
    first_event = "SELECT body FROM events WHERE game_id = :game AND seq = :seq"
    last = {"account": "", "key": ""}
    page = (
        'SELECT account_id, "key", subject, details FROM idempotency_keys '
        'WHERE (account_id, "key") > (:account, :key) ORDER BY account_id, "key" LIMIT 2000'
    )
    while rows := _run(page, **last).all():
        for account, key, subject, details in rows:
            last, seq = {"account": account, "key": key}, json.loads(details)["after"] + 1
            event = json.loads(_run(first_event, game=subject.removeprefix("game:"), seq=seq).scalar() or "[]")
            if isinstance(event, dict) and event["type"] in ("created", "joined"):
                forget = (
                    """UPDATE idempotency_keys SET request_hash = '' WHERE account_id = :account AND "key" = :key"""
                )
                _run(forget, **last)


def _note_who_made_what() -> None:
    op.add_column("link_codes", sa.Column("token_id", sa.Text(), nullable=True))
    op.create_index(op.f("ix_link_codes_token_id"), "link_codes", ["token_id"])
    op.add_column("webhooks", sa.Column("token_id", sa.Text(), nullable=True))
    op.add_column("webhooks", sa.Column("paused_until", sa.BigInteger(), nullable=True))
    op.add_column("webhooks", sa.Column("disabled_at", sa.BigInteger(), nullable=True))


def _keep_unsubscribe_codes() -> None:
    op.add_column("mail_addresses", sa.Column("refused", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "unsubscribe_codes",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("confirmed_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_unsubscribe_codes_account_id")),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_unsubscribe_codes")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_unsubscribe_codes_account_id"), "unsubscribe_codes", ["account_id"])
    # When they were confirmed is not known, so the time of the sign-up stands in.
    op.execute(
        "INSERT INTO unsubscribe_codes "
        "SELECT code, account_id, created_at FROM mail_addresses JOIN accounts ON id = account_id WHERE confirmed"
    )
