"""Proposals: one player asks for a take-back, a pause, its end or an abort, and the others who still race answer.

A game has one open proposal at most. An open proposal changes nothing else, so every clock runs on.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mucki.match import log, playing, taking_back, timing
from mucki.match.model import PROPOSAL_TYPES, Change, Event, Game, Match, Person, Proposal, replaced
from mucki.match.refusal import Refused
from mucki.match.times import DAY, rfc3339
from mucki.words import Moment, Words

LONGEST_PAUSE = 30 * DAY
TIME_TO_ANSWER = 7 * DAY
# After this many proposals in a row that were not accepted, a player waits a day, and twice as long after each more.
FREE_ATTEMPTS = 3

_NOT_RACING = Words("Only a player who is still racing can propose something.")
_IN_A_TOURNAMENT = Words("A tournament game cannot be taken back, paused or called off. Ask its organiser.")
_RATED = Words("A rated game cannot be taken back or called off. It can only be paused.")
_NOTHING_TO_UNDO = Words(
    "There is nothing to take back. You can take back your steps since your last roll or draw, until another person "
    "does more than roll."
)
_TOO_MANY_TAKE_BACKS = Words("This game has had {most} take-backs, and can have no more.")
_NOT_PAUSED = Words("The game is not paused.")
_HAS_A_RANK = Words("A player already has a rank, so the game cannot be called off. Play on, or resign.")
_ONLY_BOTS = Words("No other person is racing who could agree to call the game off. Play on, or resign.")
_ONE_AT_A_TIME = Words("Another proposal is open. It must be answered or withdrawn first.")


class History(NamedTuple):
    """Reads what a take-back needs of a game's past."""

    events_after: Callable[[int], Sequence[Event]]
    match_at: Callable[[int], Match]


def possible_types(game: Game, account: str) -> list[str]:
    """What the state of the game lets the account propose. It may still have to wait, if it has asked too often."""
    if game.open_proposal or not game.is_racing(account):
        return []
    return [kind for kind in PROPOSAL_TYPES if not _obstacle(game, account, kind)]


def propose(
    game: Game, account: str, proposal_id: str, kind: str, until: int | None, now: int, history: History
) -> Change:
    """It takes effect at once if no other person is racing, because house bots always accept."""
    _check_proposer(game, account, kind, now)
    seat = next(seat for seat in game.seats_of(account) if seat in game.match.position.racing)
    proposal = Proposal(proposal_id, kind, seat, now, now + TIME_TO_ANSWER, _asked(game, seat))
    if kind == "pause":
        until = until or now + LONGEST_PAUSE
        proposal = proposal._replace(until=until, expires_at=min(until, proposal.expires_at))
    elif kind == "take_back":
        match = game.match
        assert match.undo_seat is not None
        seat = match.undo_seat  # On a shared device, that need not be the account's first seat.
        recent = history.events_after(taking_back.look_back(match, match.version, taking_back.LONGER_THAN_A_ROUND))
        to_version, saw_chance = taking_back.destination(match, seat, recent)
        proposal = proposal._replace(seat=seat, to_version=to_version, saw_chance=saw_chance)
    proposal = proposal._replace(replaces_another=_could_be_mistaken(game, proposal))
    failed = game.people[game.seats_of(account)[0]].failed_proposals + 1  # It counts as failed until it is accepted.
    game = _with_failures(game._replace(proposal=proposal), account, failed, now)
    return Change(game, []) if proposal.waiting_for else _take_effect(game, proposal, seat, now, history)


def accept(game: Game, account: str, proposal_id: str, now: int, history: History) -> Change:
    """Like `decline` and `withdraw`, it changes nothing if it is repeated."""
    if not (proposal := _still_open(game, account, proposal_id, "accepted", now)):
        return Change(game, [])
    seats = game.seats_of(account)
    proposal = proposal._replace(waiting_for=tuple(seat for seat in proposal.waiting_for if seat not in seats))
    if proposal.waiting_for:
        return Change(game._replace(proposal=proposal), [])
    return _take_effect(game, proposal, seats[0], now, history)


