from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, false, true

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column


def _tournament_column() -> Column[str]:
    return Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True)


tournaments = table(
    "tournaments",
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("club_id", Text, ForeignKey("clubs.id"), index=True),
    Column("organiser_id", Text, ForeignKey("accounts.id"), index=True),
    # Only without a club.
    Column("code", Text),
    Column("system", Text, nullable=False),
    Column("setup", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("rounds", Integer),
    Column("status", Text, nullable=False),
    # The last one whose games have all been made.
    Column("round", Integer, nullable=False),
    Column("advance", Text, nullable=False, server_default="auto"),
    # With manual rounds, the last one that the organiser has told to begin.
    Column("round_allowed", Integer, nullable=False, server_default="1"),
    # The last round whose absentees have been withdrawn.
    Column("round_closed", Integer, nullable=False, server_default="0"),
    Column("paused", Boolean, nullable=False, server_default=false()),
    Column("seconds_to_show_up", Integer),
)

# Pairings name an entrant by its number, so a deleted account's place stays.
entrants = table(
    "entrants",
    _tournament_column(),
    Column("number", Integer, primary_key=True),
    account_column(index=True),
    Column("withdrawn", Boolean, nullable=False),
    # Its first round, or its first since it came back.
    Column("from_round", Integer, nullable=False, server_default="1"),
    # Its final `ranking.Place`, stored when the tournament is over, so that no later change of the rules alters it.
    Column("rank", Integer),
    Column("halves", Integer),
    Column("quarters", Integer),
)

# Whom the organiser has taken out, until the tournament starts, ends or gets a new code. See `service.note_removal`.
removals = table("tournament_removals", _tournament_column(), account_column(primary_key=True, index=True))

# Its columns are those of `scoring.Pairing`. One with a game is guarded by that game's lock.
pairings = table(
    "tournament_pairings",
    _tournament_column(),
    Column("round", Integer, primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("first", Integer, nullable=False),
    Column("second", Integer),
    Column("game_id", Text, ForeignKey("games.id"), unique=True),
    Column("first_halves", Integer),
    Column("second_halves", Integer),
    Column("outcome", Text),
    Column("first_present", Boolean),
    Column("second_present", Boolean),
    Column("counts", Boolean, nullable=False, server_default=true()),
)
