"""An account's vacation stops its clock in all its slow games."""

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.features.clocks import queries
from mucki.features.games import changes, news, of_account
from mucki.jsontext import Json
from mucki.match import timing
from mucki.match.model import Change, Game
from mucki.match.times import rfc3339


def set_vacation(ctx: Context, account: str, *, away: bool) -> Json:
    games, now = of_account.lock_with_games(ctx, account), ctx.now()
    # Starting again does not lengthen a vacation that is running.
    until = (queries.away_until(ctx.db, account, now) or now + timing.VACATION) if away else None
    queries.set_away_until(ctx.db, account, until)
    affected = [game for game in games if game.match.status == "active" and timing.has_vacations(game)]
    affected = [game for game in affected if game.seats_of(account)]
    for game in affected:
        changed = timing.with_vacation(game, account, until or now, now)
        changes.save(ctx, game, Change(changed, []), now)
        for seat in game.seats_of(account):
            if (back := changed.people[seat].vacation_until) != game.people[seat].vacation_until:
                times = {"until": back and rfc3339(back), "deadline": changed.deadline and rfc3339(changed.deadline)}
                news.tell_members(ctx, changed, "vacation", now, seat=seat, **times)
    return {"until": until and rfc3339(until), "games": [game.id for game in affected]}


def with_those_running(ctx: Context, game: Game, now: int) -> Game:
    """For a game that starts while some of its players are away."""
    for account in game.members if timing.has_vacations(game) else ():
        if until := queries.away_until(ctx.db, account, now):
            game = timing.with_vacation(game, account, until, now)
    return game


def describe_account(ctx: Context, caller: Caller) -> Json:
    until = queries.away_until(ctx.db, caller.id, ctx.now())
    return {"vacation_until": until and rfc3339(until)}
