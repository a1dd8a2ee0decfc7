"""Give each feature its own tables, let feeds and keys carry any subject, and set jobs aside"""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _split_accounts()
    _give_feed_items_a_subject()
    _give_keys_a_subject()
    _give_jobs_a_state()


def _create_for_accounts(name: str, *columns: sa.Column[Any], key: tuple[str, ...] = ()) -> sa.Table:
    return op.create_table(
        name,
        sa.Column("account_id", sa.Text(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f(f"fk_{name}_account_id")),
        sa.PrimaryKeyConstraint("account_id", *key, name=op.f(f"pk_{name}")),
        sqlite_with_rowid=False,
    )


def _make_way(name: str) -> None:
    """Renames a table, so that a new one can be filled from it."""
    op.rename_table(name, f"old_{name}")
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"ALTER INDEX pk_{name} RENAME TO pk_old_{name}")


def _split_accounts() -> None:
    _create_for_accounts("vacations", sa.Column("until", sa.BigInteger(), nullable=False))
    op.execute("INSERT INTO vacations SELECT id, vacation_until FROM accounts WHERE vacation_until IS NOT NULL")

    _create_for_accounts(
        "mail_addresses",
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_mail_addresses_code"), "mail_addresses", ["code"])
    op.execute(
        "INSERT INTO mail_addresses SELECT id, email, email_confirmed, email_code FROM accounts WHERE email IS NOT NULL"
    )

    _create_for_accounts("forwarded_feeds")
    op.execute("INSERT INTO forwarded_feeds SELECT id FROM accounts WHERE has_webhooks OR email_confirmed")

    op.drop_index(op.f("ix_accounts_email_code"), "accounts")
    for column in ("feed_seq", "has_webhooks", "vacation_until", "email", "email_confirmed", "email_code"):
        op.execute(f"ALTER TABLE accounts DROP COLUMN {column}")


def _give_feed_items_a_subject() -> None:
    _make_way("feed_items")
    feed_items = _create_for_accounts(
        "feed_items",
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("details", sa.Text(), nullable=False),
        key=("seq",),
    )
    connection, last = op.get_bind(), {"account_id": "", "seq": 0}
    following = sa.text(
        "SELECT body FROM old_feed_items WHERE (account_id, seq) > (:account_id, :seq) "
        "ORDER BY account_id, seq LIMIT 2000"
    )
    while rows := [_feed_row(json.loads(body)) for body in connection.scalars(following, last)]:
        connection.execute(feed_items.insert(), rows)
        last = {name: rows[-1][name] for name in last}
    op.drop_table("old_feed_items")


def _feed_row(item: dict[str, Any]) -> dict[str, Any]:
    since_1970 = datetime.fromisoformat(item.pop("time")) - datetime(1970, 1, 1, tzinfo=UTC)
    row = {"account_id": item.pop("account"), "seq": item.pop("seq"), "type": item.pop("type")}
    row |= {"created_at": since_1970 // timedelta(microseconds=1), "subject": f"game:{item.pop('game')}"}
    return {**row, "details": json.dumps(item, separators=(",", ":"))}


def _give_keys_a_subject() -> None:
    op.drop_index(op.f("ix_idempotency_keys_created_at"), "idempotency_keys")
    _make_way("idempotency_keys")
    _create_for_accounts(
        "idempotency_keys",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("details", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        key=("key",),
    )
    op.get_bind().exec_driver_sql(
        """INSERT INTO idempotency_keys SELECT account_id, "key", request_hash, 'game:' || game_id, """
        """'{"after":' || version_before || ',"last":' || version_after || '}', created_at FROM old_idempotency_keys"""
    )
    op.drop_table("old_idempotency_keys")
    op.create_index(op.f("ix_idempotency_keys_created_at"), "idempotency_keys", ["created_at"])


def _give_jobs_a_state() -> None:
    op.add_column("jobs", sa.Column("state", sa.Text(), server_default="later", nullable=False))
    op.add_column("jobs", sa.Column("can_wait", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("jobs", sa.Column("last_error", sa.Text(), nullable=True))
    op.drop_index(op.f("ix_jobs_kind_due_at"), "jobs")
    for columns in (["kind", "state", "due_at"], ["kind", "state", "can_wait", "lane", "due_at"]):
        op.create_index(op.f(f"ix_jobs_{'_'.join(columns)}"), "jobs", columns)
