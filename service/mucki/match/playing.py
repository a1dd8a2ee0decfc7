"""Who may act, and what a batch of actions does to a game."""

from collections.abc import Sequence

from mucki import engine
from mucki.match import chance, log
from mucki.match.model import Change, Game, Match, without_ages
from mucki.match.refusal import Refused
from mucki.match.times import DAY, from_rfc3339, rfc3339
from mucki.words import Moment, Words

ABANDONED_AFTER = 14 * DAY


def check_seats(seats: Sequence[int], actions: Sequence[engine.Action]) -> None:
    for action in actions:
        if action.seat is not None and action.seat not in seats:
            raise Refused(
                "not_a_player",
                Words("Seat {seat} is not yours. Name one of yours: {seats}.").format(
                    seat=action.seat, seats=list(seats)
                ),
            )


def check_version(match: Match, version: int | None) -> None:
    if version is not None and version != match.version:
        advice = Words("The game is at version {now}, not {version}. Read it again and choose anew.")
        raise Refused("stale_version", advice.format(now=match.version, version=version), version=match.version)


def check_active(match: Match) -> None:
    if match.status == "waiting":
        raise Refused("game_not_active", Words("The game has not started. Wait until every seat is taken."))
    if match.is_over:
        raise Refused("game_not_active", Words("The game is over. Create a new one to play on."))


def check_turn(match: Match, seats: Sequence[int], *, automatic: bool = False) -> None:
    if match.stand_in and not automatic:
        raise Refused("not_your_turn", Words("Time ran out, and a bot plays this turn. Wait until it is your turn."))
    if match.seat_on_turn not in seats:
        raise Refused(
            "not_your_turn",
            Words("Seat {seat} is on turn. Wait until it is your turn.").format(seat=match.seat_on_turn),
        )


def play(
    game: Game,
    seats: Sequence[int],
    actions: Sequence[engine.Action],
    version: int | None,
    now: int,
    *,
    automatic: bool = False,
    auto_roll: bool = False,
) -> Change:
    """All of the actions or none, by whoever holds `seats`. A roll or draw must be the last of them."""
    match = game.match
    check_version(match, version)
    check_active(match)
    if any(action.type != "resign" for action in actions):
        check_turn(match, seats, automatic=automatic)

    time, turn, events = rfc3339(now), match.turn_key, []
    for index, action in enumerate(actions):
        try:
            if match.turn_key != turn:
                raise engine.refusal("turn_over")
            if action.type == "resign" and action.seat is None:
                action = action._replace(seat=_only_seat(match, seats))
            outcome = chance.outcome(game.secret, match, action)
            match, event = log.acted(match, time, action, outcome, automatic=automatic, auto_roll=auto_roll)
        except engine.IllegalAction as refusal:
            raise Refused("illegal_action", refusal.words, reason=refusal.reason, index=index) from None
        events.append(event)
    if match.is_over:
        match, event = log.ended(match, time, match.abort_reason)
        events.append(event)
    is_still_idle = match.turn_key == turn and all(action.type == "resign" for action in actions)
    game = game._replace(match=match, idle_since=_idle_since(game) if is_still_idle else None)
    return Change(game if automatic or auto_roll else with_present(game, seats), events)


def with_present(game: Game, seats: Sequence[int]) -> Game:
    """Marks the seats as present, if it is a tournament's game."""
    if not game.tournament:
        return game
    people = (person._replace(present=True) if seat in seats else person for seat, person in enumerate(game.people))
    return game._replace(people=tuple(people))


def abort(game: Game, cause: str, now: int) -> Change:
    match, event = log.ended(game.match, rfc3339(now), cause)
    return Change(game._replace(match=match, people=without_ages(game.people)), [event])


def abort_abandoned(game: Game, account: str, now: int) -> Change:
    """In a rated game, the absent player resigns instead. Only an earlier release made those without a clock."""
    check_active(game.match)
    if refusal := _against_aborting(game, account, now):
        raise refusal
    if game.match.setup.rated:
        return play(game, [game.match.position.seat], [engine.RESIGN], None, now, automatic=True)
    return abort(game, "abandoned", now)


def can_abort(game: Game, account: str | None, now: int) -> bool:
    # Every answer asks this, and nearly always the first test settles it.
    is_stale = _idle_since(game) <= now - ABANDONED_AFTER
    return is_stale and game.match.status == "active" and not _against_aborting(game, account, now)


def _idle_since(game: Game) -> int:
    """The time in a pause does not count."""
    return max(game.idle_since or from_rfc3339(game.match.updated_at), game.paused_until or 0)


def _against_aborting(game: Game, account: str | None, now: int) -> Refused | None:
    match, seats = game.match, game.seats_of(account)
    if not seats or account not in game.audience:
        return dropped_out()
    if match.setup.clock:
        return Refused("not_abandoned", Words("This game has a clock. Wait for its deadline instead."))
    if match.seat_on_turn in seats:
        return Refused("not_abandoned", Words("The game is waiting for you. Move, or resign."))
    if (abandoned_at := _idle_since(game) + ABANDONED_AFTER) > now:
        advice = Words("A game is abandoned after 14 days without a move or a pause. Wait until {time}.")
        return Refused("not_abandoned", advice.format(time=Moment(rfc3339(abandoned_at))))
    return None


def check_still_in(game: Game, account: str) -> None:
    if account not in game.audience and not game.match.is_over:
        raise dropped_out()


def dropped_out() -> Refused:
    return Refused("not_a_player", Words("You have resigned from this game. Leave it to those who play on."))


def _only_seat(match: Match, seats: Sequence[int]) -> int:
    racing = [seat for seat in seats if seat in match.position.racing] or seats[:1]
    if len(racing) > 1:
        raise Refused(
            "seat_not_named", Words("You have the seats {seats}. Name the one that resigns.").format(seats=list(racing))
        )
    return racing[0]
