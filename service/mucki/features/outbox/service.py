"""An account's receivers. Each is guarded by its account's lock."""

from mucki.base.context import Context
from mucki.base.http.call import Call, Caller
from mucki.base.http.problems import invalid
from mucki.base.jobs import queue
from mucki.base.outbound import posting
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.outbox import queries
from mucki.features.outbox.delivering import DELIVERY
from mucki.features.outbox.queries import Receiver
from mucki.words import Words


def check_address(ctx: Context, url: str, field: str) -> None:
    """Call it outside a write, as it looks the host up."""
    try:
        posting.addresses_of(url, allow_private=ctx.settings.webhooks_allow_private)
    except posting.NotPublic:
        raise invalid(
            {field: [Words("Must lead to a public address. This server does not call private ones.")]}
        ) from None
    except posting.NotSent:
        pass  # The name may come to exist. Every delivery checks again.


def add(ctx: Context, receiver: Receiver) -> None:
    queries.add(ctx.db, receiver)
    feed.forward(ctx, receiver.account_id)


def seen_by(ctx: Context, caller: Caller, kind: str) -> list[Receiver]:
    return [receiver for receiver in queries.of_account(ctx.db, caller.id, kind) if _may_see(caller, receiver)]


def _may_see(caller: Caller, receiver: Receiver) -> bool:
    """An app sees only those that it made, as a receiver's address is often a secret."""
    return caller.may("account") or receiver.token_id == caller.token_id


def own(call: Call, kind: str, receiver_id: str) -> Receiver | None:
    db = call.ctx.db
    if db.writing:
        accounts.lock(db, call.caller.id)
    receiver = queries.by_id(db, receiver_id)
    is_its = receiver and (receiver.account_id, receiver.kind) == (call.caller.id, kind)
    return receiver if receiver and is_its and _may_see(call.caller, receiver) else None


def disable(ctx: Context, receiver: Receiver) -> None:
    queries.disable(ctx.db, receiver.id, ctx.now())
    queue.cancel_lane(ctx.db, DELIVERY.name, receiver.id)


def delete(ctx: Context, receiver: Receiver) -> None:
    queries.remove(ctx.db, receiver.id)
    decisions.note(ctx, "revoked", receiver.id)
    queue.cancel_lane(ctx.db, DELIVERY.name, receiver.id)


def erase(ctx: Context, account: str) -> None:
    for receiver in queries.of_account(ctx.db, account):
        delete(ctx, receiver)


def delete_those_of_token(ctx: Context, account: str, token_id: str) -> None:
    for receiver in queries.of_account(ctx.db, account):
        if receiver.token_id == token_id:
            delete(ctx, receiver)
