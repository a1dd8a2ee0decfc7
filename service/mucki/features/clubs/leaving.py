"""The ways out of a club: leaving, being removed, deleting one's account, and the club's end."""

from collections.abc import Callable

from mucki.base.context import Context, Hook
from mucki.base.db.batches import delete_batch
from mucki.base.jobs import queue
from mucki.base.jobs.worker import JobKind
from mucki.base.live.waiting import access_of
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.deleting import shut_out
from mucki.features.accounts.tables import accounts as accounts_table
from mucki.features.clubs import games, news, queries, service
from mucki.features.clubs.queries import APPLICANT, LEADER, PUPIL, Club, Member
from mucki.features.clubs.tables import club_games
from mucki.match.times import SECOND

# Given a club, an account that is about to leave it, and the leader who removes it, if any. The club is locked, and no
# game or account is yet.
LEAVING: Hook[Callable[[Context, str, str, str | None], None]] = Hook()
# Given a club, and the leader who is about to close it. It may refuse.
CLOSING: Hook[Callable[[Context, str, str], None]] = Hook()
# The club is closed. Erases what belonged to it, in writes of its own, and is safe to call twice.
CLOSED: Hook[Callable[[Context, str], None]] = Hook()


def leave(ctx: Context, club: Club, account: str, role: str, by: str | None = None) -> None:
    if role == APPLICANT:
        accounts.lock(ctx.db, account)
        if account in (each.id for each in queries.applicants(ctx.db, club.id)):
            queries.keep_waiting(ctx.db, club.id, account, None)
            decisions.note(ctx, "removed", club.id, account)
        return
    service.check_not_last_leader(ctx, club, account)
    for tell in ctx.hooked(LEAVING):
        tell(ctx, club.id, account, by)
    accounts.lock(ctx.db, account)
    games.part_with(ctx, club.id, account, is_removed=by is not None)
    queries.remove_member(ctx.db, club.id, account)
    decisions.note(ctx, "removed", club.id, account)
    ctx.db.wake(access_of(account))


def remove(ctx: Context, club: Club, account: str, by: str) -> None:
    role = service.role_for_a_leader(ctx, club, account)
    leave(ctx, club, account, role, None if account == by else by)
    if account != by and accounts.by_id(ctx.db, account):
        queries.keep_waiting(ctx.db, club.id, account, None)
        news.tell(ctx, club.id, [account], "club_refused" if role == APPLICANT else "club_removed")


def close_as_leader(ctx: Context, club: Club, leader: str) -> None:
    for check in ctx.hooked(CLOSING):
        check(ctx, club.id, leader)
    close(ctx, club)


def close(ctx: Context, club: Club) -> None:
    """From here on nobody sees it, and its pupils cannot sign in. `clear_away` does the rest."""
    everybody = _everybody(ctx, club)
    accounts.lock(ctx.db, *(each.id for each in everybody))
    shut_out(ctx.db, accounts_table.c.pupil_of == club.id)
    for each in everybody:
        ctx.db.wake(access_of(each.id))
    news.tell(ctx, club.id, [each.id for each in everybody if each.role != PUPIL], "club_closed")
    queries.empty(ctx.db, club.id)
    queries.change(ctx.db, club.id, code=None)
    decisions.note(ctx, "deleted", club.id)
    # Whoever closes it clears it away at once. The job is for a crash.
    queue.schedule(ctx, CLEAR_AWAY.name, club.id, club.id, ctx.now() + 2 * SECOND)


def clear_away(ctx: Context, club_id: str) -> None:
    """Call it outside a write."""
    its_games = club_games.c.club_id == club_id
    while ctx.write_step(lambda ctx: delete_batch(ctx.db, club_games, its_games)):
        pass
    for erase in ctx.hooked(CLOSED):
        erase(ctx, club_id)

    def remove(ctx: Context) -> None:
        delete_batch(ctx.db, club_games, its_games)  # A game may have begun just as the club was closed.
        queries.remove(ctx.db, club_id)
        ctx.db.wipe()

    ctx.write(remove)


def check_deletion(ctx: Context, account: str) -> None:
    """A club's pupils are neither erased with their last leader, nor handed to whoever happens to be next."""
    for club, _, _ in queries.of_account(ctx.db, account):
        queries.by_id(ctx.db, club.id)
        if queries.role_of(ctx.db, club.id, account) == LEADER and queries.counts(ctx.db, club.id).pupils:
            service.check_not_last_leader(ctx, club, account)


def detach(ctx: Context, account: str) -> bool:
    """Takes an account that is being deleted out of one club.

    The last leader is followed by whoever has been a member longest, unless they are suspended or a bot.
    """
    if not (found := queries.of_account(ctx.db, account)):
        return False
    if club := queries.by_id(ctx.db, found[0][0].id):
        needs_heir = service.is_last_leader(ctx, club, account) and not queries.counts(ctx.db, club.id).pupils
        accounts.lock(ctx.db, account, *(each.id for each in (_everybody(ctx, club) if needs_heir else ())))
        queries.remove_member(ctx.db, club.id, account)
        if needs_heir:
            _hand_on(ctx, club)
    return True


def _hand_on(ctx: Context, club: Club) -> None:
    if heir := min(queries.members(ctx.db, club.id), key=lambda each: (each.suspended, each.bot), default=None):
        service.give_role(ctx, club, heir.id, LEADER)
    else:
        close(ctx, club)


def _everybody(ctx: Context, club: Club) -> list[Member]:
    return queries.members(ctx.db, club.id) + queries.applicants(ctx.db, club.id)


CLEAR_AWAY = JobKind("closed_club", lambda ctx, job: clear_away(ctx, job.subject), slots=lambda _: 1)
