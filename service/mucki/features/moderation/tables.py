from sqlalchemy import BigInteger, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

reports = table(
    "reports",
    account_column(primary_key=True),
    # The id of an account, a club or a tournament, as `kind` says.
    Column("about", Text, primary_key=True, index=True),
    Column("kind", Text, nullable=False),
    # As it was then. Null if no account has that id: refusing would tell so.
    Column("name", Text),
    Column("created_at", BigInteger, nullable=False, index=True),
)
