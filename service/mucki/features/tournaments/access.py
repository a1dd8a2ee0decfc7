"""Who sees a tournament, and who runs it: its club's members and leaders, or else its entrants and its maker."""

from typing import NamedTuple

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.db.transaction import Db
from mucki.base.http.call import Access, Call
from mucki.base.http.problems import NOT_FOUND, Problem, ProblemType
from mucki.features.clubs import queries as clubs
from mucki.features.tournaments import queries
from mucki.features.tournaments.queries import Tournament
from mucki.match.model import Game
from mucki.words import Words

NOT_THE_ORGANISER = ProblemType(403, "not_the_organiser", Words("Only the tournament's organiser may do this"))


class Seen(NamedTuple):
    tournament: Tournament
    is_organiser: bool

    def organised(self) -> Tournament:
        if not self.is_organiser:
            raise NOT_THE_ORGANISER(Words("Ask whoever made the tournament, or a leader of its club."))
        return self.tournament


def not_found() -> Problem:
    return NOT_FOUND(Words("There is no such tournament, or it is not open to you. Check the id, and the code."))


def seen_by(db: Db, tournament: Tournament | None, account: str) -> Seen | None:
    if tournament is None:
        return None
    if tournament.club_id:
        role = clubs.role_of(db, tournament.club_id, account)
        return Seen(tournament, role == clubs.LEADER) if role else None
    is_organiser = tournament.organiser_id == account
    return Seen(tournament, is_organiser) if is_organiser or queries.entrant(db, tournament.id, account) else None


def visible(db: Db, tournament_id: str, account: str) -> Seen:
    if seen := seen_by(db, _current(db, tournament_id), account):
        return seen
    raise not_found()


def may_watch(ctx: Context, game: Game, account: str) -> bool:
    return bool(game.tournament and seen_by(ctx.db, queries.by_id(ctx.db, game.tournament), account))


def _current(db: Db, tournament_id: str) -> Tournament | None:
    """In a write, with its lock and its club's."""
    tournament = queries.by_id(db, tournament_id)
    if not (tournament and db.writing):
        return tournament
    if tournament.club_id:
        clubs.by_id(db, tournament.club_id)
    return queries.lock(db, tournament_id)


def _joinable(call: Call, tournament_id: str) -> Seen:
    tournament = _current(call.ctx.db, tournament_id)
    if seen := seen_by(call.ctx.db, tournament, call.caller.id):
        return seen
    if call.malformed:  # It may hold the code. Refused before the id is looked at, it tells nothing.
        raise call.malformed
    if not (tournament and codes.match(call.body["code"], tournament.code)):
        raise not_found()
    call.caller.check_no_pupil()
    return Seen(tournament, is_organiser=False)


_ID = "The tournament's id."
VISIBLE = Access(lambda call, each: visible(call.ctx.db, each, call.caller.id), description=_ID)
ORGANISED = Access(lambda call, each: visible(call.ctx.db, each, call.caller.id).organised(), [NOT_THE_ORGANISER], _ID)
JOINABLE = Access(_joinable, description=_ID, reads_body=True)
