"""An account's receivers. Each is guarded by its account's lock."""

from mucki.base.context import Context
from mucki.base.http.call import Call, Caller
from mucki.base.http.problems import invalid
from mucki.base.jobs import queue
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.base.outbound import posting
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.notifications import queries
from mucki.features.notifications.queries import DELIVERY_JOB, Receiver
from mucki.words import Words

# The kind of a deleted receiver, which no list shows. Its row stays until its deliveries are gone.
DELETED_KIND = "deleted"
_CLEARED_AT_ONCE = 25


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
    """Its pending deliveries fail."""
    queries.change(ctx.db, receiver.id, disabled_at=ctx.now())
    CLEAR_DELIVERIES.begin(ctx, receiver.id)


def delete(ctx: Context, receiver: Receiver) -> None:
    _hide(ctx, receiver)
    CLEAR_DELIVERIES.begin(ctx, receiver.id)


def erase(ctx: Context, account: str) -> bool:
    for receiver in queries.of_account(ctx.db, account):
        if receiver.kind != DELETED_KIND:
            _hide(ctx, receiver)
        if _clear_some(ctx, receiver.id, "") is not None:
            return True
    return False


def _hide(ctx: Context, receiver: Receiver) -> None:
    queries.change(ctx.db, receiver.id, kind=DELETED_KIND, url="", secret="", token_id=None, disabled_at=ctx.now())
    decisions.note(ctx, "revoked", receiver.id)


def _clear_some(ctx: Context, receiver_id: str, cursor: str) -> str | None:
    """Fails some of a disabled receiver's deliveries, or removes some of a deleted one's, and at last the receiver."""
    if not (receiver := queries.by_id(ctx.db, receiver_id)):
        return None
    accounts.lock(ctx.db, receiver.account_id)
    some = queries.recent_deliveries(ctx.db, receiver_id, int(cursor or 2**62), _CLEARED_AT_ONCE)
    for delivery in some:
        queue.cancel(ctx.db, DELIVERY_JOB, delivery.id)
        if receiver.kind == DELETED_KIND:
            queries.remove_delivery(ctx.db, delivery.id)
        elif delivery.status == "pending":
            queries.save_delivery(ctx.db, delivery._replace(status="failed"))
    if len(some) == _CLEARED_AT_ONCE:
        return str(some[-1].feed_seq)
    if receiver.kind == DELETED_KIND:
        queries.remove(ctx.db, receiver_id)
    return None


def delete_those_of_token(ctx: Context, account: str, token_id: str) -> None:
    for receiver in queries.of_account(ctx.db, account):
        if receiver.token_id == token_id:
            delete(ctx, receiver)


CLEAR_DELIVERIES = StepwiseJob("receiver_clearing", _clear_some)
