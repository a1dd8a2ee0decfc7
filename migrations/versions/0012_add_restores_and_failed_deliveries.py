"""Add restores and failed deliveries"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "restores",
        sa.Column("restored_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("restored_at", name=op.f("pk_restores")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "failed_deliveries",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("attempts", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("kind", name=op.f("pk_failed_deliveries")),
        sqlite_with_rowid=False,
    )
