"""Moves a tournament on: pairs a round, makes its games, tells the players, and finishes.

`advance` looks at what is stored and does the next thing that is missing, each in a write that checks it again under
the tournament's lock. So it may be killed at any point, and run in two processes at once. A game's end only stores
its result and schedules it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import orjson

from mucki.base import codes, loop
from mucki.base.context import Context
from mucki.base.errors import Outage
from mucki.base.jobs import queue
from mucki.base.jobs.worker import JobKind
from mucki.base.process_pool import PoolBusy, ProcessPool
from mucki.base.processes import ProcessFailed
from mucki.features.accounts import queries as accounts
from mucki.features.blocks import queries as blocks
from mucki.features.feed import service as feed
from mucki.features.games import access as games
from mucki.features.games import changes, of_account
from mucki.features.games.changes import Update
from mucki.features.tournaments import news, pairing, queries, results, scoring
from mucki.features.tournaments.queries import Entrant, Tournament
from mucki.features.tournaments.scoring import FORFEIT, LOSS, SWISS, WIN, Pairing, Result
from mucki.match import codec, playing, seating
from mucki.match.model import Change, Person, Seat, Setup
from mucki.match.times import SECOND

# Small writes, so that no move waits behind a whole round.
_GAMES_AT_ONCE = 2
_pool = ProcessPool(1, niceness=5)


def setup_of(tournament: Tournament) -> Setup:
    return codec.setup_from_json(orjson.loads(tournament.setup))


def schedule(ctx: Context, tournament_id: str) -> None:
    """Hold its lock. A request goes on to call `advance_now`, which the delay leaves the work to."""
    queue.schedule(ctx, ADVANCE.name, tournament_id, tournament_id, ctx.now() + SECOND)


def note_result(ctx: Context, update: Update) -> None:
    """Stores the points of a game that has ended, and schedules the check for the end of its round.

    Each game has a job of its own, so that two games that end at once do not wait for one row.
    """
    game = update.game
    if update.has_just_ended and game.tournament:
        queries.score(ctx.db, game.tournament, game.id, scoring.result_of(Change(game, update.events)))
        queue.schedule(ctx, ADVANCE.name, game.id, game.tournament, update.now)


def advance_now(ctx: Context, tournament_id: str) -> None:
    """So that a request's answer shows what follows from it. If this fails, the job does it."""
    with suppress(Outage, PoolBusy, ProcessFailed):
        advance(ctx, tournament_id)


def advance(ctx: Context, tournament_id: str) -> None:
    """Call it outside a write."""
    while (tournament := queries.by_id(ctx.db, tournament_id)) and _take_step(ctx, tournament):
        pass


def end(ctx: Context, tournament: Tournament, status: str) -> None:
    """Hold its lock. `advance` aborts the games that still run, and stores the standings."""
    queries.change(ctx.db, tournament.id, status=status)
    queries.forget_removals(ctx.db, tournament.id)
    news.tell(ctx, news.audience_of(ctx, tournament), tournament, status)


def end_process() -> None:
    loop.call(_pool.close)


def _take_step(ctx: Context, tournament: Tournament) -> bool:
    """False if there is nothing to do but to wait."""
    latest = queries.pairings_of(ctx.db, tournament.id, tournament.round, tournament.round + 1)
    running = [each for each in latest if each.is_open and each.game_id]
    if tournament.status != "active":
        for each in running:
            ctx.write_step(partial(_call_off, str(each.game_id)))
        if tournament.round and not queries.final_places(ctx.db, tournament.id):
            results.make_final(ctx, tournament)
        return False
    if any(each.round > tournament.round for each in latest):
        ctx.write_step(partial(_seat_some, tournament.id))
        return True
    entrants = queries.entrants_of(ctx.db, tournament.id)
    if forfeited := [each for each in running if any(entrant.withdrawn for entrant in _both(each, entrants))]:
        ctx.write_step(partial(_forfeit, tournament.id, str(forfeited[0].game_id), _both(forfeited[0], entrants)))
    elif running:
        return False
    elif tournament.round == tournament.rounds or scoring.is_unattended(latest):
        ctx.write_step(partial(_store_round, tournament, entrants, []))
    elif absent := [number for number in scoring.absentees(latest) if not entrants[number].withdrawn]:
        ctx.write_step(partial(_withdraw_absentees, tournament.id, absent))
    else:
        ctx.write_step(partial(_store_round, tournament, entrants, _next_round(ctx, tournament, entrants)))
    return True


def _withdraw_absentees(tournament_id: str, numbers: Sequence[int], ctx: Context) -> None:
    tournament = queries.lock(ctx.db, tournament_id)
    if tournament and tournament.status == "active":
        entrants = queries.entrants_of(ctx.db, tournament_id)
        absent = [str(entrants[number].account) for number in numbers if not entrants[number].withdrawn]
        for account in absent:
            queries.change_entrant(ctx.db, tournament_id, account, withdrawn=True)
        feed.post(ctx, news.news_for(absent, tournament, "withdrawn", absent=True), ctx.now())


def _both(pair: Pairing, entrants: dict[int, Entrant]) -> tuple[Entrant, Entrant]:
    assert pair.second is not None
    return entrants[pair.first], entrants[pair.second]


