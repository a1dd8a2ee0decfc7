from sqlalchemy import Column, Integer, Text

from mucki.base.db.schema import table

# One row, made on first use. Every subscription is bound to its public half.
push_key = table(
    "push_key",
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)
