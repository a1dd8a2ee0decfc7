"""What becomes of tournaments when somebody leaves their club or the server, or their club is closed."""

from functools import partial

from mucki.base.context import Context
from mucki.features.tournaments import entering, organising, queries, running
from mucki.features.tournaments.queries import AUTO, Tournament


def withdraw(ctx: Context, account: str, club: str | None = None, by: str | None = None) -> None:
    """From all its unfinished tournaments, or from those of one club. `by` is the leader who removes it."""
    for each in queries.unfinished_of(ctx.db, account):
        if club in (None, each.club_id) and (tournament := queries.lock(ctx.db, each.id)):
            entrant = queries.entrant(ctx.db, each.id, account) if by and tournament.status == "active" else None
            if by and entrant and not entrant.withdrawn:
                entering.note_removal(ctx, tournament, account, by)
            entering.take_out(ctx, tournament, account)


def leave_club(ctx: Context, club: str, account: str, by: str | None) -> None:
    withdraw(ctx, account, club, by)


def check_closing(ctx: Context, club: str, leader: str) -> None:
    for tournament in queries.of_club(ctx.db, club):
        organising.check_no_own_rated_game(ctx, tournament, leader)


def detach(ctx: Context, account: str) -> bool:
    """Takes an account that is being deleted out of one tournament, where its place stays without a name.

    A tournament goes with the last account that could see it.
    """
    if not (tournament_id := queries.any_of_account(ctx.db, account)):
        return False
    if tournament := queries.lock(ctx.db, tournament_id):
        entering.take_out(ctx, tournament, account)
        queries.change_entrant(ctx.db, tournament.id, account, account_id=None)
        organiser = None if tournament.organiser_id == account else tournament.organiser_id
        queries.change(ctx.db, tournament.id, organiser_id=organiser)
        if not (tournament.club_id or organiser or tournament.is_over):
            _go_on_without_organiser(ctx, tournament._replace(organiser_id=None))
        is_entered = any(each.account for each in queries.entrants_of(ctx.db, tournament.id).values())
        if not (tournament.club_id or organiser or is_entered):
            queries.remove(ctx.db, tournament.id)
    return True


def is_in_a_tournament(ctx: Context, game_id: str) -> bool:
    return queries.pairing_of(ctx.db, game_id) is not None


def erase_those_of(ctx: Context, club: str) -> None:
    def call_off(tournament_id: str, ctx: Context) -> None:
        if (tournament := queries.lock(ctx.db, tournament_id)) and not tournament.is_over:
            queries.change(ctx.db, tournament_id, status="aborted")

    def remove(tournament_id: str, ctx: Context) -> None:
        queries.lock(ctx.db, tournament_id)
        queries.remove(ctx.db, tournament_id)

    for each in queries.of_club(ctx.db, club):
        ctx.write_step(partial(call_off, each.id))
        running.advance(ctx, each.id)
        ctx.write_step(partial(remove, each.id))


def _go_on_without_organiser(ctx: Context, tournament: Tournament) -> None:
    """Nobody is left to start the tournament, to resume it, or to begin its rounds."""
    if tournament.status == "waiting":
        running.end(ctx, tournament, "aborted")
    else:
        queries.change(ctx.db, tournament.id, advance=AUTO)
        organising.resume(ctx, tournament)
        running.schedule(ctx, tournament.id)
