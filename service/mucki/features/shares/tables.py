from sqlalchemy import BigInteger, Column, ForeignKey, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

shares = table(
    "shares",
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The token of the app that made it, and that it goes with. Null where it is the account's own.
    Column("token_id", Text),
)
