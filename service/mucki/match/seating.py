"""A game before its first move: it is made, seats are taken, and it starts when none is open."""

from collections.abc import Sequence

from mucki import engine
from mucki.match import chance, log
from mucki.match.model import Change, Event, Game, Person, Seat, Setup, replaced
from mucki.match.times import rfc3339
from mucki.problems import Problem

Place = tuple[Seat, Person]


def create(
    game_id: str, setup: Setup, places: Sequence[Place], *, secret: str, invite: str, creator: str, now: int
) -> Change:
    seats = [seat for seat, _ in places]
    for number, seat in enumerate(seats):
        if seat.kind != "open" and seat.colour is None:
            seats[number] = seat._replace(colour=_free_colours(seats)[0])
    match, event = log.created(rfc3339(now), setup, chance.commitment(secret), seats)
    people = tuple(person for _, person in places)
    game = Game(game_id, match, people, secret, invite if match.open_seats else None, creator, now)
    return _start_if_full(game, event)


def join(game: Game, place: Place, now: int, *, another_seat: bool = False) -> Change:
    seat, person = place
    if game.seats_of(person.account) and not another_seat:
        raise Problem("already_joined", 'You have a seat in this game. To take one more, send "another_seat": true.')
    if not game.match.open_seats:
        raise Problem("game_full", "Every seat is taken. Ask for a new game, or create one.")
    free = _free_colours(game.match.seats)
    if seat.colour not in (None, *free):
        raise Problem("colour_taken", f"Another mole is {seat.colour}. Choose one of: {', '.join(free)}.")
    number = game.match.open_seats[0]
    match, event = log.joined(game.match, rfc3339(now), number, seat._replace(colour=seat.colour or free[0]))
    return _start_if_full(game._replace(match=match, people=replaced(game.people, number, person)), event)


def _free_colours(seats: Sequence[Seat]) -> list[str]:
    return [colour for colour in engine.COLOURS if all(seat.colour != colour for seat in seats)]


def _start_if_full(game: Game, event: Event) -> Change:
    if game.match.open_seats:
        return Change(game, [event])
    people = game.people
    salt = ",".join(person.entropy for person in people)
    tied = engine.starter_candidates([person.seen_mole for person in people], [person.age for person in people])
    match, start = log.started(game.match, event["time"], chance.lot(game.secret, salt, tied), tied, salt)
    return Change(game._replace(match=match, people=_without_ages(people)), [event, start])


def _without_ages(people: Sequence[Person]) -> tuple[Person, ...]:
    return tuple(person._replace(age=None, seen_mole=False) for person in people)
