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
from mucki.features.tournaments.queries import AUTO, Entrant, Tournament
from mucki.features.tournaments.scoring import FORFEIT, LOSS, SWISS, WIN, Pairing, Result
from mucki.match import codec, playing, seating, timing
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
    queries.change(ctx.db, tournament.id, status=status, paused=False)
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
    if running and queries.games_out_of_step(ctx.db, tournament, 1):
        while ctx.write_step(partial(_stop_or_restart_some_clocks, tournament.id)):
            pass
        return True
    if any(each.round > tournament.round for each in latest):
        return ctx.write_step(partial(_seat_some, tournament.id))
    entrants = queries.entrants_of(ctx.db, tournament.id)
    if forfeited := [each for each in running if any(entrant.withdrawn for entrant in _both(each, entrants))]:
        ctx.write_step(partial(_forfeit, tournament.id, str(forfeited[0].game_id), _both(forfeited[0], entrants)))
        return True
    return not running and _leave_round(ctx, tournament, entrants, latest)


def _leave_round(ctx: Context, tournament: Tournament, entrants: dict[int, Entrant], ended: list[Pairing]) -> bool:
    """The next step after a round's last game. False if that is to wait for the organiser."""
    # An empty round shows that the class has left. With manual rounds, the organiser is there to decide that.
    is_abandoned = scoring.is_unattended(ended) and tournament.advance == AUTO
    if tournament.round == tournament.rounds or is_abandoned:
        ctx.write_step(partial(_store_round, tournament, entrants, []))
    elif tournament.round_closed < tournament.round:
        ctx.write_step(partial(_close_round, tournament))
    elif tournament.paused or tournament.waits_for_organiser:
        return False
    else:
        ctx.write_step(partial(_store_round, tournament, entrants, _next_round(ctx, tournament, entrants)))
    return True


def _stop_or_restart_some_clocks(tournament_id: str, ctx: Context) -> bool:
    """Brings a few games in line with the tournament's pause. False if none was left."""
    if not (tournament := queries.lock(ctx.db, tournament_id)):
        return False
    game_ids = queries.games_out_of_step(ctx.db, tournament, _GAMES_AT_ONCE)
    for game in of_account.lock_with_players(ctx, game_ids):
        if not game.match.is_over:
            now = ctx.now()
            changed = timing.held(game, now) if tournament.paused else timing.released(game, now)
            changes.save(ctx, game, Change(changed, []), now)
    return bool(game_ids)


def _close_round(was: Tournament, ctx: Context) -> None:
    """Withdraws the round's absentees, and tells an organiser who has to begin the next round."""
    if queries.lock(ctx.db, was.id) != was:
        return
    queries.change(ctx.db, was.id, round_closed=was.round)
    ended = queries.pairings_of(ctx.db, was.id, was.round, was.round)
    absent = results.to_withdraw(queries.entrants_of(ctx.db, was.id), ended)
    for account in absent:
        queries.change_entrant(ctx.db, was.id, account, withdrawn=True)
    told = news.organiser_of(ctx, was) if was.waits_for_organiser else set()
    all_news = news.news_for(absent, was, "withdrawn", absent=True) + news.news_for(
        told, was, "round_over", round=was.round
    )
    feed.post(ctx, all_news, ctx.now())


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
        {number for number, entrant in entrants.items() if entrant.from_round == tournament.round + 1 > 1},
    )
    if tournament.system == SWISS:
        return loop.call(_pool.run, _lane_of(tournament), pairing.swiss, field)
    return pairing.round_robin(field)


def _store_round(was: Tournament, entrants: dict[int, Entrant], paired: Sequence[Pairing], ctx: Context) -> None:
    """Unless another process came first, or the tournament or its entrants have changed meanwhile."""
    tournament = queries.lock(ctx.db, was.id)
    if (
        tournament is None
        or tournament != was
        or queries.pairings_of(ctx.db, was.id, was.round + 1, was.round + 1)
        or queries.entrants_of(ctx.db, was.id) != entrants
    ):
        return
    if paired:
        queries.add_pairings(ctx.db, was.id, paired)
    else:
        end(ctx, tournament, "finished")


def _seat_some(tournament_id: str, ctx: Context) -> bool:
    """The round is shown once all its games are made. False if a pause holds that up."""
    tournament = queries.lock(ctx.db, tournament_id)
    if not (tournament and tournament.status == "active"):
        return True
    if tournament.paused:
        return False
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
    return True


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
    game = change.game._replace(job_lane=_lane_of(tournament), seconds_to_show_up=tournament.seconds_to_show_up)
    return pair._replace(game_id=changes.save(ctx, None, change._replace(game=game), now).game.id)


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
    leaver = next(seat for seat, entrant in enumerate(both) if entrant.withdrawn)
    game = game._replace(taken_out=leaver if both[leaver].account in removed else None)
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
