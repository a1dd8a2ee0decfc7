"""What a viewer may see of a game. Every answer that holds a game is made here, so secrets have one filter."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from mucki import engine
from mucki.jsontext import Json
from mucki.match import playing, proposing, timing
from mucki.match.codec import setup_to_json, turn_to_json
from mucki.match.model import SETTLEMENTS, Change, Event, Game, Match, Origin, Person, Proposal, Setup
from mucki.match.times import SECOND, rfc3339
from mucki.pacing import paced

_NOT_YET_PLAYING = engine.Player()


class Viewer(NamedTuple):
    account: str | None = None
    # False for a token that only reads.
    may_play: bool = False
    now: int = 0


_ANYBODY = Viewer()


def game_view(game: Game, viewer: Viewer = _ANYBODY, *, legal_actions: bool = False) -> Json:
    match, state = game.match, game.match.state
    my_seats = game.seats_of(viewer.account)
    # A waiting game shows the cards with which it will begin.
    laid_out = state or (match.setup.origin and match.setup.origin.position)
    players = state.players if state else (_NOT_YET_PLAYING,) * len(match.seats)
    view: Json = {
        "id": game.id,
        "status": match.status,
        "end_reason": state and state.end_reason,
        "abort_reason": match.abort_reason,
        "winner": state and state.winner,
        "version": match.version,
        "invite": game.invite if match.status == "waiting" and _may_see_invite(game, viewer) else None,
        "created_at": rfc3339(game.created_at),
        "updated_at": match.updated_at,
        "my_seats": my_seats,
        "my_turn": viewer.account is not None and game.account_on_turn == viewer.account,
        "can_abort": _can_abort(game, viewer),
        "can_propose": _can_propose(game, viewer),
        "proposal": proposal_view(proposal) if (proposal := game.open_proposal) else None,
        "last_proposal": proposal_view(ended) if (ended := game.ended_proposal) else None,
        "reactions": _reactions_view(game, my_seats[0]) if my_seats else [],
        "creator": game.creator,
        "rematch": game.rematch,
        "rematch_of": game.rematch_of,
        "tournament": game.tournament and _tournament_view(game),
        "deadline": game.deadline and rfc3339(game.deadline),
        "paused_until": game.paused_until and rfc3339(game.paused_until),
        "lapses_at": game.lapses_at and rfc3339(game.lapses_at),
        **_setup_view(match.setup),
        "rated": match.setup.rated,
        "players": [_player_view(match, *each) for each in enumerate(zip(game.people, players, strict=True))],
        "starter": state and state.starter,
        "cards": _cards_view(laid_out, match.status == "active") if laid_out else {},
        "pile": (laid_out.pile if laid_out else engine.full_pile(match.setup.options, len(players)))._asdict(),
        "turn": turn_to_json(match.position) if match.status == "active" else None,
        "fairness": {
            "commitment": match.commitment,
            "salt": match.salt,
            "secret": game.secret if match.is_over else None,
        },
    }
    if match.setup.clock and timing.has_vacations(game):
        for player, person in zip(view["players"], game.people, strict=True):
            player["vacation"] = _vacation_view(person)
    if state is None and _may_see_the_invited(game, viewer.account):
        for player, person in zip(view["players"], game.people, strict=True):
            player["invited_name"] = person.invited and (person.name or person.account_name)
            player["declined"] = person.declined
            player["declined_name"] = person.declined and person.name
    if legal_actions:
        view["legal_actions"] = legal_actions_view(match, match.version)
    return view


@lru_cache(maxsize=256)
def _setup_view(setup: Setup) -> Json:
    return setup_to_json(setup._replace(origin=None)) | {"origin": setup.origin and {"version": setup.origin.version}}


def _tournament_view(game: Game) -> Json:
    settlement: Json | None = {"result": game.settlement, "winner": None} if game.settlement else None
    if game.settlement in SETTLEMENTS[:2]:
        settlement = {"result": "win", "winner": SETTLEMENTS.index(game.settlement)}
    return {
        "id": game.tournament,
        "round": game.round,
        "paused": game.is_held,
        "awaited": game.seats_due_to_show_up,
        "settlement": settlement,
        "taken_out": game.taken_out,
        "won_by_absence": game.won_by_absence,
    }


def proposal_view(proposal: Proposal) -> Json:
    return {
        "id": proposal.id,
        "type": proposal.type,
        "seat": proposal.seat,
        "created_at": rfc3339(proposal.created_at),
        "expires_at": rfc3339(proposal.expires_at),
        "waiting_for": list(proposal.waiting_for),
        "until": proposal.until and rfc3339(proposal.until),
        "to_version": proposal.to_version,
        "saw_chance": proposal.saw_chance,
        "outcome": proposal.outcome,
        "ended_by": proposal.ended_by,
    }


def _reactions_view(game: Game, seat: int) -> list[Json]:
    received = game.people[seat].reactions
    return [{"seat": sender, "reaction": reaction} for sender, reaction, turn in received if game.is_recent(turn)]


def legal_actions_view(match: Match, version: int) -> list[Json]:
    if match.status != "active":
        return []
    state = match.position
    return [action_view(state, action, version) for action in paced(engine.legal_actions(state))]


def action_view(state: engine.State, action: engine.Action, version: int) -> Json:
    return {**action.to_json(), "version": version, "cost": engine.cost(state, action)}


def change_view(change: Change, viewer: Viewer, *, legal_actions: bool = False) -> Json:
    return {"game": game_view(change.game, viewer, legal_actions=legal_actions), "events": change.events}


def preview_view(stored: Game, change: Change, viewer: Viewer, *, legal_actions: bool = False) -> Json:
    """Nothing was stored, so the game keeps its version, and its secret even where the actions would end it."""
    game = game_view(change.game, viewer)
    game["version"], game["updated_at"] = stored.match.version, stored.match.updated_at
    game["fairness"]["secret"] = None
    same_turn = change.game.match.turn_key == stored.match.turn_key
    if not same_turn:
        game["deadline"] = None  # The next turn's time begins only with the real move.
    if legal_actions:
        game["legal_actions"] = legal_actions_view(change.game.match, stored.match.version) if same_turn else []
    events = [{key: value for key, value in event.items() if key != "seq"} for event in change.events]
    return {"preview": True, "game": game, "events": events}


def version_view(game: Game, match: Match, viewer: Viewer, *, legal_actions: bool = False) -> Json:
    """The game at the version of `match`, with what the viewer may do to it now."""
    if match is game.match:
        return game_view(game, viewer, legal_actions=legal_actions)
    earlier = game_view(_as_it_was(game, match), viewer, legal_actions=legal_actions)
    return earlier | {"can_abort": _can_abort(game, viewer)}


def _may_see_the_invited(game: Game, viewer: str | None) -> bool:
    """They have agreed to nothing, so whoever walks into a public game is not told their names."""
    came_later = any(game.match.seats[seat].since > 1 for seat in game.seats_of(viewer))
    return viewer in game.insiders and not (came_later and game.match.setup.visibility == "public")


def _as_it_was(game: Game, earlier: Match) -> Game:
    """A seat shows its occupant only if they had sat down by then."""
    people = (
        person._replace(reactions=()) if seat.since <= earlier.version else Person()
        for seat, person in zip(game.match.seats, game.people, strict=True)
    )
    timeless = game._replace(deadline=None, lapses_at=None, rematch=None, proposal=None, paused_until=None)
    timeless = timeless._replace(seconds_to_show_up=None, time_left=None, settlement=None, taken_out=None)
    return timeless._replace(match=earlier, people=tuple(people))


def anonymous(game: Game) -> Game:
    """Without all that leads to a person: each is called by their mole's colour."""
    match = game.match
    people = (
        Person(name=str(seat.colour).capitalize(), is_bot=person.is_bot) if seat.kind == "human" else Person()
        for seat, person in zip(match.seats, game.people, strict=True)
    )
    # Its date would tell when the players are away.
    is_away = match.seat_on_turn is not None and game.people[match.seat_on_turn].vacation_until
    is_put_off = is_away or game.paused_until
    return Game(
        game.id, match, tuple(people), game.secret, None, None, game.created_at, None if is_put_off else game.deadline
    )


