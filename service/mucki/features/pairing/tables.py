from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Text

from mucki.base.db.schema import table

# The games that pairing has made, for as long as they have a free seat.
open_tables = table(
    "open_tables",
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    # A hash of all that must match.
    Column("terms", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("host_id", Text, nullable=False, index=True),
    # Of a fast game, until when its host counts as here. Null for any other.
    Column("offered_until", BigInteger),
    Column("has_bot", Boolean, nullable=False),
    # Every person at it has asked for bot accounts.
    Column("takes_bots", Boolean, nullable=False),
    Index(None, "terms", "offered_until", "created_at"),
)

# Those who ask for the same terms take turns at one of these, so that each finds the table of the one before.
pairing_locks = table("pairing_locks", Column("id", Integer, primary_key=True, autoincrement=False))
