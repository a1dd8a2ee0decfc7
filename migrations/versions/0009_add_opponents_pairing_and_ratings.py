"""Add opponents, pairing and ratings"""

import hashlib
import json
import time
from collections.abc import Iterator
from itertools import permutations
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


_DAY = 86_400_000_000


def upgrade() -> None:
    _create()
    _count_scores()
    _list_open_tables()
    _let_invitations_lapse()


def _create() -> None:
    op.create_table(
        "pairing_locks",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pairing_locks")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "blocks",
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("blocked_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_blocks_account_id")),
        sa.PrimaryKeyConstraint("account_id", "blocked_id", name=op.f("pk_blocks")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("blocks", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_blocks_blocked_id"), ["blocked_id"], unique=False)

    op.create_table(
        "invitations",
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("sender_id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_invitations_account_id")),
        sa.PrimaryKeyConstraint("account_id", "id", name=op.f("pk_invitations")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("invitations", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_invitations_created_at"), ["created_at"], unique=False)
        batch_op.create_index(batch_op.f("ix_invitations_sender_id"), ["sender_id"], unique=False)

    op.create_table(
        "ratings",
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("mu", sa.BigInteger(), nullable=False),
        sa.Column("sigma", sa.BigInteger(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_ratings_account_id")),
        sa.PrimaryKeyConstraint("account_id", name=op.f("pk_ratings")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("ratings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_ratings_ranked_mu_account_id"), ["ranked", "mu", "account_id"], unique=False
        )

    op.create_table(
        "scores",
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        sa.Column("other_id", sa.Text(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.Column("replaced_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_scores_account_id")),
        sa.PrimaryKeyConstraint("account_id", "played_at", "other_id", name=op.f("pk_scores")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("scores", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_scores_other_id_account_id"), ["other_id", "account_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_scores_replaced_at"), ["replaced_at"], unique=False)

    op.create_table(
        "open_tables",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("host_id", sa.Text(), nullable=False),
        sa.Column("offered_until", sa.BigInteger(), nullable=True),
        sa.Column("has_bot", sa.Boolean(), nullable=False),
        sa.Column("takes_bots", sa.Boolean(), nullable=False),
        sa.Column("is_paired", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_open_tables_game_id")),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_open_tables")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("open_tables", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_open_tables_host_id"), ["host_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_open_tables_terms_offered_until_created_at"),
            ["terms", "offered_until", "created_at"],
            unique=False,
        )

    op.create_table(
        "rating_changes",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("mu_before", sa.BigInteger(), nullable=False),
        sa.Column("sigma_before", sa.BigInteger(), nullable=False),
        sa.Column("mu", sa.BigInteger(), nullable=False),
        sa.Column("sigma", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_rating_changes_account_id")),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_rating_changes_game_id")),
        sa.PrimaryKeyConstraint("game_id", "seat", name=op.f("pk_rating_changes")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("rating_changes", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_rating_changes_account_id_number"), ["account_id", "number"], unique=True)

    op.create_table(
        "removals",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_removals_account_id")),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_removals_game_id")),
        sa.PrimaryKeyConstraint("game_id", "account_id", name=op.f("pk_removals")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("removals", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_removals_account_id"), ["account_id"], unique=False)

    with op.batch_alter_table("accounts", schema=None) as batch_op:
        batch_op.add_column(sa.Column("listed", sa.Boolean(), server_default=sa.false(), nullable=False))
        batch_op.add_column(sa.Column("bot", sa.Boolean(), server_default=sa.false(), nullable=False))
        batch_op.add_column(sa.Column("online_until", sa.BigInteger(), nullable=True))
        batch_op.create_index(batch_op.f("ix_accounts_online_until"), ["online_until"], unique=False)

    with op.batch_alter_table("seats", schema=None) as batch_op:
        batch_op.add_column(sa.Column("rating_change", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("declined_id", sa.Text(), nullable=True))

    op.drop_index("ix_seats_invited_id", "seats")
    for column in ("invited_id", "declined_id"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(f"ix_seats_{column}", "seats", [column], sqlite_where=is_set, postgresql_where=is_set)


def _run(statement: str, **values: Any) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _games(columns: str, where: str) -> Iterator[Any]:
    last = ""
    page = f"SELECT id, {columns} FROM games WHERE id > :last AND {where} ORDER BY id LIMIT 1000"
    while rows := _run(page, last=last).all():
        yield from rows
        last = rows[-1][0]


def _count_scores() -> None:
    """A game's end is not a column, so the order is that in which the games began."""
    scores: dict[tuple[str, str], dict[str, int]] = {}
    counted = "EXISTS (SELECT 1 FROM memberships WHERE game_id = games.id AND result IS NOT NULL)"
    for game_id, created_at, stored in _games("created_at, state", counted):
        match = json.loads(stored)
        players = match[7][1] if isinstance(match, list) else match["state"]["players"]
        best: dict[str, int] = {}
        for seat, account in _run("SELECT seat, account_id FROM seats WHERE game_id = :game", game=game_id):
            _, rank, resigned, _ = players[seat]
            if account:
                best[account] = min(best.get(account, 6), 6 if resigned else rank or 5)
        for one, other in permutations(best, 2):
            score = scores.setdefault((one, other), dict.fromkeys(("played_at", "games", "won", "lost"), 0))
            score["played_at"] = max(score["played_at"], created_at)
            score["games"] += 1
            score["won"] += best[one] < best[other]
            score["lost"] += best[one] > best[other]
    for (one, other), score in scores.items():
        _run(
            "INSERT INTO scores (account_id, other_id, played_at, games, won, lost) "
            "VALUES (:one, :other, :played_at, :games, :won, :lost)",
            one=one,
            other=other,
            **score,
        )


def _list_open_tables() -> None:
    """A fast one is offered once its host is heard from."""
    is_open = (
        "listed AND status = 'waiting' AND version < 500 "
        "AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND invited_id IS NOT NULL)"
    )
    for game_id, created_at, host, stored, state in _games("created_at, creator_id, setup, state", is_open):
        setup = json.loads(stored)
        players, people = _run(
            "SELECT count(*), count(account_id) FROM seats WHERE game_id = :game", game=game_id
        ).one()
        clock = setup.get("clock")
        terms = json.dumps([players, setup["board"]["rows"], setup["options"], clock, False], sort_keys=True)
        _run(
            "INSERT INTO open_tables "
            "(game_id, terms, created_at, host_id, offered_until, has_bot, takes_bots, is_paired) "
            "VALUES (:game, :terms, :created_at, :host, :until, :has_bot, :is_empty, false)",
            game=game_id,
            terms=hashlib.sha256(terms.encode()).hexdigest()[:16],
            created_at=created_at,
            host=host or "",
            until=0 if clock and clock["seconds_per_turn"] <= 3600 else None,
            has_bot='"bot"' in state,  # A seat's kind. Before the start, a state has no text that a user wrote.
            is_empty=not people,
        )


def _let_invitations_lapse() -> None:
    """Those of rematches get their whole 14 days from now."""
    _run(
        "INSERT INTO jobs (kind, subject, lane, due_at, failures) "
        "SELECT 'lapse', id, coalesce(creator_id, ''), :due, 0 FROM games WHERE status = 'waiting' "
        "AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND invited_id IS NOT NULL)",
        due=time.time_ns() // 1000 + 14 * _DAY,
    )
