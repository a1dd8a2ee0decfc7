"""An account's vacation stops its clock in all its slow games."""

from functools import partial

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import ProblemType, check_time_ahead
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.accounts import access as account_access
from mucki.features.accounts import queries as accounts
from mucki.features.clocks import queries
from mucki.features.feed import service as feed
from mucki.features.games import access, changes, news
from mucki.features.games import queries as game_queries
from mucki.jsontext import Json
from mucki.match import timing
from mucki.match.model import UNFINISHED, Change, Game
from mucki.match.times import rfc3339
from mucki.words import Words

# An account may have a thousand games, and on SQLite every other write waits for this one.
_GAMES_AT_ONCE = 4

NO_VACATION_LEFT = ProblemType(409, "no_vacation_left", Words("No game has any vacation left"))


def start(ctx: Context, account: str, until: int | None) -> Json:
    """Like `end`, call it outside a write."""
    now = ctx.now()
    check_time_ahead("until", until, now, timing.VACATION)
    games = [game for game in _slow_games(ctx, account) if game.is_racing(account)]
    if games and not any(
        _end_in(timing.with_vacation(game, account, now + timing.VACATION, now), account) for game in games
    ):
        raise NO_VACATION_LEFT(
            Words("Each of your slow games has used its 14 days, so their clocks run on. Keep moving.")
        )
    until = ctx.write(partial(_set_away, account=account, away=True, until=until))
    ends = {game.id: _end_in(game, account) for game in _bring_games_in_line(ctx, account)}
    shown = {game_id: end and rfc3339(end) for game_id, end in ends.items()}
    return {"until": until and rfc3339(until), "games": [game_id for game_id in ends if ends[game_id]], "ends": shown}


def end(ctx: Context, account: str) -> Json:
    ctx.write(partial(_set_away, account=account, away=False))
    game_ids = [game.id for game in _bring_games_in_line(ctx, account)]
    return {"until": None, "games": game_ids, "ends": dict.fromkeys(game_ids)}


def follow_up(ctx: Context, job: Job) -> int | None:
    """Finishes what a crash has cut short, and comes again whenever a seat's or the account's days run out."""
    account, began = job.subject, ctx.now()
    games = _bring_games_in_line(ctx, account)

    def write(ctx: Context) -> int | None:
        accounts.lock(ctx.db, account)
        until = queries.away_until(ctx.db, account, 0)
        if until and until > began:  # A game that starts later has all its days, and so ends with the account's.
            return min([until, *(_end_in(game, account) or until for game in games)])
        if until:
            queries.set_away_until(ctx.db, account, None)
            feed.post(ctx, [feed.about_itself(account, "vacation_ended")], ctx.now())
        return None

    return ctx.write(write)


def forget(ctx: Context, account: str) -> None:
    queries.set_away_until(ctx.db, account, None)
    queue.cancel(ctx.db, VACATION.name, account)


def with_those_running(ctx: Context, game: Game, now: int) -> Game:
    """For a game that starts while some of its players are away."""
    for account in game.members if timing.has_vacations(game) else ():
        if until := queries.away_until(ctx.db, account, now):
            game = timing.with_vacation(game, account, until, now)
    return game


def describe_account(ctx: Context, caller: Caller) -> Json:
    until = queries.away_until(ctx.db, caller.id, ctx.now())
    return {"vacation_until": until and rfc3339(until)}


def _set_away(ctx: Context, account: str, *, away: bool, until: int | None = None) -> int | None:
    account_access.lock(ctx, account)
    now = ctx.now()
    # Starting again without an end does not lengthen a vacation that is running.
    until = (until or queries.away_until(ctx.db, account, now) or now + timing.VACATION) if away else None
    queries.set_away_until(ctx.db, account, until)
    queue.schedule(ctx, VACATION.name, account, account, now)
    return until


def _bring_games_in_line(ctx: Context, account: str) -> list[Game]:
    """With the account's vacation as it is now. Gives the slow games in which the account races."""

    def write(game_ids: list[str], ctx: Context) -> list[Game]:
        locked = [access.existing(ctx.db, game_id) for game_id in game_ids]
        accounts.lock(ctx.db, account, *(insider for game in locked for insider in game.insiders))
        now = ctx.now()
        until = queries.away_until(ctx.db, account, now) or now
        racing = [game for game in locked if game.is_racing(account)]
        return [_save(ctx, game, timing.with_vacation(game, account, until, now), now) for game in racing]

    game_ids, games = [game.id for game in _slow_games(ctx, account)], []
    for first in range(0, len(game_ids), _GAMES_AT_ONCE):
        games += ctx.write_step(partial(write, game_ids[first : first + _GAMES_AT_ONCE]))
    return games


def _slow_games(ctx: Context, account: str) -> list[Game]:
    """In the order of their locks. Those that wait are among them, as one may be starting just now."""
    games = game_queries.load_many(ctx.db, game_queries.ids_of(ctx.db, account, UNFINISHED))
    return sorted(filter(timing.has_vacations, games), key=lambda game: (game.created_at, game.id))


def _save(ctx: Context, game: Game, changed: Game, now: int) -> Game:
    if changed.people != game.people:
        changes.save(ctx, game, Change(changed, []), now)
    for seat, (was, person) in enumerate(zip(game.people, changed.people, strict=True)):
        if (until := person.vacation_until) != was.vacation_until:
            cause = "started" if until else "returned" if timing.has_vacation_left(person) else "ran_out"
            times = {"until": until and rfc3339(until), "deadline": news.deadline_of(changed)}
            news.tell_table(ctx, changed, "vacation", now, seat=seat, cause=cause, **times)
    return changed


def _end_in(game: Game, account: str) -> int | None:
    """The same for all its seats, as they have always been away together."""
    return game.people[game.seats_of(account)[0]].vacation_until


VACATION = JobKind("vacation", follow_up, slots=lambda _: 1)
