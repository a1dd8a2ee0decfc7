"""At a table that waits: leaving, cancelling, a new invite, giving a seat to a bot, and taking one away."""

from collections.abc import Callable

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.problems import ProblemType, invalid
from mucki.features.accounts import decisions
from mucki.features.games import changes, news
from mucki.features.seating import admitting
from mucki.match import playing, seating
from mucki.match.model import Change, Game, Seat
from mucki.words import Words

PAIRED_GAME = ProblemType(409, "paired_game", Words("A game from pairing does not allow that"))
NOT_AT_TABLE = ProblemType(409, "not_at_table", Words("That player is not at the table"))


def leave(ctx: Context, account: str, game: Game) -> None:
    _while_waiting(ctx, game, lambda now: seating.leave(game, account, now))


def cancel(ctx: Context, game: Game) -> Game:
    return _while_waiting(ctx, game, lambda now: playing.abort(game, "cancelled", now))


def replace_invite(ctx: Context, game: Game) -> Game:
    if game.is_seeking:
        raise PAIRED_GAME(Words("A game from pairing has no invite. To play a friend, create a game."))
    decisions.note(ctx, "new code", game.id)
    return _while_waiting(ctx, game, lambda _: Change(game._replace(invite=codes.new_code(codes.INVITE_LENGTH)), []))


def seat_bot(ctx: Context, game: Game, bot: Seat, number: int | None) -> Game:
    return _while_waiting(ctx, game, lambda now: seating.seat_bot(game, bot, number, now))


def remove(ctx: Context, game: Game, named: str | None, seat: int | None) -> Game:
    """The player is given by account, by seat, or by both."""
    seating.check_waiting(game)
    holders = [(number, person.account or person.invited) for number, person in enumerate(game.people)]
    found = (each for each in holders if seat in (None, each[0]) and named in (None, each[1]))
    number, account = next(found, (0, None))
    if named and account is None:
        raise NOT_AT_TABLE(Words("That player has left, or has another seat. Nobody was removed."))
    if named and account == game.creator:
        raise invalid({"account": [Words("Must be somebody else.")]})
    if account is None or account == game.creator:
        raise invalid({"seat": [Words("Must be a seat that somebody else has, or is invited to.")]})
    after = _while_waiting(ctx, game, lambda now: seating.remove(game, number, now))
    admitting.keep_out(ctx, game, account)
    decisions.note(ctx, "removed", game.id, account)
    news.tell_removed(ctx, after, account, number, ctx.now())
    return after


def _while_waiting(ctx: Context, game: Game, change: Callable[[int], Change]) -> Game:
    seating.check_waiting(game)
    now = ctx.now()
    return changes.save(ctx, game, change(now), now).game
