"""Add manual rounds, pauses, late entries and corrected results to tournaments"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("advance", sa.Text(), server_default="auto", nullable=False))
    op.add_column("tournaments", sa.Column("round_allowed", sa.Integer(), server_default="1", nullable=False))
    op.add_column("tournaments", sa.Column("round_closed", sa.Integer(), server_default="0", nullable=False))
    op.add_column("tournaments", sa.Column("paused", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("tournaments", sa.Column("seconds_to_show_up", sa.Integer()))
    op.add_column("entrants", sa.Column("from_round", sa.Integer(), server_default="1", nullable=False))
    op.add_column("games", sa.Column("seconds_to_show_up", sa.Integer()))
    op.add_column("games", sa.Column("time_left", sa.BigInteger()))
    op.add_column("games", sa.Column("settlement", sa.Text()))
    op.add_column("games", sa.Column("taken_out", sa.Integer()))
