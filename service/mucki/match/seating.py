"""A game before its first move: it is made, seats are taken, and it starts when none is open."""

from collections.abc import Container, Sequence

from mucki import engine
from mucki.match import chance, log, playing
from mucki.match.model import Change, Event, Game, Person, Seat, Setup, replaced, without_ages
from mucki.match.refusal import Refused
from mucki.match.times import rfc3339
from mucki.words import Words

# Who takes a seat: what the events tell of them, and what they do not.
Occupant = tuple[Seat, Person]

MAX_EVENTS_BEFORE_THE_START = 500
RATED_SEATS = Words("A rated game has one seat for each account, and no house bot.")


def create(
    game_id: str,
    setup: Setup,
    occupants: Sequence[Occupant],
    *,
    secret: str,
    invite: str | None,
    creator: str | None,
    now: int,
    rematch_of: Game | None = None,
    tournament: tuple[str, int] | None = None,
) -> Change:
    """Without an `invite`, open seats are filled by pairing. `tournament` is its id and the round."""
    seats = [seat for seat, _ in occupants]
    for number, seat in enumerate(seats):
        if seat.kind != "open" and seat.colour is None:
            seats[number] = seat._replace(colour=_free_colours(seats)[0])
    match, event = log.created(rfc3339(now), setup, chance.commitment(secret), seats)
    people = tuple(person for _, person in occupants)
    game = Game(game_id, match, people, secret, invite if match.open_seats else None, creator, now)
    if rematch_of:
        starter = (rematch_of.match.position.starter + 1) % len(seats)
        game = game._replace(rematch_of=rematch_of.id, fixed_starter=starter)
    if tournament:
        game = game._replace(tournament=tournament[0], round=tournament[1], fixed_starter=0)
    return _start_if_full(game, [event])


def rematch_occupants(previous: Game, caller: Person) -> list[Occupant]:
    """The same table: the caller and the bots sit down, and the others' seats are kept for them.

    Of `caller`, only the account, the entropy and the starts are used.
    """
    occupants: list[Occupant] = []
    for seat, person in zip(previous.match.seats, previous.people, strict=True):
        if seat.kind == "bot" or person.account == caller.account:
            occupants.append(_same_occupant(seat, person, caller))
        else:
            occupants.append((Seat(), _invited(person)))
    return occupants


def join_rematch(game: Game, previous: Game, caller: Person, now: int, removed: Container[str] = ()) -> Change:
    """Takes the account's seats of before, with their names and colours, where they are still open to it.

    From somebody who sits there already, it is a new offer: those who have declined or left are invited again.
    """
    account = caller.account
    if game.seats_of(account) and account not in game.invited:
        return Change(_with_all_invited(game, previous, removed), [])
    events: list[Event] = []
    for number in game.match.open_seats:
        if previous.people[number].account == account:
            seat, person = _same_occupant(previous.match.seats[number], previous.people[number], caller)
            seat = seat if seat.colour in _free_colours(game.match.seats) else seat._replace(colour=None)
            game, more, _ = _sit_down(game, number, (seat, person), now)
            events += more
    if not game.seats_of(account):
        raise Refused("game_full", Words("No seat of the rematch is kept for you any more. Create a game of your own."))
    return Change(game, events)


def _with_all_invited(game: Game, previous: Game, removed: Container[str]) -> Game:
    for number in game.match.open_seats:
        account = previous.people[number].account
        if account and not (account in removed or game.people[number].invited or game.seats_of(account)):
            _check_not_reseated_too_often(game)
            game = game._replace(people=replaced(game.people, number, _invited(previous.people[number])))
    return game


def join(game: Game, occupant: Occupant, now: int, *, another_seat: bool = False) -> Change:
    account = occupant[1].account
    if game.seats_of(account) and not another_seat:
        raise Refused(
            "already_joined", Words('You have a seat in this game. To take one more, send "another_seat": true.')
        )
    free = [
        number for kept in (account, None) for number in game.match.open_seats if game.people[number].invited == kept
    ]
    if not free:
        raise Refused(
            "game_full", Words("Every seat is taken, or kept for somebody. Ask for a new game, or create one.")
        )
    check_waiting(game)
    return _sit_down(game, free[0], occupant, now)


def seat_bot(game: Game, bot: Seat, number: int | None, now: int) -> Change:
    open_seats = game.match.open_seats
    if number not in (None, *open_seats):
        raise Refused(
            "game_full",
            Words("Seat {number} is not open. Choose one of: {seats}.").format(number=number, seats=open_seats),
        )
    return _sit_down(game, open_seats[0] if number is None else number, (bot, Person()), now)


