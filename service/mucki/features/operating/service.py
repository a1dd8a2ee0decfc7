"""What the operator looks up."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Row, delete, false, func, select

from mucki.base.context import Context
from mucki.base.errors import OperatorError
from mucki.features.accounts.queries import Account
from mucki.features.accounts.tables import accounts
from mucki.features.games.tables import memberships
from mucki.features.mail import queries as mail
from mucki.features.players.checking import has_sound_scores
from mucki.features.ratings.checking import has_sound_rating


def check_ready(ctx: Context) -> None:
    ctx.write(lambda ctx: ctx.db.execute(delete(accounts).where(false())))
    ctx.database.check_storage()


def list_accounts(ctx: Context) -> Sequence[Row[Any]]:
    games = select(func.count()).where(memberships.c.account_id == accounts.c.id).label("games")
    return ctx.db.execute(
        select(*accounts.c["id", "name", "created_at", "suspended"], games).order_by("created_at")
    ).all()


def find_account(ctx: Context, id_or_name: str) -> Account:
    """By its id, its confirmed e-mail address, its exact name, or its name in any case, in that order.

    Names come last, as anybody can choose one that reads as somebody else's id or address.
    """
    addresses = mail.by_hash(ctx.db, mail.hash_of(_caseless(id_or_name)))
    with_address = {address.account_id for address in addresses if address.confirmed}
    stored = ctx.db.all_as(Account, select(*accounts.c[Account._fields]))
    everybody = [account for account in stored if not account.is_being_deleted]
    typed = _caseless(id_or_name)
    found = (
        [account for account in everybody if account.id == typed]
        or [account for account in everybody if account.id in with_address]
        or [account for account in everybody if account.name == id_or_name]
        or [account for account in everybody if _caseless(account.name) == typed]
    )
    if len(found) > 1 and with_address:
        choices = ", ".join(f"{account.name} ({account.id})" for account in found)
        raise OperatorError(f"{len(found)} accounts have that address: {choices}. Give one of the ids.")
    if len(found) != 1:
        raise OperatorError(
            f"{len(found) or 'No'} accounts match {id_or_name!r}. Take an id from `mucki accounts list`."
        )
    return found[0]


def _caseless(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).split())


def count_accounts(ctx: Context) -> int:
    return int(ctx.db.scalar(select(func.count()).select_from(accounts)))


def check_accounts(ctx: Context) -> Iterator[tuple[str, str | None]]:
    """Each account's id, and what is wrong with its rating or its scores, if anything."""
    account, some = "", select(accounts.c.id).order_by(accounts.c.id).limit(500)
    while batch := ctx.db.scalars(some.where(accounts.c.id > account)).all():
        for account in batch:
            yield account, ctx.read_snapshot(partial(_fault, account=account))


def _fault(ctx: Context, account: str) -> str | None:
    if not has_sound_rating(ctx, account):
        return "its rating, or its place on the leaderboard, is not what its games give"
    return None if has_sound_scores(ctx, account) else "its score against an opponent is not what their games give"
