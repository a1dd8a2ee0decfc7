from mucki.base.context import Context
from mucki.base.db.failures import Conflict
from mucki.base.http.call import Caller
from mucki.base.http.inputs import Key
from mucki.features.games import access, changes
from mucki.features.pairing import offering, queries
from mucki.features.pairing.queries import Wish
from mucki.features.seating import service as seating
from mucki.match.model import Change, Person, Seat, Setup


def pair(ctx: Context, caller: Caller, key: Key | None, setup: Setup, players: int, bots: bool, entropy: str) -> Change:
    is_bot, is_fast = bool(caller.is_bot), offering.is_fast(setup)
    wish = Wish(caller.id, offering.terms_of(setup, players), is_bot, accepts_bots=bots or is_bot)
    me = Seat("human"), Person(caller.id, caller.name, entropy=entropy, is_bot=is_bot)

    def find() -> str | None:
        return queries.own(ctx.db, wish) or queries.oldest(ctx.db, wish, ctx.now(), is_fast=is_fast)

    def join_or_create() -> Change:
        takes_bots = wish.accepts_bots
        if game_id := find():
            game, table = access.existing(ctx.db, game_id), queries.by_game(ctx.db, game_id)
            if table is None:
                raise Conflict("the table was filled from the lobby, or cancelled, before it was locked")
            if game.seats_of(caller.id):
                if game.creator == caller.id:
                    offering.offer_anew(ctx, game)
                return Change(game, [])
            change, takes_bots = (
                seating.join_game(ctx, caller.id, None, game, me, False),
                takes_bots and table.takes_bots,
            )
        else:
            change = seating.create_game(ctx, caller.id, None, setup, [me, *[(Seat(), Person())] * (players - 1)])
        queries.change(ctx.db, change.game.id, takes_bots=bool(takes_bots), is_paired=True)
        return change

    queries.lock(ctx.db, wish.terms)
    return changes.once(ctx, caller.id, key, join_or_create)
