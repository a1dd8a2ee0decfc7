from mucki.base.context import Context
from mucki.base.db.failures import Conflict
from mucki.base.http.call import Caller
from mucki.base.http.inputs import Key
from mucki.features.accounts import access as accounts
from mucki.features.games import access, changes
from mucki.features.pairing import offering, queries
from mucki.features.pairing.queries import Wish
from mucki.features.seating import lapsing
from mucki.features.seating import service as seating
from mucki.match.model import Change, Person, Seat, Setup


def pair(ctx: Context, caller: Caller, key: Key | None, setup: Setup, players: int, bots: bool, entropy: str) -> Change:
    is_bot, is_fast = caller.is_bot, setup.is_fast
    wish = Wish(caller.id, offering.terms_of(setup, players), is_bot, accepts_bots=bots or is_bot)
    me = Seat("human"), Person(caller.id, caller.name, entropy=entropy, is_bot=is_bot)

    def find() -> str | None:
        return queries.own(ctx.db, wish) or queries.oldest(ctx.db, wish, ctx.now(), is_fast=is_fast)

    def join(game_id: str) -> tuple[Change, bool]:
        """Also gives whether the people who sit there besides the caller take bots."""
        game = access.existing(ctx.db, game_id)
        accounts.lock(ctx, caller.id, *game.insiders)
        table = queries.by_game(ctx.db, game_id)
        if table is None or find() != game_id:
            raise Conflict("the table was cancelled or changed before it was locked")
        others_take_bots = table.takes_bots or game.members == {caller.id}
        if not game.seats_of(caller.id):
            return seating.join_game(ctx, caller.id, None, game, me, False), others_take_bots
        if game.creator == caller.id:
            offering.offer_anew(ctx, game)
        return Change(lapsing.postpone(ctx, game), []), others_take_bots

    def create() -> Change:
        return seating.create_game(
            ctx, caller.id, None, setup, [me, *[(Seat(), Person())] * (players - 1)], seeking=True
        )

    def join_or_create() -> Change:
        change, others_take_bots = join(game_id) if (game_id := find()) else (create(), True)
        queries.change(ctx.db, change.game.id, takes_bots=bool(others_take_bots and wish.accepts_bots))
        return change

    queries.lock(ctx.db, wish.terms)
    return changes.once(ctx, caller.id, key, join_or_create)
