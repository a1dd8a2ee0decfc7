from sqlalchemy import BigInteger, Column, ForeignKey, Text

from mucki.base.db.schema import table
from mucki.features.accounts.tables import account_column


def _club_column() -> Column[str]:
    return Column("club_id", Text, ForeignKey("clubs.id"), primary_key=True)


clubs = table(
    "clubs",
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # Null once it is closed. Its row then stays until its pupils and tournaments are erased.
    Column("code", Text, unique=True),
    Column("created_at", BigInteger, nullable=False),
)

club_members = table(
    "club_members",
    _club_column(),
    account_column(primary_key=True, index=True),
    Column("role", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
)

# People who have the club's code and still need a leader's approval.
club_applicants = table(
    "club_applicants",
    _club_column(),
    account_column(primary_key=True, index=True),
    # Null if they are not asking just now, as after a removal.
    Column("asked_at", BigInteger),
)

club_games = table(
    "club_games",
    _club_column(),
    Column("created_at", BigInteger, primary_key=True),
    Column("game_id", Text, primary_key=True, index=True),
)
