"""For `mucki db check`: compares `club_games` with the games and the clubs' members.

A game is listed for those who were members when it began, and past memberships are not stored. So this checks what
must hold whatever they were.
"""

from sqlalchemy import select

from mucki.base.context import Context
from mucki.base.jobs.queue import jobs
from mucki.features.clubs.games import HIDE_GAMES, company_of
from mucki.features.clubs.tables import club_games, club_members, clubs
from mucki.match.audit import Discrepancy
from mucki.match.model import Game


def check_game(ctx: Context, game: Game) -> None:
    in_open_clubs = select(club_games).join(clubs).where(club_games.c.game_id == game.id, clubs.c.code.is_not(None))
    listed = {row.club_id: row.created_at for row in ctx.db.execute(in_open_clubs)}
    if listed and (game.match.state is None or set(listed.values()) != {game.created_at}):
        raise Discrepancy("a club lists it although it has not begun, or under a wrong time")
    if game.match.state is None or not game.insiders or _has_lost_an_account(game):
        return
    members = ctx.db.execute(select(club_members).where(club_members.c.account_id.in_(game.insiders))).all()
    is_being_hidden = jobs.c.kind == HIDE_GAMES.job.name, jobs.c.lane.in_(game.insiders)
    if listed.keys() - {member.club_id for member in members} and not ctx.db.exists(*is_being_hidden):
        raise Discrepancy("a club lists it although none of its players is a member")
    for club in {member.club_id for member in members} - listed.keys():
        early = {
            member.account_id for member in members if member.club_id == club and member.joined_at < game.created_at
        }
        if early == game.insiders and (len(early) > 1 or company_of(ctx.db, early).pupils):
            raise Discrepancy("it is missing from the games of its players' club")


def _has_lost_an_account(game: Game) -> bool:
    seats = zip(game.match.seats, game.people, strict=True)
    return not (game.creator or game.tournament) or any(seat.kind != "bot" and not who.account for seat, who in seats)
