"""Add proposals and pauses, auto_roll and starts, and signing in by e-mail"""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("auto_roll", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("games", sa.Column("proposal", sa.Text()))
    op.add_column("games", sa.Column("paused_until", sa.BigInteger()))
    op.add_column("seats", sa.Column("starts", sa.Text()))
    op.add_column("seats", sa.Column("reactions", sa.Text()))
    op.add_column("seats", sa.Column("failed_proposals", sa.Integer(), server_default="0", nullable=False))
    op.add_column("seats", sa.Column("last_proposed_at", sa.BigInteger()))
    op.execute("UPDATE webhooks SET types = types || ',proposal,proposal_ended,pause_ended' WHERE kind = 'push'")
    _extend_addresses()
    op.create_table(
        "mail_codes",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("address_code", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name="fk_mail_codes_account_id"),
        sa.PrimaryKeyConstraint("hash", name="pk_mail_codes"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_mail_codes_account_id", "mail_codes", ["account_id"])
    op.create_table(
        "inbox_mails",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("inbox", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_inbox_mails"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_inbox_mails_inbox", "inbox_mails", ["inbox"])


def _extend_addresses() -> None:
    """A stored address was confirmed only for notices, so it cannot sign in until it is confirmed once more."""
    op.add_column("mail_addresses", sa.Column("hash", sa.Text(), server_default="", nullable=False))
    op.add_column("mail_addresses", sa.Column("gets_notices", sa.Boolean(), server_default=sa.true(), nullable=False))
    for name in ("is_offered_sign_in", "signs_in"):
        op.add_column("mail_addresses", sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False))
    connection = op.get_bind()
    for account, email in connection.execute(sa.text("SELECT account_id, email FROM mail_addresses")).all():
        connection.execute(
            sa.text("UPDATE mail_addresses SET hash = :hash WHERE account_id = :account"),
            {"account": account, "hash": hashlib.sha256(email.lower().encode()).hexdigest()},
        )
    op.create_index("ix_mail_addresses_hash", "mail_addresses", ["hash"])
