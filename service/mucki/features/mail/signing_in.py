"""Signing in by e-mail, for a player who has lost their token and their recovery code."""

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.mail import inboxes, mail_codes, queries, sending
from mucki.match.times import SECOND

# By then the response has left, so the work for a known address cannot delay it.
_DELAY = SECOND // 2


def request_mails(ctx: Context, email: str) -> None:
    """Does the same for every address, so that its duration tells nothing. A job looks the address up later."""
    subject = queries.hash_of(email)
    if ctx.settings.smtp_url and not queue.is_scheduled(ctx.db, SIGN_IN_REQUEST.name, subject):
        queue.schedule(ctx, SIGN_IN_REQUEST.name, subject, "all", ctx.now() + _DELAY)


def use_code(ctx: Context, code: str) -> str | None:
    if account := mail_codes.use(ctx, code):
        feed.post(ctx, [feed.about_itself(account, "signed_in_by_mail")], ctx.now())
    return account


def void_what_is_pending(ctx: Context, account: str) -> None:
    """Voids the account's mail codes. An address that cannot sign in yet must be set again before it can.

    Otherwise a thief could enter an address, and confirm it only after the owner has secured the account.
    """
    mail_codes.void(ctx, account)
    if (address := queries.of_account(ctx.db, account)) and not address.signs_in:
        queries.save(ctx.db, address._replace(is_offered_sign_in=False))


def _schedule_mails(ctx: Context, job: Job) -> None:
    def write(ctx: Context) -> None:
        addresses = [address for address in queries.by_hash(ctx.db, job.subject) if address.signs_in]
        accounts.lock(ctx.db, *(address.account_id for address in addresses))
        if queue.take(ctx.db, job) and addresses and inboxes.admit(ctx, inboxes.SIGN_INS, addresses[0].email):
            for address in addresses:
                sending.schedule(ctx, "sign_in", address.account_id, str(ctx.now()), ctx.now())

    ctx.write(write)


SIGN_IN_REQUEST = JobKind("sign_in_request", _schedule_mails, slots=lambda _: 1)
