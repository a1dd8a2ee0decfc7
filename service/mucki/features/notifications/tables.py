from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# Webhooks came first, and have left their name on the table.
receivers = table(
    "webhooks",
    Column("id", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("url", Text, nullable=False),
    # What its kind needs to sign or encrypt a request.
    Column("secret", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The token that it goes with. Null where it is the account's own.
    Column("token_id", Text),
    # It has asked for no request until then.
    Column("paused_until", BigInteger),
    # It has answered 410.
    Column("disabled_at", BigInteger),
    Column("kind", Text, nullable=False, server_default="webhook"),
    # The types of item that it gets, with commas between them. Null for all.
    Column("types", Text),
)

deliveries = table(
    "deliveries",
    Column("id", Text, primary_key=True),
    Column("webhook_id", Text, ForeignKey("webhooks.id"), nullable=False),
    Column("feed_seq", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("last_result", Text),
    Index(None, "webhook_id", "feed_seq"),
)


# One row, made on first use. Every subscription is bound to its public half.
push_key = table(
    "push_key",
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)
