from sqlalchemy import BigInteger, Column, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column

# `key` is a hash. A row holds its request's hash and a receipt for what it made, never an answer.
keys = table(
    "idempotency_keys",
    account_column(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("request_hash", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("details", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
)
