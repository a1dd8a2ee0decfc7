from sqlalchemy import Column, ForeignKey, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# Whom a creator has taken from a table that still waits.
removals = table(
    "removals",
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    account_column(primary_key=True, index=True),
)
