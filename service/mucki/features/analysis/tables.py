from sqlalchemy import Column, ForeignKey, Integer, Text

from mucki.base.db.schema import table

# An analysis is worked out and stored a few turns at a time. It is whole once a part reaches the game's version.
analysis_parts = table(
    "analysis_parts",
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("until_version", Integer, primary_key=True),
    Column("model", Text, nullable=False),
    Column("turns", Text, nullable=False),
)
