"""Add language and time zone"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("language", sa.Text(), server_default="en", nullable=False))
    op.add_column("accounts", sa.Column("time_zone", sa.Text(), server_default="UTC", nullable=False))