def decline(game: Game, account: str, proposal_id: str, now: int) -> Change:
    return _turn_down(game, account, proposal_id, "declined", now)


def withdraw(game: Game, account: str, proposal_id: str, now: int) -> Change:
    return _turn_down(game, account, proposal_id, "withdrawn", now)


def after_events(before: Game, change: Change) -> Game:
    """The changed game, with what its new events mean for an open proposal and a pause."""
    game = change.game
    if game.proposal and game.match.is_over:
        people = tuple(person._replace(failed_proposals=0, last_proposed_at=None) for person in game.people)
        game = game._replace(paused_until=None, people=people)
    if not (proposal := game.open_proposal):
        return game
    if _is_overtaken(before, game, proposal, change.events):
        return _ended(game, proposal, "overtaken")
    if proposal.saw_chance is False and any(map(taking_back.is_chance, change.events)):
        # Those who have accepted did not know this, so they are asked again.
        return game._replace(proposal=proposal._replace(saw_chance=True, waiting_for=_asked(game, proposal.seat)))
    return game


def next_expiry(game: Game) -> int | None:
    """When the open proposal or the pause runs out, whichever comes first."""
    proposal = game.open_proposal
    return min(filter(None, [proposal and proposal.expires_at, game.paused_until]), default=None)


def expire(game: Game, now: int) -> Game:
    """Ends the pause and the open proposal, if their time has come."""
    if game.paused_until and game.paused_until <= now:
        game = timing.with_pause(game, None, now)
    if (proposal := game.open_proposal) and proposal.type == "resume" and not game.paused_until:
        return _ended(game, proposal, "overtaken")
    return _ended(game, proposal, "expired") if proposal and proposal.expires_at <= now else game


def _check_proposer(game: Game, account: str, kind: str, now: int) -> None:
    playing.check_active(game.match)
    if not game.is_racing(account):
        raise Refused("not_a_player", _NOT_RACING)
    if obstacle := _obstacle(game, account, kind):
        raise Refused("cannot_propose", obstacle)
    if game.open_proposal:
        raise Refused("proposal_open", _ONE_AT_A_TIME)
    person = game.people[game.seats_of(account)[0]]
    if now < (allowed_at := _may_propose_from(person)):
        advice = Words("Your last {number} proposals were not accepted. You can make another from {time}.")
        raise Refused(
            "proposed_too_often", advice.format(number=person.failed_proposals, time=Moment(rfc3339(allowed_at)))
        )


def _may_propose_from(person: Person) -> int:
    if person.last_proposed_at is None or person.failed_proposals < FREE_ATTEMPTS:
        return 0
    days: int = 2 ** (person.failed_proposals - FREE_ATTEMPTS)
    return person.last_proposed_at + days * DAY


def _obstacle(game: Game, account: str, kind: str) -> Words | None:
    """Why a racing player cannot propose that in this game, if they cannot."""
    match = game.match
    if game.tournament:
        return _IN_A_TOURNAMENT
    if kind in ("pause", "resume"):
        return _NOT_PAUSED if kind == "resume" and not game.paused_until else None
    if match.setup.rated:
        return _RATED
    if kind == "take_back":
        if match.undo_seat is None or game.people[match.undo_seat].account != account:
            return _NOTHING_TO_UNDO
        is_spent = len(match.take_backs) >= taking_back.MOST_TAKE_BACKS
        return _TOO_MANY_TAKE_BACKS.format(most=taking_back.MOST_TAKE_BACKS) if is_spent else None
    if len(match.position.racing) < len(match.seats):
        return _HAS_A_RANK
    return None if any(person.account not in (None, account) for person in game.people) else _ONLY_BOTS


