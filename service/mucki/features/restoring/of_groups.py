"""The later decisions about clubs, tournaments and waiting games: who is in them, and which code lets people in."""

from collections.abc import Callable, Iterator
from functools import partial

from mucki.base import codes
from mucki.base.context import Context
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as account_queries
from mucki.features.accounts.tables import accounts
from mucki.features.clubs import leaving
from mucki.features.clubs import queries as club_queries
from mucki.features.clubs.queries import LEADER, MEMBER, PUPIL
from mucki.features.clubs.tables import club_applicants, club_members, clubs
from mucki.features.games import access as game_access
from mucki.features.games import changes
from mucki.features.games.tables import games
from mucki.features.pupils import service as pupils
from mucki.features.restoring.comparing import Comparison, Decision, named
from mucki.features.seating import admitting, hosting
from mucki.features.seating.tables import removals
from mucki.features.tournaments import entering
from mucki.features.tournaments import queries as tournament_queries
from mucki.features.tournaments.tables import entrants, tournaments
from mucki.features.tournaments.tables import removals as tournament_removals
from mucki.match.model import UNFINISHED, Change, without_ages


def new_roles(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    for then, now in compared.pairs(accounts):
        # If an older backup was restored in between, the account is missing, and only the log can tell.
        is_later = compared.is_later if now else compared.is_logged
        if then.pupil_of and not (now and now.pupil_of) and is_later("role", then.pupil_of, then.id):
            yield f"Released the pupil {named(now or then)}.", partial(_release, then.pupil_of, then.id)
    for then, now in compared.pairs(club_members):
        club, account = then.club_id, then.account_id
        has_changed = now and now.role != PUPIL and (now.role == LEADER) != (then.role == LEADER)
        if has_changed and compared.is_later("role", club, account):
            line = f"Made {compared.name_of(account)} a {now.role} of the club {compared.name_of(club, clubs)}."
            yield line, partial(_set_role, club, account, now.role)


def _release(club_id: str, account: str, ctx: Context) -> None:
    club = _club(ctx, club_id)
    pupils.release(ctx, club, pupils.pupil_in(ctx, club, account))


def _set_role(club: str, account: str, role: str, ctx: Context) -> None:
    club_queries.set_role(ctx.db, club, account, role)
    decisions.note(ctx, "role", club, account)


def closed_clubs(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    for then, now in compared.pairs(clubs):
        if then.code and not (now and now.code) and compared.is_later("deleted", then.id):
            line = (
                f"Closed the club {named(then)}, and deleted its pupils: {club_queries.counts(ctx.db, then.id).pupils}."
            )
            yield line, partial(_close, then.id)
            leaving.clear_away(ctx, then.id)


def _close(club: str, ctx: Context) -> None:
    leaving.close(ctx, _club(ctx, club))


def names_and_codes(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    for kind, table, change in (
        ("club", clubs, club_queries.change),
        ("tournament", tournaments, tournament_queries.change),
    ):
        for then, now in compared.pairs(table):
            if now and now.name != then.name and compared.is_later("renamed", then.id):
                yield (
                    f"Kept the new name of the {kind} {named(now)}.",
                    partial(_change, change, "renamed", now.id, {"name": now.name}),
                )
            if now and now.code and now.code != then.code and compared.is_later("new code", then.id):
                line = f"Kept the new code of the {kind} {named(now)}."
                yield line, partial(_change, change, "new code", now.id, {"code": now.code})
            is_lost = then.code and not now and not compared.is_logged("deleted", then.id)
            if is_lost and compared.is_logged("new code", then.id):
                line = f"Replaced the old code of the {kind} {named(then)}."
                yield line, partial(_change, change, "new code", then.id, {"code": codes.new_code(codes.CLUB_LENGTH)})


def _change(
    change: Callable[..., None], kind: decisions.Kind, its_id: str, columns: dict[str, str], ctx: Context
) -> None:
    change(ctx.db, its_id, **columns)
    decisions.note(ctx, kind, its_id)


def former_members(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    for then, now in compared.pairs(club_members):
        club, account = then.club_id, then.account_id
        is_member = club_queries.role_of(ctx.db, club, account) in (LEADER, MEMBER)
        if not now and is_member and compared.is_later("removed", club, account):
            line = f"Took {compared.name_of(account)} out of the club {compared.name_of(club, clubs)}."
            yield line, partial(_leave, club, account)
    for (club, account), now in compared.replaced[club_applicants].items():
        needs_no_leader = club not in (applications := club_queries.applications(ctx.db, account))
        is_asking_again = applications.get(club) and compared.is_later("removed", club, account)
        can_be_marked = club_queries.by_id(ctx.db, club) and account_queries.by_id(ctx.db, account)
        is_outside = can_be_marked and not club_queries.role_of(ctx.db, club, account)
        if now.asked_at is None and is_outside and (needs_no_leader or is_asking_again):
            line = f"Kept {compared.name_of(account)} out of the club {compared.name_of(club, clubs)}."
            yield line, partial(_keep_waiting, club, account)


def _leave(club: str, account: str, ctx: Context) -> None:
    """As an ordinary member, so that a last leader can go too."""
    found = _club(ctx, club)
    club_queries.set_role(ctx.db, club, account, MEMBER)
    leaving.leave(ctx, found, account, MEMBER)


def _keep_waiting(club: str, account: str, ctx: Context) -> None:
    club_queries.keep_waiting(ctx.db, club, account, None)


def former_entrants(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    still_in = {
        (row.tournament_id, row.account_id) for row in compared.replaced[entrants].values() if not row.withdrawn
    }
    for then in compared.backup[entrants].values():
        key = tournament_id, account = then.tournament_id, then.account_id
        if account and key not in still_in and compared.is_later("removed", *key):
            tournament, entrant = (
                tournament_queries.by_id(ctx.db, tournament_id),
                tournament_queries.entrant(ctx.db, *key),
            )
            if tournament and not tournament.is_over and entrant and not entrant.withdrawn:
                line = f"Took {compared.name_of(account)} out of the tournament {named(tournament)}."
                yield line, partial(entering.take_out, tournament=tournament, account=account)
    for tournament_id, account in sorted(_kept_out(compared) - still_in):
        tournament = tournament_queries.by_id(ctx.db, tournament_id)
        if tournament and not tournament.is_over and account_queries.by_id(ctx.db, account):
            line = f"Kept {compared.name_of(account)} out of the tournament {named(tournament)}."
            yield line, partial(entering.keep_out, tournament_id=tournament_id, account=account)


def _kept_out(compared: Comparison) -> set[tuple[str, str]]:
    """The entrants whom an organiser removed after the backup, as pairs of a tournament's id and an account's.

    A tournament deletes its list of removals when it starts or ends. For such a tournament, the log is searched.
    """
    found = {(row.tournament_id, row.account_id) for row in compared.added(tournament_removals)}
    moved_on = [
        then.id
        for then, now in compared.pairs(tournaments)
        if then.status in UNFINISHED and not (now and now.status == then.status)
    ]
    candidates = ((tournament, account) for tournament in moved_on for (account,) in compared.backup[accounts])
    return found | {ids for ids in candidates if compared.is_logged("kept out", *ids)}


def waiting_games(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    removed_later = compared.added(removals)
    for then, now in compared.pairs(games):
        if not (now and then.status == "waiting"):
            continue
        game = game_access.existing(ctx.db, then.id)
        if game.match.status != "waiting":
            continue
        if now.status == "aborted":
            yield f"Cancelled the game {game.id}.", partial(_cancel, game.id)
            continue
        if now.invite != then.invite and now.invite and compared.is_later("new code", game.id):
            yield f"Kept the new invite of the game {game.id}.", partial(_set_invite, game.id, now.invite)
        removed = {row.account_id for row in removed_later if row.game_id == game.id}
        removed |= {account for account in game.insiders if compared.is_logged("removed", game.id, account)}
        for account in sorted(removed - {game.creator}):
            if account_queries.by_id(ctx.db, account):
                yield f"Kept {compared.name_of(account)} out of the game {game.id}.", partial(_remove, game.id, account)
        if now.status != "waiting" and any(person.age is not None for person in game.people):
            yield f"Erased the ages in the game {game.id}.", partial(_erase_ages, game.id)


def _cancel(game_id: str, ctx: Context) -> None:
    hosting.cancel(ctx, game_access.existing(ctx.db, game_id))


def _set_invite(game_id: str, invite: str, ctx: Context) -> None:
    game = game_access.existing(ctx.db, game_id)
    changes.save(ctx, game, Change(game._replace(invite=invite), []), ctx.now())
    decisions.note(ctx, "new code", game_id)


def _remove(game_id: str, account: str, ctx: Context) -> None:
    game = game_access.existing(ctx.db, game_id)
    if account in game.insiders:
        hosting.remove(ctx, game, account, None)
    else:
        admitting.keep_out(ctx, game, account)


def _erase_ages(game_id: str, ctx: Context) -> None:
    game = game_access.existing(ctx.db, game_id)
    changes.save(ctx, game, Change(game._replace(people=without_ages(game.people)), []), ctx.now())


def _club(ctx: Context, club_id: str) -> club_queries.Club:
    club = club_queries.by_id(ctx.db, club_id)
    assert club is not None
    return club
