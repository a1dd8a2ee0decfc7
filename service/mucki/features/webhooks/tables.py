from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

webhooks = table(
    "webhooks",
    Column("id", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The token of the app that made it. Null where it is the account's own.
    Column("token_id", Text),
    # Its receiver has asked for no request until then.
    Column("paused_until", BigInteger),
    # Its receiver has answered 410.
    Column("disabled_at", BigInteger),
)

# The outbox.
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
