"""The schema as the code expects it. Only the migrations create it, and a test holds the two together.

Columns are text, integers and booleans, which both drivers pass as they are. Times are those of `match.times`.
"""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text, false

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _table(name: str, *parts: Any) -> Table:
    # Without a rowid, SQLite keeps rows in the primary key's tree and has one tree less to write.
    return Table(name, metadata, *parts, sqlite_with_rowid=False)


def _account_id(**options: Any) -> Column[str]:
    return Column("account_id", Text, ForeignKey("accounts.id"), **options)


def _game_id(**options: Any) -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id"), **options)


accounts = _table(
    "accounts",
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False, unique=True),
    Column("created_at", BigInteger, nullable=False),
    Column("feed_seq", BigInteger, nullable=False, server_default="0"),
    # Saves a look into `webhooks` with every turn.
    Column("has_webhooks", Boolean, nullable=False, server_default=false()),
    Column("vacation_until", BigInteger),
    Column("email", Text),
    Column("email_confirmed", Boolean, nullable=False, server_default=false()),
    Column("email_code", Text, index=True),
)

tokens = _table(
    "tokens",
    Column("hash", Text, primary_key=True),
    Column("id", Text, nullable=False),
    _account_id(nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
    Column("name", Text),
    Column("scope", Text, nullable=False, server_default="account"),
)

link_codes = _table(
    "link_codes",
    Column("hash", Text, primary_key=True),
    _account_id(nullable=False),
    Column("name", Text),
    Column("scope", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)

# `status`, `version`, `turn_account_id` and `state` are a cache of the game's events.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("creator_id", Text, ForeignKey("accounts.id"), index=True),
    Column("visibility", Text, nullable=False),
    Column("invite", Text, unique=True),
    Column("secret", Text, nullable=False),
    Column("setup", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("turn_account_id", Text),
    Column("state", Text, nullable=False),
    Column("deadline", BigInteger),
    Column("rematch", Text),
    Column("rematch_of", Text),
    Column("fixed_starter", Integer),
    Index(None, "visibility", "status", "created_at", "id"),
)

# Who sits where: all that the events leave out.
seats = _table(
    "seats",
    _game_id(primary_key=True),
    Column("seat", Integer, primary_key=True),
    _account_id(index=True),
    Column("name", Text),
    Column("seen_mole", Boolean, nullable=False),
    Column("age", Integer),
    Column("entropy", Text, nullable=False),
    Column("invited_id", Text, index=True),
    Column("vacation_used", BigInteger, nullable=False, server_default="0"),
    Column("vacation_until", BigInteger),
)

# An account's games in the order in which they are listed, so that a page costs the same in a table of any size.
memberships = _table(
    "memberships",
    _game_id(primary_key=True),
    _account_id(primary_key=True),
    Column("status", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("result", Text),
    Index(None, "account_id", "status", "created_at", "game_id"),
)

events = _table(
    "events",
    _game_id(primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

snapshots = _table(
    "snapshots",
    _game_id(primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("state", Text, nullable=False),
)

idempotency_keys = _table(
    "idempotency_keys",
    _account_id(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("request_hash", Text, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("version_before", Integer, nullable=False),
    Column("version_after", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
)

jobs = _table(
    "jobs",
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("lane", Text, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("claim", Text),
    Index(None, "kind", "due_at"),
)

feed_items = _table(
    "feed_items",
    _account_id(primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("body", Text, nullable=False),
)

webhooks = _table(
    "webhooks",
    Column("id", Text, primary_key=True),
    _account_id(nullable=False, index=True),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

deliveries = _table(
    "deliveries",
    Column("id", Text, primary_key=True),
    Column("webhook_id", Text, ForeignKey("webhooks.id"), nullable=False),
    Column("feed_seq", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("last_result", Text),
    Index(None, "webhook_id", "feed_seq"),
)

# One row.
heartbeat = _table(
    "heartbeat",
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", BigInteger, nullable=False),
    Column("up_since", BigInteger, nullable=False),
)

# SQLite's stand-in for NOTIFY. It stays empty on PostgreSQL.
notices = Table("notices", metadata, Column("id", Integer, primary_key=True), Column("body", Text, nullable=False))
