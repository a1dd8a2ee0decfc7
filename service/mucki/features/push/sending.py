"""Which items are pushed, and how the outbox posts one."""

import orjson
from sqlalchemy import insert, select

from mucki.base import codes
from mucki.base.context import Context
from mucki.features.games import history, news
from mucki.features.games import queries as games
from mucki.features.outbox import queries
from mucki.features.outbox import service as outbox
from mucki.features.outbox.delivering import Carrier, Letter
from mucki.features.outbox.queries import Delivery, Receiver
from mucki.features.push import sealing
from mucki.features.push.sealing import KeyPair
from mucki.features.push.tables import push_key
from mucki.jsontext import Json
from mucki.match.times import DAY, SECOND, from_rfc3339

TYPES = ("your_turn", "deadline_warning", "invitation", "ended")
# Time for any process in which the player is looking at the game to call the push off.
DELAY = 2 * SECOND
_LONGEST_KEPT = 7 * DAY

_KEY = select(push_key.c.private, push_key.c.public)
_ADD_KEY = insert(push_key)


def key_pair(ctx: Context) -> KeyPair:
    """Call it outside a write. Of two processes that make one at once, the later is run again, and finds it."""

    def make(ctx: Context) -> KeyPair:
        if not (keys := ctx.db.first(KeyPair, _KEY)):
            keys = sealing.new_key_pair()
            ctx.db.run(_ADD_KEY, id=1, **keys._asdict())
        return keys

    return ctx.db.first(KeyPair, _KEY) or ctx.write(make)


def call_off(ctx: Context, account: str, game_id: str) -> None:
    """Each one's job then finds nothing to do."""

    def write(ctx: Context) -> None:
        for delivery_id in sorted(pending):
            queries.remove_delivery(ctx.db, delivery_id)

    if pending := queries.pending_about(ctx.db, account, PUSH.kind, games.subject_of(game_id)):
        ctx.write(write)


def _sealed(ctx: Context, subscription: Receiver, _: Delivery, item: Json) -> Letter | None:
    if not _still_holds(ctx, item):
        return None
    kept = orjson.loads(subscription.secret)
    headers = {
        "Authorization": sealing.authorization(key_pair(ctx), subscription.url, kept["contact"], ctx.now()),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "TTL": str(_seconds_to_keep(item, ctx.now())),
        "Urgency": "high" if item.get("deadline") else "normal",
        # It replaces the game's earlier one, if that still waits. The push service learns no game's id.
        "Topic": codes.digest(subscription.id + item["game"])[:32],
    }
    return Letter(sealing.encrypted(orjson.dumps(item), kept["p256dh"], kept["auth"]), headers)


def _still_holds(ctx: Context, item: Json) -> bool:
    game, account = games.load(ctx.db, item["game"]), item["account"]
    if game is None or item["type"] == "ended":
        return True
    if item["type"] == "invitation":
        return game.match.status == "waiting" and account in game.invited
    if item["type"] == "deadline_warning":
        return bool(news.deadline_of(game) == item["deadline"])
    since = history.after(ctx.db, game.id, item["game_version"], limit=len(game.people))
    return game.account_on_turn == account and all(event.get("seat") != item["seat"] for event in since)


def _seconds_to_keep(item: Json, now: int) -> int:
    """For a phone that is off."""
    left = from_rfc3339(item["deadline"]) - now if item.get("deadline") else _LONGEST_KEPT
    return max(0, min(left, _LONGEST_KEPT)) // SECOND


PUSH = Carrier("push", _sealed, gone=[404, 410], when_gone=outbox.delete, delay=DELAY, keeps_history=False)
