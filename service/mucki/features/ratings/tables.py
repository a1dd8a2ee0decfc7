from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# A cache of each account's last change.
ratings = table(
    "ratings",
    account_column(primary_key=True),
    Column("mu", BigInteger, nullable=False),
    Column("sigma", BigInteger, nullable=False),
    Column("games", Integer, nullable=False),
    Column("opponents", Integer, nullable=False, server_default="0"),
    # On the leaderboard.
    Column("ranked", Boolean, nullable=False),
    Index(None, "ranked", "mu", "account_id"),
)

# It stays without its account when that is deleted, as the others' changes were worked out from it.
rating_changes = table(
    "rating_changes",
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    account_column(),
    # Which of the account's rated games it was, from 1.
    Column("number", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("mu_before", BigInteger, nullable=False),
    Column("sigma_before", BigInteger, nullable=False),
    Column("mu", BigInteger, nullable=False),
    Column("sigma", BigInteger, nullable=False),
    Index(None, "account_id", "number", unique=True),
)
