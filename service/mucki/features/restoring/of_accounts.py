"""The later decisions about accounts. Each function looks at the restored database as it is by then."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sqlalchemy import Table, insert

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.jobs.queue import jobs
from mucki.features.accounts import decisions, sessions, token_queries, word_list
from mucki.features.accounts import queries as account_queries
from mucki.features.accounts.deleting import delete_account
from mucki.features.accounts.tables import accounts, refused_words, tokens
from mucki.features.blocks.tables import blocks
from mucki.features.clubs import queries as club_queries
from mucki.features.clubs.queries import MEMBER
from mucki.features.clubs.tables import clubs
from mucki.features.feed import service as feed
from mucki.features.games import share_queries
from mucki.features.games.tables import seats, shares
from mucki.features.mail import queries as mail_queries
from mucki.features.mail import service as mail
from mucki.features.mail.tables import mail_addresses
from mucki.features.moderation import sanctions
from mucki.features.moderation.reports import dismiss
from mucki.features.moderation.tables import reports
from mucki.features.notifications import queries as receiver_queries
from mucki.features.notifications import receivers as receiver_service
from mucki.features.notifications.tables import receivers
from mucki.features.players import blocking, profile
from mucki.features.players.renaming import rename_everywhere
from mucki.features.restoring.comparing import Comparison, Decision, named
from mucki.features.shares import service as sharing
from mucki.features.tournaments.tables import tournaments


def deletions(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    for then, now in compared.pairs(accounts):
        if not now and compared.is_later("deleted", then.id) and _is_there(ctx, then.id):
            yield f"Deleted the {'pupil' if then.pupil_of else 'account'} {named(then)}.", partial(_delete, then.id)


def _delete(account: str, ctx: Context) -> None:
    """The leader who took a club over may have signed up after the backup, so a last leader goes too."""
    for club, _, _ in club_queries.of_account(ctx.db, account):
        if club_queries.counts(ctx.db, club.id).pupils:
            club_queries.set_role(ctx.db, club.id, account, MEMBER)
    delete_account(ctx, account)


def changes(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    nicknamed = {seat.account_id for seat in compared.backup[seats].values() if seat.name}
    still_nicknamed = {now.account_id for then, now in compared.pairs(seats) if then.name and now and now.name}
    still_nicknamed -= {job.lane for job in compared.replaced[jobs].values()}  # Their renaming was cut short.
    for then, now in compared.pairs(accounts):
        if not _is_there(ctx, account := then.id):
            continue
        if not now:
            yield from _changes_in_the_log(compared, then)
            continue
        if now.recovery_hash != then.recovery_hash and compared.is_later("new code", account):
            line = f"Kept the new {'card' if then.pupil_of else 'recovery code'} of {named(now)}."
            yield line, partial(profile.set_recovery_hash, account=account, recovery_hash=now.recovery_hash)
        lost_nicknames = account in nicknamed - still_nicknamed
        if (now.name != then.name or lost_nicknames) and compared.is_later("renamed", account):
            yield (
                f"Kept the new name of {named(now)}.",
                partial(_rename, account, now.name, lost_nicknames or bool(now.pupil_of)),
            )
        if now.suspended and not then.suspended and compared.is_later("suspended", account):
            yield _suspension(now)
        elif then.listed and not now.listed and compared.is_later("unlisted", account):
            yield _unlisting(now)


def _changes_in_the_log(compared: Comparison, then: Any) -> Iterator[Decision]:
    """For an account that the replaced database lacks, because an older backup was restored in between."""
    if compared.is_logged("new code", account := then.id):
        unknown = codes.digest(codes.new_token())
        line = f"Revoked the old card or recovery code of {named(then)}. The new one is lost, so they need another."
        yield line, partial(profile.set_recovery_hash, account=account, recovery_hash=unknown)
    if not then.suspended and compared.is_logged("suspended", account):
        yield _suspension(then)
    elif then.listed and compared.is_logged("unlisted", account):
        yield _unlisting(then)


def _suspension(account: Any) -> Decision:
    return f"Suspended {named(account)}.", partial(sanctions.suspend, account=account.id)


def _unlisting(account: Any) -> Decision:
    return f"Unlisted {named(account)}.", partial(profile.change, account=account.id, wanted={"listed": False})


def _rename(account: str, name: str, everywhere: bool, ctx: Context) -> None:
    """It is stored directly, as the backup's list of refused words may be out of date."""
    account_queries.change(ctx.db, account, name=name)
    decisions.note(ctx, "renamed", account)
    if everywhere:
        rename_everywhere(ctx, account, name)


