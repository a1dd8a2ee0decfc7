from sqlalchemy import BigInteger, Boolean, Column, Text, false

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

mail_addresses = table(
    "mail_addresses",
    account_column(primary_key=True),
    Column("email", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    # Stands in the links of its mails, to confirm and to unsubscribe.
    Column("code", Text, nullable=False, index=True),
    # The mail server would not take the last mail.
    Column("refused", Boolean, nullable=False, server_default=false()),
)

# The code of every address that the account has confirmed, so that the link in an old mail still unsubscribes.
unsubscribe_codes = table(
    "unsubscribe_codes",
    Column("code", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("confirmed_at", BigInteger, nullable=False),
)
