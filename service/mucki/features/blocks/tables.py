from sqlalchemy import BigInteger, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

blocks = table(
    "blocks",
    account_column(primary_key=True),
    # Any id is stored, so that blocking does not tell whether an account has it.
    Column("blocked_id", Text, primary_key=True, index=True),
    # What the blocker saw them called at that time, if anything.
    Column("name", Text),
    Column("created_at", BigInteger, nullable=False),
)
