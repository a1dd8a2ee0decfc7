from sqlalchemy import BigInteger, Column, ForeignKey, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# Whom a creator has taken from a table that still waits.
removals = table(
    "removals",
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    account_column(primary_key=True, index=True),
)


# Only for the limits: the invitations that an account got lately, and has not accepted.
invitations = table(
    "invitations",
    account_column(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("sender_id", Text, nullable=False, index=True),
    Column("game_id", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
)
