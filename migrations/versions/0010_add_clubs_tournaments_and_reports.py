"""Add clubs, tournaments and reports"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_clubs")),
        sa.UniqueConstraint("code", name=op.f("uq_clubs_code")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "refused_words",
        sa.Column("skeleton", sa.Text(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("skeleton", name=op.f("pk_refused_words")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "club_applicants",
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_club_applicants_account_id")),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_club_applicants_club_id")),
        sa.PrimaryKeyConstraint("club_id", "account_id", name=op.f("pk_club_applicants")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_club_applicants_account_id"), "club_applicants", ["account_id"])

    op.create_table(
        "club_games",
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_club_games_club_id")),
        sa.PrimaryKeyConstraint("club_id", "created_at", "game_id", name=op.f("pk_club_games")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_club_games_game_id"), "club_games", ["game_id"])

    op.create_table(
        "club_members",
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_club_members_account_id")),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_club_members_club_id")),
        sa.PrimaryKeyConstraint("club_id", "account_id", name=op.f("pk_club_members")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_club_members_account_id"), "club_members", ["account_id"])

    op.create_table(
        "reports",
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_reports_account_id")),
        sa.PrimaryKeyConstraint("account_id", "about", name=op.f("pk_reports")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_reports_about"), "reports", ["about"])
    op.create_index(op.f("ix_reports_created_at"), "reports", ["created_at"])

    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("club_id", sa.Text(), nullable=True),
        sa.Column("organiser_id", sa.Text(), nullable=True),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("system", sa.Text(), nullable=False),
        sa.Column("setup", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_tournaments_club_id")),
        sa.ForeignKeyConstraint(["organiser_id"], ["accounts.id"], name=op.f("fk_tournaments_organiser_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournaments")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_tournaments_club_id"), "tournaments", ["club_id"])
    op.create_index(op.f("ix_tournaments_organiser_id"), "tournaments", ["organiser_id"])

    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=True),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_entrants_account_id")),
        sa.ForeignKeyConstraint(["tournament_id"], ["tournaments.id"], name=op.f("fk_entrants_tournament_id")),
        sa.PrimaryKeyConstraint("tournament_id", "number", name=op.f("pk_entrants")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_entrants_account_id"), "entrants", ["account_id"])

    op.create_table(
        "tournament_pairings",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("board", sa.Integer(), nullable=False),
        sa.Column("first", sa.Integer(), nullable=False),
        sa.Column("second", sa.Integer(), nullable=True),
        sa.Column("game_id", sa.Text(), nullable=True),
        sa.Column("first_halves", sa.Integer(), nullable=True),
        sa.Column("second_halves", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_tournament_pairings_game_id")),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_tournament_pairings_tournament_id")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "round", "board", name=op.f("pk_tournament_pairings")),
        sa.UniqueConstraint("game_id", name=op.f("uq_tournament_pairings_game_id")),
        sqlite_with_rowid=False,
    )
    op.add_column("accounts", sa.Column("pupil_of", sa.Text(), nullable=True))
    op.add_column("accounts", sa.Column("suspended", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_index(
        op.f("ix_accounts_pupil_of"),
        "accounts",
        ["pupil_of"],
        sqlite_where=sa.text("pupil_of IS NOT NULL"),
        postgresql_where=sa.text("pupil_of IS NOT NULL"),
    )

    op.add_column("games", sa.Column("tournament_id", sa.Text(), nullable=True))
    op.add_column("games", sa.Column("round", sa.Integer(), nullable=True))
