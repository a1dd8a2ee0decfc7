"""Clocks, vacations and pauses.

A vacation or a pause is added to the deadline in advance and what is unused is taken off again, so the deadline is
always the moment of the time-out. Where the two overlap, the clock stands still until the later one ends.

A tournament's pause has no end that could be added. So it takes the deadline away, and keeps the time that was left.
In a tournament with `seconds_to_show_up`, the clock first measures that time, until both players have opened the game.
"""

from collections.abc import Sequence

from mucki import engine
from mucki.match import log, playing
from mucki.match.model import Change, Clock, Game, Person, Setup
from mucki.match.times import DAY, MINUTE, SECOND, rfc3339

VACATION = 14 * DAY
# A seat sets out a moment after its account, and so has a moment left at the end.
_SHORTEST_VACATION = MINUTE
MISSED_TURNS_TO_DESERT = 3
RATED_CLOCK = Clock(3 * DAY // SECOND, "resign")
# An outage is made up for if it took more than one such part of the turn's time.
PARTS_OF_A_TURN = 10
# A shorter break cannot be told from a busy moment.
SHORTEST_OUTAGE = 2 * SECOND
_SHORTEST_TURN_TO_WARN = 10 * MINUTE


def with_clock_if_rated(setup: Setup) -> Setup:
    """Gives a rated game the default clock if it has none. Otherwise a player who is losing could stop moving."""
    return setup._replace(clock=RATED_CLOCK) if setup.rated and not setup.clock else setup


def time_per_turn(game: Game) -> int:
    clock = game.match.setup.clock
    return clock.seconds_per_turn * SECOND if clock else 0


def _time_allowed(game: Game) -> int:
    """The whole time on the clock that is running: for showing up, or for a turn."""
    return (game.seconds_to_show_up or 0) * SECOND if game.seats_due_to_show_up else time_per_turn(game)


def has_vacations(game: Game) -> bool:
    return time_per_turn(game) >= DAY


def with_fresh_deadline(game: Game, now: int) -> Game:
    """The person on turn gets a whole turn's time. Bots have no clock."""
    if game.time_left is not None:
        return game._replace(time_left=_time_allowed(game) if game.is_held else None)
    if game.match.seat_on_turn is None or not time_per_turn(game) or game.match.bot_on_turn:
        return game if game.deadline is None else game._replace(deadline=None, clock_since=None)
    return game._replace(deadline=max(now, _stopped_until(game)) + _time_allowed(game), clock_since=now)


def after_change(before: Game | None, game: Game, now: int) -> Game:
    """Starts the clock afresh when a turn begins, or when the last player shows up. Until then, it runs on."""
    if before is None or not (due := before.seats_due_to_show_up):
        return game if game.match.stint == (before and before.match.stint) else with_fresh_deadline(game, now)
    if not game.seats_due_to_show_up:
        return with_fresh_deadline(game, now)
    # A player who has shown up no longer stops the clock by their vacation.
    return game if game.seats_due_to_show_up == due else _with_same_time_left(before, game, now)


def held(game: Game, now: int) -> Game:
    """Stops the clock for a tournament's pause. A time-out that is overdue, as after an outage, is owed a new turn."""
    left = game.deadline - max(now, _stopped_until(game)) if game.deadline else 0
    return game._replace(deadline=None, clock_since=None, time_left=left if left > 0 else _time_allowed(game))


def released(game: Game, now: int) -> Game:
    """Lets a clock that was `held` run on."""
    assert game.time_left is not None
    running = with_fresh_deadline(game._replace(time_left=None), now)
    return running._replace(deadline=running.deadline and running.deadline - _time_allowed(game) + game.time_left)


def clock_runs_since(game: Game) -> int:
    """Of a game with a deadline. It lies ahead while the clock stands still, when an outage takes nothing away."""
    assert game.deadline is not None
    since = game.clock_since or game.deadline - _time_allowed(game)
    return max(since, _stopped_until(game))


def began_in_the_future(game: Game, now: int) -> bool:
    """Whether the system clock has gone back to before the turn began."""
    return (game.clock_since or 0) > now + SHORTEST_OUTAGE


def after_outages(game: Game, outages: Sequence[tuple[int, int]], now: int) -> Game:
    """Gives back the time that they took from the turn, if it adds up. One across the deadline starts the turn anew.

    `outages` are the beginnings and ends, in order, of those that ended after `clock_runs_since`.
    """
    assert game.deadline is not None
    since = clock_runs_since(game)
    in_turn = [(max(began, since), ended) for began, ended in outages if began <= game.deadline]
    if any(ended > game.deadline for _, ended in in_turn):
        return with_fresh_deadline(game, now)
    lost = sum(ended - began for began, ended in in_turn if ended - began > SHORTEST_OUTAGE)
    if lost * PARTS_OF_A_TURN <= _time_allowed(game):
        return game
    return game._replace(deadline=game.deadline + lost, clock_since=in_turn[-1][1])


def warning_time(game: Game) -> int | None:
    """When a quarter of the turn's time is left, or a day if that is less."""
    if game.deadline is None or game.seats_due_to_show_up or time_per_turn(game) < _SHORTEST_TURN_TO_WARN:
        return None
    return game.deadline - min(time_per_turn(game) // 4, DAY)


def with_vacation(game: Game, account: str, until: int, now: int) -> Game:
    """The account's seats are away until then, or as long as their days last. A time that has come ends a vacation."""
    people = list(game.people)
    for seat in game.seats_of(account):
        person = people[seat]
        ahead = _vacation_ahead(person, now)
        used = person.vacation_used - ahead
        left = VACATION - used if ahead or VACATION - used >= _SHORTEST_VACATION else 0
        wanted = max(0, min(until - now, left))
        people[seat] = person._replace(vacation_used=used + wanted, vacation_until=now + wanted if wanted else None)
    return _with_same_time_left(game, game._replace(people=tuple(people)), now)


def has_vacation_left(person: Person) -> bool:
    return VACATION - person.vacation_used >= _SHORTEST_VACATION


def with_pause(game: Game, until: int | None, now: int) -> Game:
    """Stops the clock until then. With None it runs again, and the wait for an abandoned game starts afresh."""
    paused = game._replace(paused_until=until, idle_since=game.idle_since if until else now)
    return _with_same_time_left(game, paused, now)


def _with_same_time_left(before: Game, game: Game, now: int) -> Game:
    """Moves the deadline by as much as the time has changed for which the clock stands still."""
    if before.deadline is None:
        return game
    shift = max(now, _stopped_until(game)) - max(now, _stopped_until(before))
    if shift > 0 and before.deadline <= now:  # The time-out is overdue, as after an outage, which is owed a new turn.
        return with_fresh_deadline(game, now)
    # The time for which the clock stood still stays out of `clock_runs_since`, also once the vacation or pause is gone.
    return game._replace(deadline=before.deadline + shift, clock_since=min(clock_runs_since(before), now))


def _stopped_until(game: Game) -> int:
    """When the pause is over, and the vacation of each seat that the clock runs for. 0 without either."""
    seats = game.seats_due_to_show_up or [game.match.position.seat]
    return max(game.paused_until or 0, *(game.people[seat].vacation_until or 0 for seat in seats))


def time_out(game: Game, now: int) -> Change:
    if absent := game.seats_due_to_show_up:
        return _no_show(game, absent[0], now)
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


def _no_show(game: Game, seat: int, now: int) -> Change:
    """The seat resigns. That aborts the game, as the absent player has not chosen a start."""
    action = engine.Action("resign", seat=seat)
    match, resignation = log.acted(game.match, rfc3339(now), action, None, automatic=True)
    change = playing.abort(game._replace(match=match), "no_show", now)
    return Change(change.game, [resignation, *change.events])


def _vacation_ahead(person: Person, now: int) -> int:
    return max(0, (person.vacation_until or 0) - now)
