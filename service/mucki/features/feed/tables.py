from sqlalchemy import BigInteger, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

feed_items = table(
    "feed_items",
    account_column(primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("type", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("details", Text, nullable=False),
)

# The feeds whose items a later feature may pass on. For all others, a turn need not ask those features.
forwarded_feeds = table("forwarded_feeds", account_column(primary_key=True))