def addresses(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    for then, now in compared.pairs(mail_addresses):
        account = then.account_id
        is_same = now and now.code == then.code
        is_changed = not is_same or (then.gets_notices and not now.gets_notices)
        if is_changed and compared.is_later("email", account) and _is_there(ctx, account):
            deed = "Unsubscribed" if is_same else "Replaced" if now else "Removed"
            line = f"{deed} the e-mail address of {compared.name_of(account)}."
            yield line, partial(_replace_address, account, now)


def _replace_address(account: str, new: Any, ctx: Context) -> None:
    mail.remove_address(ctx, account)
    if new:
        mail_queries.save(
            ctx.db, mail_queries.Address._make(getattr(new, name) for name in mail_queries.Address._fields)
        )
        feed.forward(ctx, account)


def revocations(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    """Tokens come first, as each takes its own shares and receivers with it."""

    def revoked(table: Table) -> Iterator[Any]:
        return (then for then, now in compared.pairs(table) if not now and compared.is_later("revoked", then.id))

    for row in revoked(tokens):
        if token := token_queries.by_id(ctx.db, row.account_id, row.id):
            yield f"Revoked a token of {compared.name_of(row.account_id)}.", partial(sessions.revoke_token, token=token)
    for row in revoked(shares):
        for share in (share for share in share_queries.of_game(ctx.db, row.game_id) if share.id == row.id):
            yield f"Revoked a share of the game {row.game_id}.", partial(sharing.end, share=share)
    for row in revoked(receivers):
        if receiver := receiver_queries.by_id(ctx.db, row.id):
            line = f"Removed a {row.kind} address of {compared.name_of(row.account_id)}."
            yield line, partial(receiver_service.delete, receiver=receiver)


def dismissals(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    """The reports that a new name has settled. They hold the old one."""
    for about in sorted({then.about for then, now in compared.pairs(reports) if not now}):
        if compared.is_logged("renamed", about):
            yield f"Dismissed the reports about {about}.", partial(dismiss, about=about)


def additions(ctx: Context, compared: Comparison) -> Iterator[Decision]:
    """Blocks, reports and refused words. Adding one takes nothing away, so these need no proof from the log."""
    for block in compared.added(blocks):
        was_deleted = (block.blocked_id,) in compared.backup[accounts] and not _is_there(ctx, block.blocked_id)
        if _is_there(ctx, block.account_id) and not was_deleted:
            line = f"Kept a block by {compared.name_of(block.account_id)}."
            yield line, partial(blocking.block, account=block.account_id, other=block.blocked_id, seen_as=block.name)
    for report in compared.added(reports):
        is_about_somebody = any((report.about,) in compared.backup[table] for table in (accounts, clubs, tournaments))
        if is_about_somebody and _is_there(ctx, report.account_id):
            yield f"Kept a report about the {report.kind} {report.about}.", partial(_add_report, report._asdict())
    if words := [row.word for row in compared.added(refused_words)]:
        yield f"Kept new refused words: {len(words)}.", partial(word_list.add, words=words)


def _add_report(columns: dict[str, Any], ctx: Context) -> None:
    ctx.db.execute(insert(reports).values(columns))


def _is_there(ctx: Context, account: str) -> bool:
    return account_queries.by_id(ctx.db, account) is not None
