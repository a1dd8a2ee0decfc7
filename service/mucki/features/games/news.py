"""What the people of a game are told in their feeds."""

from collections.abc import Iterator

from mucki.base.context import Context
from mucki.base.live.waiting import access_of
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.games.queries import subject_of
from mucki.match.model import Game
from mucki.match.times import rfc3339


def tell_of_change(ctx: Context, before: Game | None, game: Game, now: int) -> None:
    if before and before.people is not game.people:
        for account in before.insiders - game.insiders:
            ctx.db.wake(access_of(account))
    if not before or (before.match.turn_key, before.match.status) != (game.match.turn_key, game.match.status):
        feed.post(ctx, [news for account in game.insiders for news in _news_for(account, before, game)], now)


def tell_members(ctx: Context, game: Game, kind: str, now: int, **details: object) -> None:
    feed.post(ctx, [_news(account, game, kind, **details) for account in game.members], now)


def _news_for(account: str, before: Game | None, game: Game) -> Iterator[News]:
    match = game.match
    if account in game.invited and before is None:
        yield _news(account, game, "invitation", rematch_of=game.rematch_of)
    if match.status == "active" and (before is None or before.match.status == "waiting"):
        yield _news(account, game, "started")
    if account == game.account_on_turn:
        deadline = game.deadline and rfc3339(game.deadline)
        yield _news(account, game, "your_turn", seat=match.seat_on_turn, deadline=deadline)
    if match.is_over:
        result = {"end_reason": match.state and match.state.end_reason, "winner": match.state and match.state.winner}
        yield _news(account, game, "ended", status=match.status, **result)


def _news(account: str, game: Game, kind: str, **details: object) -> News:
    return News(account, kind, subject_of(game.id), {"game_version": game.match.version, **details})
