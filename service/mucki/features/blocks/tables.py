from sqlalchemy import BigInteger, Boolean, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

blocks = table(
    "blocks",
    account_column(primary_key=True),
    # Any id is stored, so that blocking does not tell whether an account has it.
    Column("blocked_id", Text, primary_key=True, index=True),
    # The blocker could see its name, and goes on seeing it.
    Column("is_named", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)
