from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Text, false

from mucki.base.db.schema import index_where_set, table


def account_column(**options: Any) -> Column[str]:
    """An account cannot be deleted while such a column names it, so erase the rows in a hook on `ERASED`."""
    return Column("account_id", Text, ForeignKey("accounts.id"), **options)


accounts = table(
    "accounts",
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False, unique=True),
    Column("created_at", BigInteger, nullable=False),
    Column("language", Text, nullable=False, server_default="en"),
    Column("time_zone", Text, nullable=False, server_default="UTC"),
    # It has asked to be known to all.
    Column("listed", Boolean, nullable=False, server_default=false()),
    Column("bot", Boolean, nullable=False, server_default=false()),
    # Only of a bot.
    Column("online_until", BigInteger, index=True),
    # The id of the club that looks after it.
    Column("pupil_of", Text),
    Column("suspended", Boolean, nullable=False, server_default=false()),
    Column("auto_roll", Boolean, nullable=False, server_default=false()),
    index_where_set("pupil_of"),
)

# What no name may hold. `skeleton` is that of `names.py`.
refused_words = table(
    "refused_words",
    Column("skeleton", Text, primary_key=True),
    Column("word", Text, nullable=False),
    # The skeleton's first letters.
    Column("head", Text, nullable=False, server_default="", index=True),
)

tokens = table(
    "tokens",
    Column("hash", Text, primary_key=True),
    Column("id", Text, nullable=False),
    account_column(nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
    Column("name", Text),
    Column("scope", Text, nullable=False, server_default="account"),
    # The origin that got it by OAuth.
    Column("app", Text),
)

link_codes = table(
    "link_codes",
    Column("hash", Text, primary_key=True),
    account_column(nullable=False),
    Column("name", Text),
    Column("scope", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    # The token that made it.
    Column("token_id", Text, index=True),
)

# See `decisions.py`.
decisions = table(
    "decisions",
    Column("id", Text, primary_key=True),
    Column("subject", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
)
