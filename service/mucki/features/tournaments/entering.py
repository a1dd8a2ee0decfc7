"""Making a tournament, entering it and leaving it. Hold its lock, and its club's."""

from collections.abc import Sequence
from itertools import count

import orjson

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, invalid
from mucki.base.live.waiting import access_of
from mucki.features.accounts import access as accounts
from mucki.features.accounts import decisions, word_list
from mucki.features.accounts import queries as account_queries
from mucki.features.blocks import queries as blocks
from mucki.features.clubs import queries as clubs
from mucki.features.games.problems import RATED_GAME
from mucki.features.tournaments import news, organising, queries, results, running
from mucki.features.tournaments.access import Seen
from mucki.features.tournaments.problems import (
    HAS_NO_CODE,
    IS_FULL,
    NO_ROUND_LEFT,
    NOT_WAITING,
    REMOVED,
    check_not_over,
    check_waiting,
)
from mucki.features.tournaments.queries import Entrant, Tournament
from mucki.features.tournaments.scoring import ROUND_ROBIN, SWISS
from mucki.match import codec
from mucki.match.model import Setup
from mucki.words import Words

MAX_ENTRANTS = {ROUND_ROBIN: 20, SWISS: 200}
# Those that an account has made or entered.
MAX_UNFINISHED = 50
_SUSPENDED = Words("{name} is suspended on this server, and cannot be entered.")


def create(
    ctx: Context,
    caller: Caller,
    name: str,
    club: str | None,
    system: str,
    rounds: int | None,
    setup: Setup,
    entrants: Sequence[str],
    *,
    advance: str,
    seconds_to_show_up: int | None,
) -> str:
    """Gives its id."""
    word_list.check(ctx, name=name)
    accounts.lock(ctx, caller.id, *entrants)
    _check_room(ctx, caller.id)
    code = None if club else codes.new_code(codes.CLUB_LENGTH)
    stored, rounds = orjson.dumps(codec.setup_to_json(setup)).decode(), rounds if system == SWISS else None
    tournament = Tournament(codes.new_id(), name, club, caller.id, code, system, stored, ctx.now(), rounds)
    tournament = tournament._replace(advance=advance, seconds_to_show_up=seconds_to_show_up)
    queries.add(ctx.db, tournament)
    enter(ctx, caller, Seen(tournament, is_organiser=True), entrants)
    return tournament.id


def enter(ctx: Context, caller: Caller, seen: Seen, wanted: Sequence[str]) -> None:
    """All or none. Whoever has entered already is passed over."""
    tournament, entered = seen.tournament, queries.entrants_of(ctx.db, seen.tournament.id)
    accounts.lock(ctx, caller.id, *wanted)
    removed = queries.removed(ctx.db, tournament.id)
    if others := set(wanted) - {caller.id}:
        seen.organised()
        caller.check_scope("account")
        _check_may_be_entered(ctx, tournament, others, removed)
    if caller.id in removed and not seen.is_organiser:
        raise REMOVED(Words("You were taken out of this tournament. Ask its organiser to let you in again."))
    still_in = {entrant.account for entrant in entered.values() if not entrant.withdrawn}
    if not (new := [account for account in dict.fromkeys(wanted) if account not in still_in]):
        return
    check_waiting(tournament)
    if caller.id in new and caller.id != tournament.organiser_id and not tournament.club_id:
        _check_room(ctx, caller.id)
    _add(ctx, tournament, entered, new, from_round=1)
    news.tell(ctx, set(new) - {caller.id}, tournament, "entered")


def enter_late(ctx: Context, caller: Caller, seen: Seen, account: str) -> None:
    """The organiser adds a latecomer, or brings back an entrant who has left or is about to be withdrawn as absent."""
    tournament = seen.organised()
    if tournament.status == "waiting":
        enter(ctx, caller, seen, [account])
        return
    check_not_over(tournament)
    accounts.lock(ctx, caller.id, account)
    entered = queries.entrants_of(ctx.db, tournament.id)
    entrant = next((each for each in entered.values() if each.account == account), None)
    current = queries.pairings_of(ctx.db, tournament.id, tournament.round, tournament.round)
    if entrant and not entrant.withdrawn and account not in results.to_withdraw(entered, current):
        return
    if account != caller.id:
        _check_may_be_entered_late(ctx, tournament, caller.id, account, entrant)
    if not entrant and tournament.system == ROUND_ROBIN:
        raise NOT_WAITING(Words("A round robin's games are fixed at its start. Only a Swiss takes late entrants."))
    if (from_round := organising.last_paired_round(ctx, tournament) + 1) > (tournament.rounds or 0):
        raise NO_ROUND_LEFT(Words("The last round has begun, so nobody can enter any more."))
    if entrant:
        queries.change_entrant(ctx.db, tournament.id, account, withdrawn=False, from_round=from_round)
        queries.forget_removals(ctx.db, tournament.id, [account])
    else:
        _add(ctx, tournament, entered, [account], from_round)
    news.tell(ctx, {account} - {caller.id}, tournament, "entered")


