"""Add clocks, feeds, webhooks, mail and scopes"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("beat_at", sa.BigInteger(), nullable=False),
        sa.Column("up_since", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_heartbeat")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notices")),
    )
    op.create_table(
        "feed_items",
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_feed_items_account_id")),
        sa.PrimaryKeyConstraint("account_id", "seq", name=op.f("pk_feed_items")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "link_codes",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_link_codes_account_id")),
        sa.PrimaryKeyConstraint("hash", name=op.f("pk_link_codes")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "webhooks",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_webhooks_account_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_webhooks")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("webhooks", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_webhooks_account_id"), ["account_id"], unique=False)

    op.create_table(
        "deliveries",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("webhook_id", sa.Text(), nullable=False),
        sa.Column("feed_seq", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("last_result", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["webhook_id"], ["webhooks.id"], name=op.f("fk_deliveries_webhook_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_deliveries")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("deliveries", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_deliveries_created_at"), ["created_at"], unique=False)
        batch_op.create_index(batch_op.f("ix_deliveries_webhook_id_feed_seq"), ["webhook_id", "feed_seq"], unique=False)

    with op.batch_alter_table("accounts", schema=None) as batch_op:
        batch_op.add_column(sa.Column("feed_seq", sa.BigInteger(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("has_webhooks", sa.Boolean(), server_default=sa.false(), nullable=False))
        batch_op.add_column(sa.Column("vacation_until", sa.BigInteger(), nullable=True))
        batch_op.add_column(sa.Column("email", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("email_confirmed", sa.Boolean(), server_default=sa.false(), nullable=False))
        batch_op.add_column(sa.Column("email_code", sa.Text(), nullable=True))
        batch_op.create_index(batch_op.f("ix_accounts_email_code"), ["email_code"], unique=False)

    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.add_column(sa.Column("deadline", sa.BigInteger(), nullable=True))
        batch_op.add_column(sa.Column("rematch", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("rematch_of", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("fixed_starter", sa.Integer(), nullable=True))
        batch_op.create_index(
            batch_op.f("ix_games_visibility_status_created_at_id"),
            ["visibility", "status", "created_at", "id"],
            unique=False,
        )

    with op.batch_alter_table("memberships", schema=None) as batch_op:
        batch_op.add_column(sa.Column("result", sa.Text(), nullable=True))

    with op.batch_alter_table("seats", schema=None) as batch_op:
        batch_op.add_column(sa.Column("invited_id", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("vacation_used", sa.BigInteger(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("vacation_until", sa.BigInteger(), nullable=True))
        batch_op.create_index(batch_op.f("ix_seats_invited_id"), ["invited_id"], unique=False)

    with op.batch_alter_table("tokens", schema=None) as batch_op:
        batch_op.add_column(sa.Column("name", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("scope", sa.Text(), server_default="account", nullable=False))

    _count_finished_games()


def _count_finished_games() -> None:
    connection = op.get_bind()
    finished = sa.text(
        "SELECT m.game_id, m.account_id, g.state FROM memberships m JOIN games g ON g.id = m.game_id "
        "WHERE m.status = 'finished'"
    )
    own_seats = sa.text("SELECT seat FROM seats WHERE game_id = :game AND account_id = :account")
    save = sa.text("UPDATE memberships SET result = :result WHERE game_id = :game AND account_id = :account")
    for game, account, state in connection.execute(finished).all():
        players = json.loads(state)[7][1]  # Each is [mole, rank, resigned, holding_danger].
        own = [players[seat] for seat in connection.scalars(own_seats, {"game": game, "account": account})]
        if 0 < len(own) < len(players):
            lost = any(player[1] == 1 for player in players) or all(player[2] for player in own)
            result = "won" if any(player[1] == 1 for player in own) else "lost" if lost else "undecided"
            connection.execute(save, {"result": result, "game": game, "account": account})