def _next_round(ctx: Context, tournament: Tournament, entrants: dict[int, Entrant]) -> list[Pairing]:
    """Outside any write, and a Swiss in another process."""
    field = pairing.Field(
        sorted(entrants, key=lambda number: codes.digest(f"{tournament.id}|{number}")),
        results.withdrawn_among(entrants),
        queries.pairings_of(ctx.db, tournament.id, 1, tournament.round),
        () if tournament.club_id else queries.blocks_among(ctx.db, tournament.id),
        tournament.rounds or 0,
    )
    if tournament.system == SWISS:
        return loop.call(_pool.run, _lane_of(tournament), pairing.swiss, field)
    return pairing.round_robin(field)


def _store_round(was: Tournament, entrants: dict[int, Entrant], paired: Sequence[Pairing], ctx: Context) -> None:
    """Unless another process came first, or somebody withdrew meanwhile."""
    tournament = queries.lock(ctx.db, was.id)
    if (
        tournament is None
        or (tournament.status, tournament.round, tournament.rounds) != (was.status, was.round, was.rounds)
        or queries.pairings_of(ctx.db, was.id, was.round + 1, was.round + 1)
        or queries.entrants_of(ctx.db, was.id) != entrants
    ):
        return
    if paired:
        queries.add_pairings(ctx.db, was.id, paired)
    else:
        end(ctx, tournament, "finished")


def _seat_some(tournament_id: str, ctx: Context) -> None:
    """The round is shown once all its games are made."""
    tournament = queries.lock(ctx.db, tournament_id)
    if not (tournament and tournament.status == "active"):
        return
    coming = queries.pairings_of(ctx.db, tournament.id, tournament.round + 1, tournament.round + 1)
    if some := [each for each in coming if each.is_open and not each.game_id][:_GAMES_AT_ONCE]:
        numbers = [number for each in some for number in (each.first, each.second) if number is not None]
        entrants = queries.entrants_of(ctx.db, tournament.id, numbers)
        accounts.lock(ctx.db, *(one.account for each in some for one in _both(each, entrants) if one.account))
        seated = [_seat(ctx, tournament, each, *_both(each, entrants)) for each in some]
        queries.save_pairings(ctx.db, tournament.id, seated)
    elif coming:
        entrants = queries.entrants_of(ctx.db, tournament.id)
        _open_round(ctx, tournament._replace(round=tournament.round + 1), coming, entrants)


def _seat(ctx: Context, tournament: Tournament, pair: Pairing, first: Entrant, second: Entrant) -> Pairing:
    if first.withdrawn or second.withdrawn:
        return pair.decided(_forfeit_between(first, second))
    if not tournament.club_id and blocks.pairs_among(ctx.db, [str(first.account), str(second.account)]):
        return pair.decided(Result(FORFEIT))
    occupants = [(Seat("human"), Person(each.account, each.name, is_bot=bool(each.bot))) for each in (first, second)]
    change = seating.create(
        codes.new_id(),
        setup_of(tournament),
        occupants,
        secret=codes.new_game_secret(),
        invite=None,
        creator=None,
        now=(now := ctx.now()),
        tournament=(tournament.id, pair.round),
    )
    change = change._replace(game=change.game._replace(job_lane=_lane_of(tournament)))
    return pair._replace(game_id=changes.save(ctx, None, change, now).game.id)


def _lane_of(tournament: Tournament) -> str:
    """The same for all of an organiser's tournaments. It is a hash, as it outlasts the organiser's account."""
    return codes.digest(tournament.organiser_id or tournament.id)[:16]


def _forfeit_between(first: Entrant, second: Entrant) -> Result:
    return Result(FORFEIT, (LOSS if first.withdrawn else WIN, LOSS if second.withdrawn else WIN))


def _open_round(ctx: Context, tournament: Tournament, paired: Sequence[Pairing], entrants: dict[int, Entrant]) -> None:
    queries.change(ctx.db, tournament.id, round=tournament.round)
    audience = news.audience_of(ctx, tournament)
    unseated = (number for each in paired if not each.game_id for number in (each.first, each.second))
    resting = audience & {entrants[number].account for number in unseated if number is not None}
    all_news = news.news_for(audience - resting, tournament, "round", round=tournament.round)
    feed.post(ctx, all_news + news.news_for(resting, tournament, "rest", round=tournament.round), ctx.now())


def _forfeit(tournament_id: str, game_id: str, both: Sequence[Entrant], ctx: Context) -> None:
    """A rated game is not resigned for an entrant who was removed, or an organiser could take their rating."""
    game, removed = games.existing(ctx.db, game_id), queries.removed(ctx.db, tournament_id)
    if game.match.setup.rated and not game.match.is_over and any(entrant.account in removed for entrant in both):
        first, second = (person.present or None for person in game.people)
        results.impose(ctx, game, _forfeit_between(*both)._replace(present=(first, second)))
        return
    for entrant in both:
        if entrant.withdrawn and entrant.account and not game.match.is_over:
            game = of_account.withdraw_from(ctx, game, entrant.account)


def _call_off(game_id: str, ctx: Context) -> None:
    game, now = games.existing(ctx.db, game_id), ctx.now()
    if not game.match.is_over:
        changes.save(ctx, game, playing.abort(game, "cancelled", now), now)


ADVANCE = JobKind("tournament", lambda ctx, job: advance(ctx, job.lane), slots=lambda _: 4, one_per_lane=True)