def _add(
    ctx: Context, tournament: Tournament, entered: dict[int, Entrant], new: Sequence[str], from_round: int
) -> None:
    if len(entered) + len(new) > (most := MAX_ENTRANTS[tournament.system]):
        detail = Words("It has room for {most}. A round robin takes 20 entrants, and a Swiss 200.")
        raise IS_FULL(detail.format(most=most))
    free_numbers = (number for number in count() if number not in entered)
    queries.add_entrants(ctx.db, tournament.id, dict(zip(new, free_numbers, strict=False)), from_round)


def withdraw(ctx: Context, caller: Caller, seen: Seen, account: str) -> None:
    tournament = seen.tournament if account == caller.id else seen.organised()
    if not (entrant := queries.entrant(ctx.db, tournament.id, account)):
        raise NOT_FOUND(Words("That account has not entered the tournament."))
    if not entrant.withdrawn:
        check_not_over(tournament)
        if account != caller.id:
            note_removal(ctx, tournament, account, caller.id)
        take_out(ctx, tournament, account)
        news.tell(ctx, {account} - {caller.id}, tournament, "withdrawn")


def note_removal(ctx: Context, tournament: Tournament, account: str, by: str) -> None:
    """Before the start, this keeps the entrant from joining again. After it, this keeps their rating as it is."""
    organising.check_no_own_rated_game(ctx, tournament, by, against=account)
    keep_out(ctx, tournament.id, account)


def keep_out(ctx: Context, tournament_id: str, account: str) -> None:
    queries.keep_out(ctx.db, tournament_id, account)
    decisions.note(ctx, "kept out", tournament_id, account)


def replace_code(ctx: Context, tournament: Tournament) -> None:
    """Removed accounts may then join again, as only the organiser can have given them the new code."""
    check_waiting(tournament)
    if tournament.club_id:
        raise HAS_NO_CODE(Words("The club's members enter without one. Replace the club's code instead."))
    queries.change(ctx.db, tournament.id, code=codes.new_code(codes.CLUB_LENGTH))
    decisions.note(ctx, "new code", tournament.id)
    queries.forget_removals(ctx.db, tournament.id)


def take_out(ctx: Context, tournament: Tournament, account: str) -> None:
    """Before the start no trace is left. After it the results stay, and a running game is resigned."""
    if not tournament.is_over:
        decisions.note(ctx, "removed", tournament.id, account)
    if tournament.status == "waiting":
        queries.remove_entrant(ctx.db, tournament.id, account)
        ctx.db.wake(access_of(account))
    elif tournament.status == "active":
        queries.change_entrant(ctx.db, tournament.id, account, withdrawn=True)
        running.schedule(ctx, tournament.id)


def _check_may_be_entered(ctx: Context, tournament: Tournament, wanted: set[str], removed: set[str]) -> None:
    """A leader enters pupils, and members who had entered by themselves and were removed."""
    members = clubs.members(ctx.db, tournament.club_id or "")
    pupils = [each for each in members if each.id in wanted and (each.role == clubs.PUPIL or each.id in removed)]
    if len(pupils) < len(wanted):
        raise invalid({"entrants": [Words("Must be pupils of the tournament's club. Others enter by themselves.")]})
    if suspended := [each.name for each in pupils if each.suspended]:
        raise invalid({"entrants": [_SUSPENDED.format(name=name) for name in suspended]})


def _check_may_be_entered_late(
    ctx: Context, tournament: Tournament, organiser: str, account_id: str, entrant: Entrant | None
) -> None:
    """The account is not asked. So it must belong to the club, or have entered by itself once."""
    if tournament.club_id:
        is_known = bool(clubs.role_of(ctx.db, tournament.club_id, account_id))
    else:
        is_known = bool(entrant) and not blocks.has(ctx.db, account_id, organiser)
    account = account_queries.by_id(ctx.db, account_id) if is_known else None
    if account is None or account.is_being_deleted:
        fault = Words("Must be a member of the tournament's club. Without a club, it must be a former entrant.")
        raise invalid({"account": [fault]})
    if account.suspended:
        raise invalid({"account": [_SUSPENDED.format(name=account.name)]})
    # Games that they never open can cost rating, except for a pupil.
    has_agreed = account.pupil_of or account_id in queries.removed(ctx.db, tournament.id)
    if running.setup_of(tournament).rated and not has_agreed:
        raise RATED_GAME(Words("The games are rated, so you can enter only pupils, and players whom you took out."))


def _check_room(ctx: Context, account: str) -> None:
    if len(queries.unfinished_of(ctx.db, account)) >= MAX_UNFINISHED:
        detail = Words("You have {most} unfinished tournaments. Withdraw from one, or call one off.")
        raise LIMIT_REACHED(detail.format(most=MAX_UNFINISHED))
