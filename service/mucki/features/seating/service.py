"""Getting to the table: creating a game, joining one, and playing again."""

from collections.abc import Sequence

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.inputs import Key
from mucki.base.http.problems import LIMIT_REACHED, ProblemType, invalid
from mucki.features.accounts import access as accounts
from mucki.features.games import changes, listing, queries
from mucki.features.players import knowing
from mucki.features.seating import admitting
from mucki.match import seating
from mucki.match.model import Change, Game, Person, Setup
from mucki.match.seating import Occupant
from mucki.match.timing import with_clock_if_rated
from mucki.words import Words

MAX_UNFINISHED_GAMES = 1000
# Each is locked and loaded within the write.
_MOST_REMATCHES_FOLLOWED = 50
GAME_NOT_OVER = ProblemType(409, "game_not_over", Words("The game is not over"))


def create_game(
    ctx: Context, account: str, key: Key | None, setup: Setup, occupants: Sequence[Occupant], *, seeking: bool = False
) -> Change:
    """A game that is `seeking` gets no invite, as pairing fills its seats."""

    def create() -> Change:
        named = [
            (seat, _as_known(ctx, account, person.invited) if person.invited else person) for seat, person in occupants
        ]
        return _create(ctx, account, setup, named, ctx.now(), seeking=seeking)

    accounts.lock(ctx, account, *(person.invited for _, person in occupants if person.invited))
    return changes.once(ctx, account, key, create)


def _as_known(ctx: Context, challenger: str, account_id: str) -> Person:
    if account_id == challenger:
        raise invalid({"seats": [Words("You cannot invite yourself. Take the seat with the kind me.")]})
    account = knowing.known(ctx, challenger, account_id)
    return Person(invited=account.id, name=account.name, is_bot=account.bot)


def join_game(
    ctx: Context, account: str, key: Key | None, game: Game, occupant: Occupant, another_seat: bool
) -> Change:
    def join() -> Change:
        now, (seat, person) = ctx.now(), occupant
        is_as_before = account in game.invited and game.match.status == "waiting" and not (seat.colour or person.name)
        if is_as_before and game.rematch_of and (previous := queries.load(ctx.db, game.rematch_of)):
            change = seating.join_rematch(game, previous, person, now)
        else:
            change = seating.join(game, occupant, now, another_seat=another_seat)
        if account not in game.insiders:
            accounts.lock(ctx, account, *game.insiders)
            _check_room(ctx, account)
        return changes.save(ctx, game, change, now)

    return changes.once(ctx, account, key, join)


def rematch(ctx: Context, account: str, key: Key | None, asked: Game, caller: Person) -> Change:
    def create_or_join() -> Change:
        if not (asked.match.is_over and asked.match.state):
            raise GAME_NOT_OVER(Words("A rematch follows a game that was played. Finish it, or create one."))
        previous, game = _end_of_series(ctx, asked)
        accounts.lock(ctx, account, *previous.members, *(game.insiders if game else ()))
        now = ctx.now()
        if game and not game.match.is_over:
            change = seating.join_rematch(game, previous, caller, now, admitting.removed_from(ctx, game))
            return changes.save(ctx, game, change, now)
        occupants = seating.rematch_occupants(previous, caller)
        setup = previous.match.setup if ctx.settings.lobby else previous.match.setup._replace(visibility="private")
        # The old game is saved first, so that the invitation is the last item in the opponents' feeds.
        game_id = codes.new_id()
        changes.save(ctx, previous, Change(previous._replace(rematch=game_id), []), now)
        return _create(ctx, account, with_clock_if_rated(setup), occupants, now, previous, game_id=game_id)

    return changes.once(ctx, account, key, create_or_join)


def _end_of_series(ctx: Context, game: Game) -> tuple[Game, Game | None]:
    """Follows the finished rematches of the same players. Returns the last game played and its rematch, both locked.

    So players who ask from different games of a series meet at one table, and still take turns to start.
    """
    for _ in range(_MOST_REMATCHES_FOLLOWED):
        following = queries.lock(ctx.db, game.rematch) if game.rematch else None
        if not (following and following.match.status == "finished" and following.members == game.members):
            return game, following
        game = following
    return game, None


def _create(
    ctx: Context,
    account: str,
    setup: Setup,
    occupants: Sequence[Occupant],
    now: int,
    rematch_of: Game | None = None,
    *,
    seeking: bool = False,
    game_id: str | None = None,
) -> Change:
    _check_room(ctx, account)
    game_id = game_id or codes.new_id()
    secret, invite = codes.new_game_secret(), None if seeking else codes.new_code(codes.INVITE_LENGTH)
    change = seating.create(
        game_id, setup, occupants, secret=secret, invite=invite, creator=account, now=now, rematch_of=rematch_of
    )
    return changes.save(ctx, None, change, now)


def _check_room(ctx: Context, account: str) -> None:
    if ctx.settings.rate_limits and listing.count_unfinished(ctx.db, account) >= MAX_UNFINISHED_GAMES:
        raise LIMIT_REACHED(
            Words("You have {most} unfinished games. Finish or resign one first.").format(most=MAX_UNFINISHED_GAMES)
        )
