"""Repeats in a restored database the decisions that protect a person, and that were made after its backup."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import URL, delete, insert, inspect

from mucki.base.context import Context
from mucki.base.db.connect import begin_writing, direct_connection
from mucki.base.http.problems import Problem
from mucki.features.accounts.tables import decisions as decision_log
from mucki.features.accounts.tables import link_codes
from mucki.features.clubs import queries as club_queries
from mucki.features.clubs import service as club_service
from mucki.features.mail.tables import mail_codes
from mucki.features.oauth.tables import authorizations
from mucki.features.restoring import of_accounts, of_groups
from mucki.features.restoring.comparing import Comparison, named

# Roles come first, so that a pupil who was released is not deleted with their club.
_STEPS = (
    of_groups.new_roles,
    of_groups.closed_clubs,
    of_accounts.deletions,
    of_accounts.changes,
    of_accounts.addresses,
    of_accounts.revocations,
    of_groups.names_and_codes,
    of_groups.former_members,
    of_groups.former_entrants,
    of_groups.waiting_games,
    of_accounts.dismissals,
    of_accounts.additions,
)
_DROP_CODES = {
    link_codes.name: delete(link_codes),
    mail_codes.name: delete(mail_codes),
    authorizations.name: delete(authorizations).where(authorizations.c.issued_token_id.is_(None)),
}


class Carried(NamedTuple):
    """Lines for the operator."""

    done: list[str]
    to_do: list[str]


def carry_over(ctx: Context, compared: Comparison) -> Carried:
    carried = Carried([], [])
    for step in _STEPS:
        for line, write in step(ctx, compared):
            try:
                ctx.write(write)
                carried.done.append(line)
            except Problem as refusal:
                carried.to_do.append(f"This could not be repeated: {line} {refusal.detail}")
    ctx.write(partial(_copy_log, compared))
    for club in club_queries.all_open(ctx.db):
        if not club_service.leaders_of(ctx, club):
            carried.to_do.append(f"The club {named(club)} has no leader now. Give it one with `mucki clubs lead`.")
    return carried


def _copy_log(compared: Comparison, ctx: Context) -> None:
    """The log is kept whole, for a later restore of another backup."""
    for entry in compared.added(decision_log):
        ctx.db.execute(insert(decision_log).values(entry._asdict()))


def drop_one_time_codes(backup: URL) -> None:
    """They may have been used since. The backup may have any schema."""
    with direct_connection(backup) as connection:
        begin_writing(connection)
        for name in _DROP_CODES.keys() & inspect(connection).get_table_names():
            connection.execute(_DROP_CODES[name])
        connection.commit()
