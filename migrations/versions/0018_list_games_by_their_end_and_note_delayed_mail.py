"""List games by their end, and note delayed mail"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_HAS_ENDED = sa.text("ended_at IS NOT NULL")
# A game that has no invite and never started was a search for an opponent. Those are not listed.
_COPY_ENDS = """
    UPDATE memberships SET ended_at = (
        SELECT games.ended_at FROM games
        WHERE games.id = memberships.game_id AND (
            games.status = 'finished'
            OR games.invite IS NOT NULL
            OR EXISTS (SELECT 1 FROM events WHERE events.game_id = games.id AND events.type = 'started')
        )
    )
    WHERE status IN ('finished', 'aborted')
"""


def upgrade() -> None:
    op.add_column("mail_addresses", sa.Column("delayed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("memberships", sa.Column("ended_at", sa.BigInteger()))
    op.execute(_COPY_ENDS)
    op.create_index(
        "ix_memberships_ended",
        "memberships",
        ["account_id", "status", "ended_at", "game_id"],
        sqlite_where=_HAS_ENDED,
        postgresql_where=_HAS_ENDED,
    )