def leave(game: Game, account: str, now: int) -> Change:
    """Gives the account's seats up, and declines those that are kept for it.

    A creator who leaves hands the game to the next person. It is aborted if nobody is left, or left to wait for.
    """
    check_waiting(game)
    events, declines = [], account in game.invited
    for number, person in enumerate(game.people):
        if account in (person.account, person.invited):
            match, event = (log.left if person.account else log.declined)(game.match, rfc3339(now), number)
            vacant = Person() if person.account else Person(declined=account, name=person.name or person.account_name)
            game = game._replace(match=match, people=replaced(game.people, number, vacant))
            events.append(event)
    if game.creator == account:
        game = game._replace(creator=next((person.account for person in game.people if person.account), None))
    if game.creator is None or (declines and not game.invited):
        game, ending, _ = playing.abort(game, "declined" if game.creator else "cancelled", now)
        events += ending
    return Change(game, events)


def remove(game: Game, number: int, now: int) -> Change:
    """Opens every seat of whoever has that one, or is invited to it. Unlike a no, it never ends the game."""
    check_waiting(game)
    account = game.people[number].account or game.people[number].invited
    events = []
    for each, person in enumerate(game.people):
        if account in (person.account, person.invited):
            match, event = log.left(game.match, rfc3339(now), each)
            game = game._replace(match=match, people=replaced(game.people, each, Person()))
            events.append(event)
    return Change(game, events)


def check_waiting(game: Game) -> None:
    if game.match.is_over:
        raise Refused("game_not_waiting", Words("That is for a waiting game, and this one is over. Create a new one."))
    if game.match.status != "waiting":
        advice = Words("That is for a waiting game, and this one has begun. To leave it, resign.")
        raise Refused("game_not_waiting", advice)


def _same_occupant(seat: Seat, person: Person, caller: Person) -> Occupant:
    same = Person(person.account, person.account_name, person.name, is_bot=person.is_bot)
    if person.account:
        same = same._replace(entropy=caller.entropy, starts=caller.starts)
    return Seat(seat.kind, seat.colour, level=seat.level), same


def _invited(person: Person) -> Person:
    return Person(invited=person.account, name=person.name or person.account_name, is_bot=person.is_bot)


def _sit_down(game: Game, number: int, occupant: Occupant, now: int) -> Change:
    (seat, person), free = occupant, _free_colours(game.match.seats)
    if seat.colour not in (None, *free):
        raise Refused(
            "colour_taken",
            Words("Another mole has that colour. Choose one of: {colours}.").format(colours=", ".join(free)),
        )
    if game.match.setup.rated and (seat.kind == "bot" or game.seats_of(person.account)):
        raise Refused("rated_game", RATED_SEATS)
    _check_not_reseated_too_often(game)
    match, event = log.joined(game.match, rfc3339(now), number, seat._replace(colour=seat.colour or free[0]))
    return _start_if_full(game._replace(match=match, people=replaced(game.people, number, person)), [event])


def is_worn_out(game: Game) -> bool:
    """A waiting game in which nobody may sit down any more."""
    return game.match.version >= MAX_EVENTS_BEFORE_THE_START


def _check_not_reseated_too_often(game: Game) -> None:
    if is_worn_out(game):
        raise Refused(
            "reseated_too_often", Words("This game's seats have been taken and left too often. Create a new one.")
        )


def _free_colours(seats: Sequence[Seat]) -> list[str]:
    return [colour for colour in engine.COLOURS if all(seat.colour != colour for seat in seats)]


def _start_if_full(game: Game, events: list[Event]) -> Change:
    if game.match.open_seats:
        return Change(game, events)
    people = game.people
    salt = ",".join(person.entropy for person in people)
    tied = engine.starter_candidates([person.seen_mole for person in people], [person.age for person in people])
    if origin := game.match.setup.origin:
        tied = (origin.position.starter,)
        # Starts are erased when their seat is to choose, which never happens to a seat that already has one.
        people = tuple(
            person._replace(starts=()) if player.mole or player.rank else person
            for person, player in zip(people, origin.position.players, strict=True)
        )
    elif game.fixed_starter is not None:
        tied = (game.fixed_starter,)
    elif game.match.setup.rated:  # Starting is an advantage, and nobody can check an age or the sight of a mole.
        tied = tuple(range(len(people)))
    match, start = log.started(game.match, game.match.updated_at, chance.lot(game.secret, salt, tied), tied, salt)
    return Change(game._replace(match=match, people=without_ages(people)), [*events, start])
