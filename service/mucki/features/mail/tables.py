from sqlalchemy import Boolean, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

mail_addresses = table(
    "mail_addresses",
    account_column(primary_key=True),
    Column("email", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    # Stands in the links of its mails, to confirm and to unsubscribe.
    Column("code", Text, nullable=False, index=True),
)
