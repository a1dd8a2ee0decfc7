from sqlalchemy import BigInteger, Boolean, Column, Text, false, true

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
    # The last attempt to send failed for a reason other than the address.
    Column("delayed", Boolean, nullable=False, server_default=false()),
    # `queries.hash_of` the address, by which a sign-in finds it.
    Column("hash", Text, nullable=False, server_default="", index=True),
    # It has not unsubscribed.
    Column("gets_notices", Boolean, nullable=False, server_default=true()),
    # Confirming it lets it sign in. The confirmation mails of earlier releases were only about notices.
    Column("is_offered_sign_in", Boolean, nullable=False, server_default=false()),
    # It has been confirmed for signing in.
    Column("signs_in", Boolean, nullable=False, server_default=false()),
)

# The codes in sign-in mails. One is valid only while the account still has the address that it was sent to.
mail_codes = table(
    "mail_codes",
    Column("hash", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("address_code", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)

# See `inboxes.py`.
inbox_mails = table(
    "inbox_mails",
    Column("id", Text, primary_key=True),
    Column("inbox", Text, nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# The code of every address that the account has confirmed, so that the link in an old mail still unsubscribes.
unsubscribe_codes = table(
    "unsubscribe_codes",
    Column("code", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("confirmed_at", BigInteger, nullable=False),
)
