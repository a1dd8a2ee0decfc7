"""Add analyses"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "analysis_parts",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("until_version", sa.Integer(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("turns", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_analysis_parts_game_id")),
        sa.PrimaryKeyConstraint("game_id", "until_version", name=op.f("pk_analysis_parts")),
        sqlite_with_rowid=False,
    )
