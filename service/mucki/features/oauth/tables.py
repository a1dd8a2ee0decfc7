from sqlalchemy import BigInteger, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# A person's yes to an app. It outlasts its code by a day, so that a second use of the code is noticed.
authorizations = table(
    "authorizations",
    Column("id", Text, primary_key=True),
    account_column(nullable=False, index=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("client_id", Text, nullable=False),
    Column("redirect_uri", Text, nullable=False),
    Column("scope", Text, nullable=False),
    Column("code_challenge", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
    # The token that said yes, and the one that the code was exchanged for.
    Column("token_id", Text, nullable=False),
    Column("issued_token_id", Text),
)
