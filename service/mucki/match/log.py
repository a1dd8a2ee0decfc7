"""One function for each type of event: it gives the next match and the event. Play and replay both use these.

Events name seats, never names, accounts or ages, so deleting an account rewrites no log.
"""

from collections.abc import Sequence

from mucki import engine
from mucki.jsontext import Json
from mucki.match import taking_back
from mucki.match.codec import setup_to_json
from mucki.match.model import Event, Match, Seat, Setup, replaced

Logged = tuple[Match, Event]


def created(time: str, setup: Setup, commitment: str, seats: Sequence[Seat]) -> Logged:
    match = Match(setup, commitment, tuple(seat._replace(since=1) for seat in seats))
    described = [_seat_to_json(seat) for seat in seats]
    return _log(match, time, "created", {**setup_to_json(setup), "commitment": commitment, "seats": described})


def joined(match: Match, time: str, number: int, seat: Seat) -> Logged:
    seats = replaced(match.seats, number, seat._replace(since=match.version + 1))
    return _log(match._replace(seats=seats), time, "joined", {"seat": number, **_seat_to_json(seat)})


def left(match: Match, time: str, number: int) -> Logged:
    seats = replaced(match.seats, number, Seat(since=match.version + 1))
    return _log(match._replace(seats=seats), time, "left", {"seat": number})


def declined(match: Match, time: str, number: int) -> Logged:
    return _log(match, time, "declined", {"seat": number})


def started(match: Match, time: str, starter: int, tied: Sequence[int], salt: str) -> Logged:
    setup = match.setup
    if setup.origin:
        state = setup.origin.position
    else:
        state = engine.new_game(setup.board, len(match.seats), starter=starter, **setup.options._asdict())
    match = match._replace(status="active", salt=salt, state=state)
    return _log(match, time, "started", {"starter": state.starter, "tied": list(tied), "salt": salt})


def acted(
    match: Match,
    time: str,
    action: engine.Action,
    chance: engine.Chance,
    *,
    automatic: bool = False,
    auto_roll: bool = False,
) -> Logged:
    """`automatic` marks what the server did for a person: after a time-out, or on deleting their account.

    `auto_roll` marks a roll that the person has left to the server. Neither shows that the person has come back.
    """
    before = match.position
    after, turn_ended = engine.step(before, action, chance)
    seat = before.seat if action.seat is None else action.seat
    event = {
        "seq": match.version + 1,
        "time": time,
        "type": "action",
        "turn": before.turn,
        "seat": seat,
        "action": action.to_json(),
        "cost": engine.cost(before, action),
        "points_left": 0 if turn_ended else after.points,
        "turn_ended": turn_ended,
    }
    draws = match.draws
    if action.type == "roll":
        event["die"] = chance
    elif action.type == "draw":
        event["card"] = chance
        draws += 1
    elif action.type in ("rotate", "move_tunnel"):
        event["was"] = before.cards[action.at or action.from_ or ""].open
    elif (mole := before.players[seat].mole) and mole != after.players[seat].mole:
        event["from"] = mole
    seats = match.seats
    if automatic:
        event["automatic"] = True
    elif auto_roll:
        event["auto_roll"] = True
    elif seats[seat].missed:
        seats = replaced(seats, seat, seats[seat]._replace(missed=0))
    stand_in = match.stand_in and not turn_ended and after.seat == before.seat
    changed = match._replace(
        seats=seats,
        version=match.version + 1,
        updated_at=time,
        status=after.status,
        draws=draws,
        state=after,
        stand_in=stand_in,
        undo_seat=taking_back.undo_seat_after(match, event),
    )
    return changed, event


def timed_out(match: Match, time: str) -> Logged:
    state, clock = match.position, match.setup.clock
    if clock is None:
        raise ValueError("a game without a clock has no time-out")
    seat = match.seats[state.seat]
    seats = replaced(match.seats, state.seat, seat._replace(missed=seat.missed + 1))
    match = match._replace(seats=seats, stand_in=clock.on_timeout == "bot")
    return _log(match, time, "timeout", {"turn": state.turn, "seat": state.seat, "outcome": clock.on_timeout})


def taken_back(match: Match, time: str, earlier: Match) -> Logged:
    """Returns to the position of `earlier`. The count of draws goes back too, so the same cards come again."""
    state, take_backs = earlier.position, (*match.take_backs, (earlier.version, match.version + 1))
    match = match._replace(state=state, draws=earlier.draws, take_backs=take_backs)
    return _log(match, time, "taken_back", {"turn": state.turn, "seat": state.seat, "to_version": earlier.version})


def ended(match: Match, time: str, cause: str | None = None) -> Logged:
    """With a `cause`, the game is aborted. Without one, the action before has ended it."""
    if cause:
        match = match._replace(status="aborted", stand_in=False, cause=cause)
    elif not match.is_over:
        raise ValueError("the game was not over")
    state = match.state
    result = {
        "status": match.status,
        "end_reason": state and state.end_reason,
        "winner": state and state.winner,
        "ranks": [player.rank for player in state.players] if state else [None] * len(match.seats),
    }
    return _log(match, time, "ended", result | ({"cause": cause} if cause else {}))


def _log(match: Match, time: str, kind: str, fields: Json) -> Logged:
    """For every event but an action. No take-back can undo one of these."""
    seq = match.version + 1
    event = {"seq": seq, "time": time, "type": kind, **fields}
    return match._replace(version=seq, updated_at=time, undo_seat=None), event


def _seat_to_json(seat: Seat) -> Json:
    return {"kind": seat.kind, "colour": seat.colour} | ({"level": seat.level} if seat.level else {})


def seat_from_json(data: Json) -> Seat:
    return Seat(data["kind"], data["colour"], level=data.get("level"))
