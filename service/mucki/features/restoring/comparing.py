"""Tells which differences between a backup and the database that it replaces are later decisions."""

from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import URL, Select, Table, func, select

from mucki.base.context import Context
from mucki.base.db.connect import direct_connection
from mucki.base.db.restores import restores
from mucki.base.jobs.queue import jobs
from mucki.features.accounts import decisions
from mucki.features.accounts import tables as accounts
from mucki.features.accounts.queries import DELETED
from mucki.features.blocks.tables import blocks
from mucki.features.clubs import tables as clubs
from mucki.features.feed.tables import feed_items
from mucki.features.games.tables import games, memberships, seats, shares
from mucki.features.mail.tables import mail_addresses
from mucki.features.moderation.tables import reports
from mucki.features.notifications.receivers import DELETED_KIND
from mucki.features.notifications.tables import receivers
from mucki.features.players.renaming import RENAME_SEATS
from mucki.features.seating.tables import removals
from mucki.features.tournaments import tables as tournaments

# By table, its rows by their primary key.
Rows = dict[Table, dict[tuple[Any, ...], Any]]

# A line for the operator, and the write that repeats the decision in the restored database.
Decision = tuple[str, Callable[[Context], object]]

_WHOLE = (
    *(accounts.accounts, accounts.tokens, accounts.refused_words, accounts.decisions),
    *(clubs.clubs, clubs.club_members, clubs.club_applicants),
    *(tournaments.tournaments, tournaments.entrants, tournaments.removals),
    *(blocks, mail_addresses, reports, receivers, removals, shares, restores),
)
_READS: dict[Table, Select[Any]] = {table: select(table) for table in _WHOLE} | {
    games: select(*games.c["id", "status", "version", "invite"]),
    memberships: select(*memberships.c["game_id", "account_id"]),
    jobs: select(*jobs.c["kind", "subject", "lane"]).where(jobs.c.kind == RENAME_SEATS.job.name),
    seats: select(*seats.c["game_id", "seat", "account_id", "name"]).where(
        seats.c.name.is_not(None), seats.c.account_id.is_not(None)
    ),
}


_DATED = (
    accounts.accounts,
    accounts.tokens,
    accounts.decisions,
    clubs.clubs,
    tournaments.tournaments,
    games,
    feed_items,
)


def time_of_newest_row(url: URL) -> int:
    with direct_connection(url) as connection:
        return max(connection.scalar(select(func.max(table.c.created_at))) or 0 for table in _DATED)


def read(url: URL) -> Rows:
    """All that a decision can change. The database must have this release's schema."""
    with direct_connection(url) as connection:
        return {
            table: {
                tuple(getattr(row, key.name) for key in table.primary_key): row for row in connection.execute(query)
            }
            for table, query in _READS.items()
        }


class Comparison:
    def __init__(self, backup: Rows, replaced: Rows, *, has_log: bool, backup_seems_newer: bool) -> None:
        """`has_log` says whether the log of decisions reaches back to the backup."""
        self.backup, self.replaced = backup, _without_half_deleted(replaced)
        self._later = {entry.subject for entry in self.added(accounts.decisions)}
        self._trusts_every_difference = not (has_log or backup_seems_newer) and self._has_grown_from_backup()
        # If not, decisions may have been made that the replaced database cannot tell.
        self.is_complete = (
            self._is_related() and (has_log or self._trusts_every_difference) and not self._has_lost_a_change()
        )

    def is_later(self, kind: decisions.Kind, *ids: str) -> bool:
        """Whether a difference in this is a decision that came after the backup."""
        return self._trusts_every_difference or self.is_logged(kind, *ids)

    def is_logged(self, kind: decisions.Kind, *ids: str) -> bool:
        return decisions.subject_of(kind, *ids) in self._later

    def pairs(self, table: Table) -> Iterator[tuple[Any, Any]]:
        """Each row of the backup, and that row in the replaced database, or None."""
        return ((row, self.replaced[table].get(key)) for key, row in self.backup[table].items())

    def added(self, table: Table) -> list[Any]:
        """The rows that only the replaced database has."""
        return [row for key, row in self.replaced[table].items() if key not in self.backup[table]]

    def name_of(self, its_id: str, table: Table = accounts.accounts) -> str:
        return named(self.replaced[table].get((its_id,)) or self.backup[table][its_id,])

    def _is_related(self) -> bool:
        """A new installation knows nothing of the backup's people."""
        is_shared = any(self.backup[table].keys() & self.replaced[table].keys() for table in (accounts.accounts, games))
        return is_shared or any(self.is_logged("deleted", account) for (account,) in self.backup[accounts.accounts])

    def _has_lost_a_change(self) -> bool:
        """After an older backup was restored, the log can tell of a new name, block or role whose row is gone."""
        tables = (accounts.accounts, clubs.clubs, tournaments.tournaments)
        lost = [then.id for table in tables for then, now in self.pairs(table) if not now]
        members = [(then.club_id, then.account_id) for then, now in self.pairs(clubs.club_members) if not now]
        changed = [each for each in lost if self.is_logged("renamed", each) or self.is_logged("blocked", each)]
        has_lost_a_role = any(self.is_logged("role", *ids) and not self._has_left(*ids) for ids in members)
        return has_lost_a_role or any(not self.is_logged("deleted", each) for each in changed)

    def _has_left(self, club: str, account: str) -> bool:
        return self.is_logged("removed", club, account) or any(
            self.is_logged("deleted", each) for each in (club, account)
        )

    def _has_grown_from_backup(self) -> bool:
        """It has every game at least as far, and has not been restored since, so what it lacks was taken away."""
        has_players = {game for game, account in self.backup[memberships] if not self.is_logged("deleted", account)}

        def may_have_been_removed(game: Any) -> bool:
            return game.id not in has_players or (game.invite is None and game.status in ("waiting", "aborted"))

        has_every_move = all(
            now.version >= then.version if now else may_have_been_removed(then) for then, now in self.pairs(games)
        )
        return self._is_related() and has_every_move and not self.added(restores)


def _without_half_deleted(rows: Rows) -> Rows:
    """A crash can cut a deletion short. Its job is lost with the replaced database, so it counts as done."""
    there = {key: row for key, row in rows[accounts.accounts].items() if not row.recovery_hash.startswith(DELETED)}
    receiving = {key: row for key, row in rows[receivers].items() if row.kind != DELETED_KIND}
    return rows | {accounts.accounts: there, receivers: receiving}


def named(row: Any) -> str:
    """An account, a club or a tournament, for the operator."""
    return f"{row.name} ({row.id})"