def without_names(game: Game) -> Game:
    """For text in which each person is only a colour. The accounts stay, so that a player is still told "you"."""
    return game._replace(people=tuple(person._replace(name=None, account_name=None) for person in game.people))


def own_seats_view(game: Game, account: str) -> list[Json]:
    """What no game shows of the account's seats: what it said on sitting down, and its failed proposals."""
    return [
        {
            "game": game.id,
            "seat": seat,
            "age": person.age,
            "seen_mole": person.seen_mole,
            "entropy": person.entropy,
            "starts": list(person.starts),
        }
        | (
            {"failed_proposals": person.failed_proposals, "last_proposed_at": rfc3339(person.last_proposed_at)}
            if person.last_proposed_at
            else {}
        )
        for seat, person in enumerate(game.people)
        if person.account == account and (game.match.state is None or person.starts or person.last_proposed_at)
    ]


def turns_view(events: Iterable[Event], origin: Origin | None = None) -> Iterator[Json]:
    """Groups events that begin with a turn. What comes before the first roll is turn 0, and `ended` joins the last.

    After a take-back, an earlier turn comes again, with the die that it had. A game with an `origin` may begin after
    its first turn's roll.
    """
    turn: Json | None = None
    dice = {origin.position.turn: origin.position.die} if origin else {}
    for event in events:
        if turn is None or event.get("turn", turn["turn"]) != turn["turn"]:
            if turn:
                yield turn
            turn = {"turn": event.get("turn", 0), "seat": None, "die": None, "events": []}
        turn["events"].append(event)
        if turn["turn"] and "turn" in event and event.get("action", {}).get("type") != "resign":
            turn["seat"] = event["seat"]
        if "die" in event:
            dice[turn["turn"]] = event["die"]
        turn["die"] = dice.get(turn["turn"])
    if turn:
        yield turn


