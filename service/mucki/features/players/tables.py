from sqlalchemy import BigInteger, Column, Index, Integer, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# An account's score against another. A new game replaces the row, and the old one stays for a day: so a list that is
# being paged through can go on in the order in which it began.
scores = table(
    "scores",
    account_column(primary_key=True),
    Column("played_at", BigInteger, primary_key=True),
    Column("other_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("replaced_at", BigInteger, index=True),
    Index(None, "other_id", "account_id"),
)
