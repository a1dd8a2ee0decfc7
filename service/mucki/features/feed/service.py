from collections.abc import Callable, Iterable, Iterator, Sequence

from mucki.base.context import Context, Hook
from mucki.base.http.call import Call, Caller
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.presence import RENEWAL_SECONDS, Presence
from mucki.features.feed import queries
from mucki.features.feed.queries import News
from mucki.jsontext import Json
from mucki.match.times import SECOND

# An item was added, with its `seq`, to a feed for which `forward` has been called.
ITEM_ADDED: Hook[Callable[[Context, News, int], None]] = Hook()
# Gives the `state` of the feed items about a game. It is passed the request, the game's id, and the `source` that was
# given to `post`, or None if the items were read from the database.
GAME_STATE: Hook[Callable[[Call, str, object], object]] = Hook()
ONLINE_FOR = 3 * RENEWAL_SECONDS * SECOND


def feed_of(account: str) -> Subject:
    return Subject("feed", account)


def about_itself(account: str, kind: str, **details: object) -> News:
    return News(account, kind, account_subject(account), details)


def post(ctx: Context, all_news: Sequence[News], now: int, source: object = None) -> None:
    """Items are numbered under their account's lock, so they become visible in order.

    `source` is what they are about, as this transaction will leave it. It saves each open stream its queries.
    """
    if not all_news:
        return
    by_account: dict[str, list[News]] = {}
    for news in all_news:
        by_account.setdefault(news.account, []).append(news)
    heads = queries.lock_heads(ctx.db, list(by_account))
    numbered = [each for account, head in heads.items() for each in enumerate(by_account[account], head.last_seq + 1)]
    for (seq, news), item in zip(numbered, queries.add(ctx.db, numbered, now), strict=True):
        ctx.db.wake(feed_of(news.account), [item], source)
        for pass_on in ctx.hooked(ITEM_ADDED) if heads[news.account].is_forwarded else ():
            pass_on(ctx, news, seq)


def forward(ctx: Context, account: str) -> None:
    """From here on, `ITEM_ADDED` is called for the account's items. Hold its lock."""
    if not queries.heads(ctx.db, [account])[account].is_forwarded:
        queries.mark_forwarded(ctx.db, account)


def stop_forwarding(ctx: Context, account: str) -> None:
    """So that an account gets no mail, push or webhook about the games that its deletion resigns."""
    queries.unmark_forwarded(ctx.db, account)


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def whole_feed() -> Iterator[Json]:
        seq = 0
        while items := queries.after(ctx.db, caller.id, seq, 200):
            yield from items
            seq = items[-1]["seq"]

    return {"feed": whole_feed()}


def note_follower(ctx: Context, caller: Caller) -> None:
    """A bot account counts as online while it follows its feed. Call it outside a write."""
    if caller.is_bot and caller.may("play"):
        _ONLINE.note(ctx, caller.id)


def _mark_online(ctx: Context, bot: str) -> bool:
    accounts.mark_online(ctx.db, bot, ctx.now(), ONLINE_FOR)
    return True


_ONLINE = Presence(feed_of, _mark_online)
