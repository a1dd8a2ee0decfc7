"""An account's vacation stops its clock in all its slow games."""

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import ProblemType
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.accounts import queries as accounts
from mucki.features.clocks import queries
from mucki.features.feed import service as feed
from mucki.features.games import changes, news, of_account
from mucki.jsontext import Json
from mucki.match import timing
from mucki.match.model import Change, Game
from mucki.match.times import rfc3339

NO_VACATION_LEFT = ProblemType(409, "no_vacation_left", "No game has any vacation left")


def start(ctx: Context, account: str) -> Json:
    games, now = _slow_games(ctx, account), ctx.now()
    # Starting again does not lengthen a vacation that is running.
    until = queries.away_until(ctx.db, account, now) or now + timing.VACATION
    games = [_save(ctx, game, timing.with_vacation(game, account, until, now), now) for game in games]
    ends = {game.id: max(_ends(game, account), default=None) for game in games}
    if games and not any(ends.values()):
        raise NO_VACATION_LEFT("Each of your slow games has used its 14 days, so their clocks run on. Keep moving.")
    queries.set_away_until(ctx.db, account, until)
    queue.schedule(ctx, VACATION_END.name, account, account, _first_end(games, account, until))
    shown = {game_id: end and rfc3339(end) for game_id, end in ends.items()}
    return {"until": rfc3339(until), "games": [game_id for game_id, end in ends.items() if end], "ends": shown}


def end(ctx: Context, account: str) -> Json:
    games, now = _slow_games(ctx, account), ctx.now()
    for game in games:
        _save(ctx, game, timing.with_vacation(game, account, now, now), now)
    forget(ctx, account)
    return {"until": None, "games": [game.id for game in games], "ends": dict.fromkeys(game.id for game in games)}


def run_out(ctx: Context, job: Job) -> int | None:
    """The deadlines have allowed for it all along, so there is only the telling to do."""
    account = job.subject

    def write(ctx: Context) -> int | None:
        if accounts.by_id(ctx.db, account) is None:
            return None
        games, now = _slow_games(ctx, account), ctx.now()
        games = [_save(ctx, game, timing.without_spent_vacations(game, account, now), now) for game in games]
        until = queries.away_until(ctx.db, account, 0)
        if until and until > now:
            return _first_end(games, account, until)
        if until:
            queries.set_away_until(ctx.db, account, None)
            feed.post(ctx, [feed.about_itself(account, "vacation_ended")], now)
        return None

    return ctx.write(write)


def forget(ctx: Context, account: str) -> None:
    queries.set_away_until(ctx.db, account, None)
    queue.cancel(ctx.db, VACATION_END.name, account)


def with_those_running(ctx: Context, game: Game, now: int) -> Game:
    """For a game that starts while some of its players are away."""
    for account in game.members if timing.has_vacations(game) else ():
        if until := queries.away_until(ctx.db, account, now):
            game = timing.with_vacation(game, account, until, now)
    return game


def describe_account(ctx: Context, caller: Caller) -> Json:
    until = queries.away_until(ctx.db, caller.id, ctx.now())
    return {"vacation_until": until and rfc3339(until)}


def _slow_games(ctx: Context, account: str) -> list[Game]:
    """Locked. Those with vacations in which the account still races."""
    return [
        game
        for game in of_account.lock_with_games(ctx, account)
        if game.match.status == "active"
        and timing.has_vacations(game)
        and any(seat in game.match.position.racing for seat in game.seats_of(account))
    ]


def _save(ctx: Context, game: Game, changed: Game, now: int) -> Game:
    if changed.people != game.people:
        changes.save(ctx, game, Change(changed, []), now)
    for seat, (was, person) in enumerate(zip(game.people, changed.people, strict=True)):
        if (until := person.vacation_until) != was.vacation_until:
            cause = "started" if until else "returned" if (was.vacation_until or 0) > now else "ran_out"
            times = {"until": until and rfc3339(until), "deadline": news.deadline_of(changed)}
            news.tell_table(ctx, changed, "vacation", now, seat=seat, cause=cause, **times)
    return changed


def _ends(game: Game, account: str) -> list[int]:
    return [until for seat in game.seats_of(account) if (until := game.people[seat].vacation_until)]


def _first_end(games: list[Game], account: str, until: int) -> int:
    """A game that starts later has all its days, and so ends with the account's own vacation."""
    return min([until, *(end for game in games for end in _ends(game, account))])


VACATION_END = JobKind("vacation_end", run_out, slots=lambda _: 1)
