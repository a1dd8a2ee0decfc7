from sqlalchemy import BigInteger, Column, Integer

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# The account's own end of its vacation. Each of its seats has one too, which may come sooner.
vacations = table("vacations", account_column(primary_key=True), Column("until", BigInteger, nullable=False))

# One row: the servers' shared heartbeat. A beat that comes well after `next_at` shows an outage.
heartbeat = table(
    "heartbeat",
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", BigInteger, nullable=False),
    Column("next_at", BigInteger, nullable=False),
    # The first and the latest write that failed since the last beat.
    Column("failing_since", BigInteger),
    Column("failed_at", BigInteger),
)

outages = table(
    "outages",
    Column("ended_at", BigInteger, primary_key=True, autoincrement=False),
    Column("began_at", BigInteger, nullable=False),
)