def _asked(game: Game, proposer_seat: int) -> tuple[int, ...]:
    """The seats of the other people who are still racing."""
    proposer = game.people[proposer_seat].account
    return tuple(seat for seat in game.match.position.racing if game.people[seat].account not in (None, proposer))


def _could_be_mistaken(game: Game, new: Proposal) -> bool:
    """Whether somebody who is asked may still have the last proposal in mind, although the new one differs from it."""
    if not (last := game.ended_proposal) or last.outcome == "accepted":
        return False
    saw_it_end = game.accounts_at(seat for seat in (last.seat, last.ended_by) if seat is not None)
    differs = (last.type, last.until) != (new.type, new.until) or last.replaces_another
    return differs and not game.accounts_at(new.waiting_for) <= saw_it_end


def _with_failures(game: Game, account: str | None, failed: int, last_proposed_at: int | None) -> Game:
    seat = game.seats_of(account)[0]
    person = game.people[seat]._replace(failed_proposals=failed, last_proposed_at=last_proposed_at)
    return game._replace(people=replaced(game.people, seat, person))


def _still_open(game: Game, account: str, proposal_id: str, outcome: str, now: int) -> Proposal | None:
    """The proposal, to which the account wants to give that outcome. None if it has that outcome already."""
    proposal = expire(game, now).proposal
    if not (proposal and proposal.id == proposal_id):
        raise Refused("no_such_proposal", Words("That is not the game's latest proposal. Read the game again."))
    is_proposer = game.people[proposal.seat].account == account
    if outcome == "withdrawn" and not is_proposer:
        raise Refused("not_your_part", Words("Only the proposer can withdraw a proposal. Decline it instead."))
    if outcome != "withdrawn" and is_proposer:
        raise Refused("not_your_part", Words("The others answer your proposal. You can only withdraw it."))
    if proposal.outcome == outcome:
        return None
    if proposal.outcome:
        advice = Words("That proposal is no longer open. Read the game again to see how it ended.")
        raise Refused("proposal_ended", advice, outcome=proposal.outcome)
    if not game.is_racing(account):
        raise Refused("not_a_player", Words("Only the players who are still racing answer a proposal."))
    return proposal


def _turn_down(game: Game, account: str, proposal_id: str, outcome: str, now: int) -> Change:
    proposal = _still_open(game, account, proposal_id, outcome, now)
    return Change(_ended(game, proposal, outcome, game.seats_of(account)[0]) if proposal else game, [])


def _take_effect(game: Game, proposal: Proposal, by_seat: int, now: int, history: History) -> Change:
    events: list[Event] = []
    if proposal.to_version:
        match, event = log.taken_back(game.match, rfc3339(now), history.match_at(proposal.to_version))
        game, events = game._replace(match=match, idle_since=None), [event]
    elif proposal.type == "abort":
        game, events, _ = playing.abort(game, "agreed", now)
    else:
        game = timing.with_pause(game, proposal.until, now)
    game = _with_failures(game, game.people[proposal.seat].account, 0, None)
    return Change(_ended(game, proposal, "accepted", by_seat), events)


def _ended(game: Game, proposal: Proposal, outcome: str, by_seat: int | None = None) -> Game:
    turn = game.match.position.turn
    return game._replace(
        proposal=proposal._replace(outcome=outcome, ended_by=by_seat, ended_in_turn=turn, waiting_for=())
    )


def _is_overtaken(before: Game, game: Game, proposal: Proposal, events: Sequence[Event]) -> bool:
    """An abort does not outlast a move by somebody who is asked, or they could wait to see whether they are losing."""
    if game.match.is_over or game.match.position.racing != before.match.position.racing:
        return True
    movers = {event["seat"] for event in events if taking_back.is_persons_choice(game.match, event)}
    if proposal.type == "take_back":
        return bool(movers) or game.match.undo_seat != proposal.seat
    return proposal.type == "abort" and not movers.isdisjoint(_asked(game, proposal.seat))
