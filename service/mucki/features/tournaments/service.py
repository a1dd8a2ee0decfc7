"""What people do in a tournament. It is locked, with its club. `running` does all that follows."""

from collections.abc import Sequence
from itertools import count

import orjson

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, ProblemType, invalid
from mucki.base.live.waiting import access_of
from mucki.features.accounts import access as accounts
from mucki.features.accounts import decisions, word_list
from mucki.features.clubs import queries as clubs
from mucki.features.games import access as games
from mucki.features.games.problems import RATED_GAME
from mucki.features.tournaments import news, pairing, queries, results, running
from mucki.features.tournaments.access import Seen
from mucki.features.tournaments.lookahead import most_rounds
from mucki.features.tournaments.queries import Tournament
from mucki.features.tournaments.scoring import DRAW, LOSS, PLAYED, ROUND_ROBIN, SWISS, Result, win_for
from mucki.match import codec, playing
from mucki.match.model import Setup
from mucki.words import Words

MAX_ENTRANTS = {ROUND_ROBIN: 20, SWISS: 200}
# Those that an account has made or entered.
MAX_UNFINISHED = 50

NOT_WAITING = ProblemType(409, "tournament_not_waiting", Words("The tournament is past its start"))
IS_OVER = ProblemType(409, "tournament_over", Words("The tournament is over"))
IS_FULL = ProblemType(409, "tournament_full", Words("The tournament is full"))
REMOVED = ProblemType(403, "removed", Words("The organiser has removed you"))
HAS_NO_CODE = ProblemType(409, "club_tournament", Words("A club's tournament has no code"))
TOO_FEW = ProblemType(409, "too_few_entrants", Words("The tournament has too few entrants"))


def create(
    ctx: Context,
    caller: Caller,
    name: str,
    club: str | None,
    system: str,
    rounds: int | None,
    setup: Setup,
    entrants: Sequence[str],
) -> str:
    """Gives its id."""
    word_list.check(ctx, name=name)
    accounts.lock(ctx, caller.id, *entrants)
    _check_room(ctx, caller.id)
    code = None if club else codes.new_code(codes.CLUB_LENGTH)
    stored, rounds = orjson.dumps(codec.setup_to_json(setup)).decode(), rounds if system == SWISS else None
    tournament = Tournament(codes.new_id(), name, club, caller.id, code, system, stored, ctx.now(), rounds)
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
    _check_waiting(tournament)
    if len(entered) + len(new) > (most := MAX_ENTRANTS[tournament.system]):
        detail = Words("It has room for {most}. A round robin takes 20 entrants, and a Swiss 200.")
        raise IS_FULL(detail.format(most=most))
    if caller.id in new and caller.id != tournament.organiser_id and not tournament.club_id:
        _check_room(ctx, caller.id)
    free_numbers = (number for number in count() if number not in entered)
    queries.add_entrants(ctx.db, tournament.id, dict(zip(new, free_numbers, strict=False)))
    news.tell(ctx, set(new) - {caller.id}, tournament, "entered")


def withdraw(ctx: Context, caller: Caller, seen: Seen, account: str) -> None:
    tournament = seen.tournament if account == caller.id else seen.organised()
    if not (entrant := queries.entrant(ctx.db, tournament.id, account)):
        raise NOT_FOUND(Words("That account has not entered the tournament."))
    if not entrant.withdrawn:
        _check_not_over(tournament)
        if account != caller.id:
            note_removal(ctx, tournament, account, caller.id)
        take_out(ctx, tournament, account)
        news.tell(ctx, {account} - {caller.id}, tournament, "withdrawn")


def note_removal(ctx: Context, tournament: Tournament, account: str, by: str) -> None:
    """Before the start, this keeps the entrant from joining again. After it, this keeps their rating as it is."""
    check_no_own_rated_game(ctx, tournament, by, against=account)
    keep_out(ctx, tournament.id, account)


def keep_out(ctx: Context, tournament_id: str, account: str) -> None:
    queries.keep_out(ctx.db, tournament_id, account)
    decisions.note(ctx, "kept out", tournament_id, account)


def replace_code(ctx: Context, tournament: Tournament) -> None:
    """Removed accounts may then join again, as only the organiser can have given them the new code."""
    _check_waiting(tournament)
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