def _may_see_invite(game: Game, viewer: Viewer) -> bool:
    """That of a private game would let the holder of a token that only reads take a seat."""
    return viewer.account in game.members and (viewer.may_play or game.match.setup.visibility == "public")


def _can_abort(game: Game, viewer: Viewer) -> bool:
    return viewer.may_play and playing.can_abort(game, viewer.account, viewer.now)


def _can_propose(game: Game, viewer: Viewer) -> list[str]:
    return proposing.possible_types(game, viewer.account) if viewer.may_play and viewer.account else []


def _player_view(match: Match, number: int, who: tuple[Person, engine.Player]) -> Json:
    seat, (person, player) = match.seats[number], who
    return {
        "seat": number,
        "kind": seat.kind,
        "account": person.account,
        "name": person.name or person.account_name
        if seat.kind == "human"
        else seat.level and f"{seat.level.capitalize()} bot",
        "level": seat.level,
        "bot": seat.kind == "bot" or bool(person.is_bot),
        "invited": person.invited,
        "invited_name": None,
        "declined": None,
        "declined_name": None,
        "colour": seat.colour,
        "mole": player.mole,
        "rank": player.rank,
        "resigned": player.resigned,
        "timed_out": match.has_timed_out(seat),
        "holding_danger": player.holding_danger,
        "rating_change": person.rating_change if match.is_over else None,
    }


def _vacation_view(person: Person) -> Json:
    until = person.vacation_until and rfc3339(person.vacation_until)
    return {"until": until, "seconds_left": (timing.VACATION - person.vacation_used) // SECOND}


def _cards_view(state: engine.State, active: bool) -> Json:
    return {
        at: {
            "kind": "tunnel" if card.open else "danger",
            "open": card.open,
            "placed_on_turn": card.placed_on_turn,
            "protected": active and state.is_protected(card),
        }
        for at, card in state.cards.items()
    }
