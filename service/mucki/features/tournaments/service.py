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
from mucki.features.accounts import word_list
from mucki.features.clubs import queries as clubs
from mucki.features.games import access as games
from mucki.features.games import changes
from mucki.features.tournaments import news, pairing, queries, running
from mucki.features.tournaments.access import Seen
from mucki.features.tournaments.queries import Tournament
from mucki.features.tournaments.scoring import DRAW, LOSS, ROUND_ROBIN, SWISS, WIN
from mucki.match import codec, playing
from mucki.match.model import Setup
from mucki.words import Words

MAX_ENTRANTS = {ROUND_ROBIN: 20, SWISS: 200}
# Those that an account has made or entered.
MAX_UNFINISHED = 50

NOT_WAITING = ProblemType(409, "tournament_not_waiting", Words("The tournament is past its start"))
IS_OVER = ProblemType(409, "tournament_over", Words("The tournament is over"))
IS_FULL = ProblemType(409, "tournament_full", Words("The tournament is full"))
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
    if others := set(wanted) - {caller.id}:
        seen.organised()
        caller.check_scope("account")
        _check_pupils(ctx, tournament, others)
    still_in = {entrant.account for entrant in entered.values() if not entrant.withdrawn}
    if not (new := [account for account in dict.fromkeys(wanted) if account not in still_in]):
        return
    _check_waiting(tournament)
    if len(entered) + len(new) > (most := MAX_ENTRANTS[tournament.system]):
        detail = Words("It has room for {most}. A round robin takes 20 entrants, and a Swiss 200.")
        raise IS_FULL(detail.format(most=most))
    if caller.id in new and caller.id != tournament.organiser_id and not tournament.club_id:
        _check_room(ctx, caller.id)
    for account, number in zip(new, (number for number in count() if number not in entered), strict=False):
        queries.add_entrant(ctx.db, tournament.id, number, account)
    news.tell(ctx, set(new) - {caller.id}, tournament, "entered")


def withdraw(ctx: Context, caller: Caller, seen: Seen, account: str) -> None:
    tournament = seen.tournament if account == caller.id else seen.organised()
    if not (entrant := queries.entrant(ctx.db, tournament.id, account)):
        raise NOT_FOUND(Words("That account has not entered the tournament."))
    if not entrant.withdrawn:
        _check_not_over(tournament)
        take_out(ctx, tournament, account)
        news.tell(ctx, {account} - {caller.id}, tournament, "withdrawn")


def take_out(ctx: Context, tournament: Tournament, account: str) -> None:
    """Before the start no trace is left. After it the points stay, and a running game is resigned."""
    if tournament.status == "waiting":
        queries.remove_entrant(ctx.db, tournament.id, account)
        ctx.db.wake(access_of(account))
    elif tournament.status == "active":
        queries.change_entrant(ctx.db, tournament.id, account, withdrawn=True)
        running.schedule(ctx, tournament.id)


def start(ctx: Context, tournament: Tournament) -> None:
    _check_waiting(tournament)
    size = len(queries.entrants_of(ctx.db, tournament.id))
    if size < 2:
        raise TOO_FEW(Words("A tournament needs two entrants. Enter some pupils, or wait for players to join."))
    usual = pairing.usual_swiss_rounds(size) if tournament.system == SWISS else pairing.rounds_of_round_robin(size)
    queries.change(ctx.db, tournament.id, status="active", rounds=tournament.rounds or usual)
    running.schedule(ctx, tournament.id)


def make_last_round(ctx: Context, tournament: Tournament) -> None:
    """One that is paired already is played. Before the start, that is the first."""
    _check_not_over(tournament)
    is_paired = bool(queries.pairings_of(ctx.db, tournament.id, tournament.round + 1, tournament.round + 1))
    queries.change(ctx.db, tournament.id, rounds=max(1, tournament.round + is_paired))


def abort(ctx: Context, tournament: Tournament) -> None:
    _check_not_over(tournament)
    running.end(ctx, tournament, "aborted")
    running.schedule(ctx, tournament.id)


def settle(ctx: Context, tournament: Tournament, game_id: str, result: str, winner: str | None) -> None:
    game = games.existing(ctx.db, game_id) if queries.pairing_of(ctx.db, game_id) else None
    if game is None or game.tournament != tournament.id:
        raise NOT_FOUND(Words("The tournament has no game with that id."))
    if result == "win" and not game.seats_of(winner):
        raise invalid({"winner": [Words("Must be the account of one of the game's two players.")]})
    playing.check_active(game.match)
    now = ctx.now()
    changes.save(ctx, game, playing.abort(game, "settled", now), now)
    won = (WIN, LOSS) if game.seats_of(winner) == [0] else (LOSS, WIN)
    queries.score(ctx.db, game.id, {"win": won, "draw": (DRAW, DRAW), "void": (LOSS, LOSS)}[result])


def _check_pupils(ctx: Context, tournament: Tournament, wanted: set[str]) -> None:
    members = clubs.members(ctx.db, tournament.club_id or "")
    pupils = [each for each in members if each.id in wanted and each.role == clubs.PUPIL]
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
    if sum(not each.is_over for each in queries.of_account(ctx.db, account)) >= MAX_UNFINISHED:
        detail = Words("You have {most} unfinished tournaments. Withdraw from one, or call one off.")
        raise LIMIT_REACHED(detail.format(most=MAX_UNFINISHED))
