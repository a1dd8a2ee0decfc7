"""Clocks and vacations.

A vacation is added to the deadline in advance and what is unused is taken off again, so the deadline is always the
moment of the time-out, and nothing has to happen when a vacation runs out.
"""

from mucki import engine
from mucki.match import log, playing
from mucki.match.model import Change, Game, Person
from mucki.match.times import DAY, MINUTE, SECOND, rfc3339

VACATION = 14 * DAY
MISSED_TURNS_TO_DESERT = 3
_SHORTEST_TURN_TO_WARN = 10 * MINUTE


def time_per_turn(game: Game) -> int:
    clock = game.match.setup.clock
    return clock.seconds_per_turn * SECOND if clock else 0


def has_vacations(game: Game) -> bool:
    return time_per_turn(game) >= DAY


def with_fresh_deadline(game: Game, now: int) -> Game:
    """The person on turn gets a whole turn's time. Bots have no clock."""
    seat = game.match.seat_on_turn
    if seat is None or not time_per_turn(game) or game.match.bot_on_turn:
        return game if game.deadline is None else game._replace(deadline=None)
    return game._replace(deadline=now + _vacation_ahead(game.people[seat], now) + time_per_turn(game))


def warning_time(game: Game) -> int | None:
    """When a quarter of the turn's time is left, or a day if that is less."""
    if game.deadline is None or time_per_turn(game) < _SHORTEST_TURN_TO_WARN:
        return None
    return game.deadline - min(time_per_turn(game) // 4, DAY)


def with_vacation(game: Game, account: str, until: int, now: int) -> Game:
    """The account's seats are away until then, or as long as their days last. A time that has come ends a vacation."""
    people, deadline = list(game.people), game.deadline
    for seat in game.seats_of(account):
        person = people[seat]
        ahead = _vacation_ahead(person, now)
        used = person.vacation_used - ahead
        wanted = max(0, min(until - now, VACATION - used))
        people[seat] = person._replace(vacation_used=used + wanted, vacation_until=now + wanted if wanted else None)
        if deadline is not None and seat == game.match.seat_on_turn:
            deadline += wanted - ahead
    return game._replace(people=tuple(people), deadline=deadline)


def time_out(game: Game, now: int) -> Change:
    match, timeout = log.timed_out(game.match, rfc3339(now))
    game, state = game._replace(match=match), match.position
    if timeout["outcome"] == "resign":
        change = playing.play(game, [state.seat], [engine.RESIGN], None, now, automatic=True)
    elif all(
        seat.missed >= MISSED_TURNS_TO_DESERT
        for number, seat in enumerate(match.seats)
        if seat.kind == "human" and number in state.racing
    ):
        change = playing.abort(game, "deserted", now)
    else:
        change = Change(game, [])
    return Change(change.game, [timeout, *change.events])


def _vacation_ahead(person: Person, now: int) -> int:
    return max(0, (person.vacation_until or 0) - now)
