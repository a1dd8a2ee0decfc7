"""Which items are pushed, and how a push is built."""

import re

import orjson
from sqlalchemy import insert, select
from yarl import URL

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.settings import Settings, bare_address
from mucki.features.games import history, news
from mucki.features.games import queries as games
from mucki.features.notifications import push_encryption, queries, receivers
from mucki.features.notifications.carrier import Carrier, Message
from mucki.features.notifications.push_encryption import KeyPair
from mucki.features.notifications.queries import Delivery, Receiver
from mucki.features.notifications.tables import push_key
from mucki.jsontext import Json
from mucki.match.times import DAY, SECOND, from_rfc3339

TYPES = ("your_turn", "deadline_warning", "invitation", "ended", "show_up", "proposal", "proposal_ended", "pause_ended")
# Time for any process in which the player is looking at the game to call the push off.
DELAY = 2 * SECOND
_LONGEST_KEPT = 7 * DAY
_PUBLIC_NAME = re.compile(r"([a-z0-9-]+\.)+(?!(localhost|local|lan|home|internal|invalid|test|arpa)$)[a-z][a-z0-9-]*")
# For a server that has no public name. The domain is reserved for examples, so it reaches nobody.
_NO_CONTACT = "mailto:mucki@example.org"

_KEY = select(push_key.c.private, push_key.c.public)


def key_pair(ctx: Context) -> KeyPair:
    """Call it outside a write. Of two processes that make one at once, the later is run again, and finds it."""

    def make(ctx: Context) -> KeyPair:
        if not (keys := ctx.db.first_as(KeyPair, _KEY)):
            keys = push_encryption.new_key_pair()
            ctx.db.execute(insert(push_key).values(id=1, **keys._asdict()))
        return keys

    return ctx.db.first_as(KeyPair, _KEY) or ctx.write(make)


def call_off(ctx: Context, account: str, game_id: str) -> None:
    """Each one's job then finds nothing to do."""

    def write(ctx: Context) -> None:
        for delivery_id in sorted(pending):
            queries.remove_delivery(ctx.db, delivery_id)

    if pending := queries.pending_about(ctx.db, account, PUSH.kind, games.subject_of(game_id)):
        ctx.write(write)


def _sealed(ctx: Context, subscription: Receiver, _: Delivery, item: Json) -> Message | None:
    if not _still_holds(ctx, item):
        return None
    kept = orjson.loads(subscription.secret)
    contact = _contact(ctx.settings, kept["contact"])
    headers = {
        "Authorization": push_encryption.authorization(key_pair(ctx), subscription.url, contact, ctx.now()),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "TTL": str(_seconds_to_keep(item, ctx.now())),
        "Urgency": "high" if item.get("deadline") else "normal",
        # It replaces the game's earlier one, if that still waits. The push service learns no game's id.
        "Topic": codes.digest(subscription.id + item["game"])[:32],
    }
    return Message(push_encryption.encrypted(orjson.dumps(item), kept["p256dh"], kept["auth"]), headers)


def _contact(settings: Settings, origin: str) -> str:
    """Whom a push service can ask about this server. `origin` is where the subscription was made.

    Apple refuses every push whose contact is not at a public name.
    """
    sender = bare_address(settings.mail_from or "")
    for contact in (settings.public_url or "", f"mailto:{sender}", origin):
        host = (URL(contact).raw_host or contact.rpartition("@")[2]).lower()
        if _PUBLIC_NAME.fullmatch(host):
            return contact if contact.startswith(("https:", "mailto:")) else f"mailto:mucki@{host}"
    return _NO_CONTACT


def _still_holds(ctx: Context, item: Json) -> bool:
    game, account = games.load(ctx.db, item["game"]), item["account"]
    if game is None or item["type"] == "ended":
        return True
    if item["type"] == "invitation":
        return game.match.status == "waiting" and account in game.invited
    if item["type"] == "show_up":
        return account in game.asked_to_show_up
    if item["type"] == "proposal":
        return game.must_answer(account) and game.proposal is not None and game.proposal.id == item["proposal"]["id"]
    if item["type"] == "proposal_ended":
        return item["proposal"]["ended_by"] not in game.seats_of(account)
    if item["type"] == "pause_ended":
        return bool(game.account_on_turn == account)
    if item["type"] == "deadline_warning":
        return bool(news.deadline_of(game) == item["deadline"])
    since = history.after(ctx.db, game.id, item["game_version"], limit=len(game.people))
    return game.account_on_turn == account and all(event.get("seat") != item["seat"] for event in since)


def _seconds_to_keep(item: Json, now: int) -> int:
    """For a phone that is off."""
    left = from_rfc3339(item["deadline"]) - now if item.get("deadline") else _LONGEST_KEPT
    return max(0, min(left, _LONGEST_KEPT)) // SECOND


PUSH = Carrier(
    "push",
    _sealed,
    gone=[404, 410],
    when_gone=receivers.delete,
    delay=DELAY,
    keeps_history=False,
    refusals=[400, 401, 403, 413],
)
