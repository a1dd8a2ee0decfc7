"""An analysis is made when it is first asked for, a few turns at a time, so that a long game holds up no other."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.process_pool import ProcessPool
from mucki.coach import analysis
from mucki.features.analysis import coach_process, queries
from mucki.features.analysis.queries import Progress
from mucki.features.games import access, history
from mucki.features.games.queries import load
from mucki.jsontext import Json
from mucki.match import taking_back, views
from mucki.match.model import Game

# The coach gives way to every request and every bot. As it may then get little of a core, it gets long to answer.
_pool = ProcessPool(1, niceness=19, time_factor=30)
# About a second of a core.
_WORK_A_PART, _MOST_TURNS_A_PART = 20_000, 50
# All who ask without a token queue as one.
_WATCHERS = "watchers"


def stored(ctx: Context, game: Game) -> Json | None:
    """None until it is whole."""
    until_version, model = queries.progress(ctx.db, game.id)
    if until_version < game.match.version:
        return None
    reached, turns = queries.turns(ctx.db, game.id)
    # An account may have been deleted between the two reads.
    return analysis.document(model, turns, len(game.match.seats)) if reached == until_version else None


def is_under_way(ctx: Context, game: Game) -> bool:
    return queue.is_scheduled(ctx.db, ANALYSE.name, game.id)


def begin(ctx: Context, game_id: str, account: str | None) -> None:
    if not is_under_way(ctx, access.existing(ctx.db, game_id)):
        queue.cancel(ctx.db, ANALYSE.name, game_id)  # One that failed too often is begun anew.
        queue.schedule(ctx, ANALYSE.name, game_id, account or _WATCHERS, ctx.now())


def share_done(ctx: Context, game: Game) -> float:
    return round(queries.progress(ctx.db, game.id).until_version / game.match.version, 2)


def analyse_part(ctx: Context, job: Job) -> int | None:
    if not (game := load(ctx.db, job.subject)):
        return None
    before, last, turns_in_all = queries.progress(ctx.db, game.id), game.match.version, game.match.turn_count
    if before.until_version == last:
        return None
    match = history.match_at(ctx.db, game, before.until_version) if before.until_version else None
    count = min(_MOST_TURNS_A_PART, int(_WORK_A_PART / analysis.work_a_turn(turns_in_all)))
    events = taking_back.standing(game.match, history.between(ctx.db, game.id, before.until_version, last))
    turns = list(islice(views.turns_view(events), count))
    model, entries = _pool.run(game.id, coach_process.analyse_part, match, turns, turns_in_all)
    reached = Progress(turns[-1]["events"][-1]["seq"], model)
    return None if ctx.write(partial(_store, game.id, before, reached, entries)) == last else ctx.now()


def _store(game_id: str, before: Progress, reached: Progress, entries: list[Json], ctx: Context) -> int:
    """Gives the version up to which the game is analysed."""
    access.existing(ctx.db, game_id)
    if before.model not in ("", reached.model):  # The server was upgraded half-way.
        queries.remove(ctx.db, game_id)
    elif queries.progress(ctx.db, game_id) == before:
        queries.add(ctx.db, game_id, reached, entries)
    return queries.progress(ctx.db, game_id).until_version


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def analyses() -> Iterator[Json]:
        for game_id in queries.games_of(ctx.db, caller.id):
            if (game := load(ctx.db, game_id)) and (whole := stored(ctx, game)):
                yield {"game": game_id, **whole, "turns": (turn for turn in whole["turns"])}

    return {"analyses": analyses()}


def cancel_those_of(ctx: Context, account: str) -> None:
    queue.cancel_lane(ctx.db, ANALYSE.name, account)


def end_process() -> None:
    loop.call(_pool.close)


ANALYSE = JobKind("analysis", analyse_part, slots=lambda settings: 1)
