from typing import Any

import orjson
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
)

from mucki.base.db.schema import index_where_set, metadata, table
from mucki.features.accounts.tables import account_column
from mucki.match.model import Proposal

_IS_NAMED = text("name IS NOT NULL")
_HAS_ENDED = text("ended_at IS NOT NULL")


class _TupleAsJson(TypeDecorator[tuple[Any, ...]]):
    """A tuple of plain values, or of tuples of them. The empty tuple is stored as null."""

    impl, cache_ok = Text, True

    def process_bind_param(self, value: tuple[Any, ...] | None, dialect: Dialect) -> str | None:
        return orjson.dumps(value).decode() if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[Any, ...]:
        return tuple(tuple(item) if isinstance(item, list) else item for item in orjson.loads(value)) if value else ()


class _ProposalAsJson(TypeDecorator[Proposal]):
    impl, cache_ok = Text, True

    def process_bind_param(self, value: Proposal | None, dialect: Dialect) -> str | None:
        return orjson.dumps(value._asdict()).decode() if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> Proposal | None:
        if value is None:
            return None
        fields = orjson.loads(value)
        return Proposal(**fields | {"waiting_for": tuple(fields["waiting_for"])})


def _game_column(**options: Any) -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id"), **options)


# The `status` of a game that is being removed. It has no seats any more, so nothing finds it.
DISCARDED = "discarded"

# Of its columns, `status`, `version`, `turn_account_id`, `state`, `listed`, `ended_at` and `winner` follow from
# the game's events and seats.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("creator_id", Text, ForeignKey("accounts.id"), index=True),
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
    Column("clock_since", BigInteger),
    Column("listed", Boolean, nullable=False, server_default=false()),
    Column("tournament_id", Text),
    Column("round", Integer),
    Column("idle_since", BigInteger),
    Column("lapses_at", BigInteger),
    Column("job_lane", Text),
    Column("ended_at", BigInteger),
    Column("winner", Integer),
    Column("proposal", _ProposalAsJson),
    Column("paused_until", BigInteger),
    Column("seconds_to_show_up", Integer),
    Column("time_left", BigInteger),
    Column("settlement", Text),
    Column("taken_out", Integer),
    Index(None, "listed", "status", "created_at", "id"),
)

# Who sits where: all that the events leave out.
seats = table(
    "seats",
    _game_column(primary_key=True),
    Column("seat", Integer, primary_key=True),
    account_column(index=True),
    Column("name", Text),
    Column("seen_mole", Boolean, nullable=False),
    Column("age", Integer),
    Column("entropy", Text, nullable=False),
    Column("invited_id", Text),
    Column("vacation_used", BigInteger, nullable=False, server_default="0"),
    Column("vacation_until", BigInteger),
    Column("rating_change", Integer),
    Column("declined_id", Text),
    Column("present", Boolean, nullable=False, server_default=false()),
    Column("starts", _TupleAsJson),
    Column("reactions", _TupleAsJson),
    Column("failed_proposals", Integer, nullable=False, server_default="0"),
    Column("last_proposed_at", BigInteger),
    *map(index_where_set, ("invited_id", "declined_id")),
    Index("ix_seats_named", "account_id", sqlite_where=_IS_NAMED, postgresql_where=_IS_NAMED),
)

# An account's games in the order in which they are listed, so that a page costs the same in a table of any size.
memberships = table(
    "memberships",
    _game_column(primary_key=True),
    account_column(primary_key=True),
    Column("status", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("result", Text),
    # Null until the game is over, and for a search for an opponent that came to nothing.
    Column("ended_at", BigInteger),
    Index(None, "account_id", "status", "created_at", "game_id"),
    Index(
        "ix_memberships_ended",
        "account_id",
        "status",
        "ended_at",
        "game_id",
        sqlite_where=_HAS_ENDED,
        postgresql_where=_HAS_ENDED,
    ),
)

# Owners may query this table, so its columns are public: see docs/sql.md.
events = table(
    "events",
    _game_column(primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("type", Text, nullable=False),
    Column("turn", Integer),
    Column("seat", Integer),
    Column("created_at", BigInteger, nullable=False),
    # The event's other fields, under the names that the API gives them.
    Column("body", JSON, nullable=False),
)

snapshots = table(
    "snapshots",
    _game_column(primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("state", Text, nullable=False),
)


shares = table(
    "shares",
    _game_column(primary_key=True),
    Column("id", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The token of the app that made it, and that it goes with. Null where it is the account's own.
    Column("token_id", Text),
)

# An analysis is worked out and stored a few turns at a time. It is whole once a part reaches the game's version.
analysis_parts = table(
    "analysis_parts",
    _game_column(primary_key=True),
    Column("until_version", Integer, primary_key=True),
    Column("model", Text, nullable=False),
    Column("turns", Text, nullable=False),
)
