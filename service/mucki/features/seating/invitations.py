"""Limits how many invitations, by challenge or rematch, an account can receive."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.problems import LIMIT_REACHED
from mucki.base.jobs.expiry import expire_rows
from mucki.features.games import listing
from mucki.features.games.changes import Update
from mucki.features.games.problems import not_available
from mucki.features.seating.lapsing import LAPSES_AFTER
from mucki.features.seating.tables import invitations
from mucki.match.model import Person
from mucki.match.times import DAY
from mucki.words import Words


class Limits(NamedTuple):
    """On the invitations that wait for an account's answer, or came within a day and were not accepted."""

    from_one: int
    from_all: int


OF_A_PERSON, OF_A_BOT = Limits(10, 50), Limits(100, 500)


FORGET_INVITATIONS = expire_rows(invitations, invitations.c.created_at, kept=LAPSES_AFTER)


def check_limits(ctx: Context, update: Update) -> None:
    for account, person in _newly_invited(update).items():
        _check_room(ctx, str(update.game.creator), account, OF_A_BOT if person.is_bot else OF_A_PERSON, update.now)


def count(ctx: Context, update: Update) -> None:
    """Stores the new invitations, and deletes those that have been accepted."""
    before, game = update.before, update.game
    for account in before.invited & game.members if before and update.is_seating else ():
        ctx.db.execute(delete(invitations).where(invitations.c.account_id == account, invitations.c.game_id == game.id))
    for account in _newly_invited(update):
        sent = {"sender_id": str(game.creator), "game_id": game.id, "created_at": update.now}
        ctx.db.execute(insert(invitations).values(account_id=account, id=codes.new_id(), **sent))


def _newly_invited(update: Update) -> dict[str, Person]:
    if not update.is_seating:
        return {}
    earlier = update.before.invited if update.before else set()
    return {person.invited: person for person in update.game.people if person.invited and person.invited not in earlier}


def erase(ctx: Context, account: str) -> None:
    """What it has sent goes on counting, or new accounts could flood somebody."""
    ctx.db.execute(delete(invitations).where(invitations.c.account_id == account))
    ctx.db.execute(update(invitations).where(invitations.c.sender_id == account).values(sender_id=""))


def _check_room(ctx: Context, sender: str, account: str, limits: Limits, now: int) -> None:
    waiting = {game_id for _, game_id in listing.invitations(ctx.db, account, listing.NEWEST, limits.from_all)}
    received = ctx.db.execute(select(invitations).where(invitations.c.account_id == account))
    senders = [row.sender_id for row in received if row.created_at > now - DAY or row.game_id in waiting]
    if senders.count(sender) >= limits.from_one:
        detail = Words("You have sent that player {most} invitations without a yes. Wait for an answer, or for a day.")
        raise LIMIT_REACHED(detail.format(most=limits.from_one))
    if len(senders) >= limits.from_all:
        raise not_available()