def start(ctx: Context, tournament: Tournament) -> int:
    """Gives the number of games in its first round."""
    _check_waiting(tournament)
    size = len(queries.entrants_of(ctx.db, tournament.id))
    if size < 2:
        raise TOO_FEW(Words("A tournament needs two entrants. Enter some pupils, or wait for players to join."))
    if tournament.system == SWISS:
        rounds = min(tournament.rounds or pairing.usual_swiss_rounds(size), most_rounds(size))
    else:
        rounds = tournament.rounds or pairing.rounds_of_round_robin(size)
    queries.change(ctx.db, tournament.id, status="active", rounds=rounds)
    queries.forget_removals(ctx.db, tournament.id)
    running.schedule(ctx, tournament.id)
    return size // 2


def make_last_round(ctx: Context, tournament: Tournament) -> None:
    """One that is paired already is played. Before the start, that is the first."""
    _check_not_over(tournament)
    is_paired = bool(queries.pairings_of(ctx.db, tournament.id, tournament.round + 1, tournament.round + 1))
    queries.change(ctx.db, tournament.id, rounds=max(1, tournament.round + is_paired))


def abort(ctx: Context, organiser: str, tournament: Tournament) -> None:
    _check_not_over(tournament)
    check_no_own_rated_game(ctx, tournament, organiser)
    running.end(ctx, tournament, "aborted")
    running.schedule(ctx, tournament.id)


def settle(ctx: Context, organiser: str, tournament: Tournament, game_id: str, result: str, winner: str | None) -> None:
    game = games.existing(ctx.db, game_id) if queries.pairing_of(ctx.db, game_id) else None
    if game is None or game.tournament != tournament.id:
        raise NOT_FOUND(Words("The tournament has no game with that id."))
    if result == "win" and not game.seats_of(winner):
        raise invalid({"winner": [Words("Must be the account of one of the game's two players.")]})
    playing.check_active(game.match)
    if game.seats_of(organiser):
        check_no_own_rated_game(ctx, tournament, organiser)
    halves = (
        win_for(game.seats_of(winner)[0]) if result == "win" else (DRAW, DRAW) if result == "draw" else (LOSS, LOSS)
    )
    results.impose(ctx, game, Result(PLAYED, halves, present=(True, True)))


def check_no_own_rated_game(ctx: Context, tournament: Tournament, organiser: str, against: str | None = None) -> None:
    """An organiser who is losing could otherwise avoid the loss."""
    if tournament.status == "active" and running.setup_of(tournament).rated:
        entrants = queries.entrants_of(ctx.db, tournament.id)
        for pair in queries.pairings_of(ctx.db, tournament.id, tournament.round, tournament.round + 1):
            players = {entrants[side.entrant].account for side in pair.sides}
            if pair.is_open and pair.game_id and {organiser, against or organiser} <= players:
                raise RATED_GAME(Words("That would end a rated game of your own. Finish it, or resign it, first."))


def _check_may_be_entered(ctx: Context, tournament: Tournament, wanted: set[str], removed: set[str]) -> None:
    """A leader enters pupils, and members who had entered by themselves and were removed."""
    members = clubs.members(ctx.db, tournament.club_id or "")
    pupils = [each for each in members if each.id in wanted and (each.role == clubs.PUPIL or each.id in removed)]
    if len(pupils) < len(wanted):
        raise invalid({"entrants": [Words("Must be pupils of the tournament's club. Others enter by themselves.")]})
    if suspended := [each.name for each in pupils if each.suspended]:
        fault = Words("{name} is suspended on this server, and cannot be entered.")
        raise invalid({"entrants": [fault.format(name=name) for name in suspended]})


def _check_waiting(tournament: Tournament) -> None:
    if tournament.status != "waiting":
        raise NOT_WAITING(Words("The tournament has begun, or is over. Wait for the next one."))


def _check_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise IS_OVER(Words("The tournament is over, so its standings stay as they are."))


def _check_room(ctx: Context, account: str) -> None:
    if len(queries.unfinished_of(ctx.db, account)) >= MAX_UNFINISHED:
        detail = Words("You have {most} unfinished tournaments. Withdraw from one, or call one off.")
        raise LIMIT_REACHED(detail.format(most=MAX_UNFINISHED))
