"""Making pupils, and looking after them. Hold their club's lock."""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import select

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.inputs import Key
from mucki.base.http.problems import NOT_FOUND, ProblemType
from mucki.base.subjects import Subject
from mucki.features.accounts import access, decisions, sessions
from mucki.features.accounts import queries as account_queries
from mucki.features.accounts import service as accounts
from mucki.features.accounts.deleting import delete_account
from mucki.features.accounts.queries import Account
from mucki.features.accounts.tables import accounts as accounts_table
from mucki.features.clubs import news
from mucki.features.clubs import queries as clubs
from mucki.features.clubs.queries import MEMBER, PUPIL, Club
from mucki.features.clubs.service import check_room_in
from mucki.features.idempotency import service as idempotency
from mucki.features.idempotency.service import Made, Receipt
from mucki.features.players import profile
from mucki.features.players.renaming import rename_everywhere
from mucki.features.pupils import computing
from mucki.features.pupils.matching import Child, Pupil, skipped_among
from mucki.features.pupils.names import folded
from mucki.features.pupils.preparing import describe_child
from mucki.features.pupils.qr import qr_rows
from mucki.jsontext import Json
from mucki.words import Words, all_of

UNCLEAR = ProblemType(409, "pupils_unclear", Words("Some of these children may be in the club already"))
NAME_TAKEN = ProblemType(409, "name_taken", Words("Another pupil has that name"))


def create(
    ctx: Context, leader: Caller, key: Key | None, club: Club, children: Sequence[Child], count: Callable[[int], None]
) -> Made:
    """Makes the children that are new, with their leader's language and time zone. `count` counts the sign-ups."""

    def make() -> Made:
        _check_nobody_is_unclear(children)
        skipped = [pupil._asdict() for pupil in skipped_among(children)]
        if not (names := [child.name for child in children if not child.is_in_club]):
            return Made(club.id, {"items": [], "skipped": skipped})
        check_room_in(ctx, club, len(names))
        count(len(names))
        model = access.still_there(ctx, leader.id)
        made = accounts.create(ctx, names, model.language, model.time_zone, pupil_of=club.id)
        clubs.add_pupils(ctx.db, club.id, [account for account, _ in made], ctx.now())
        items = [
            {"id": its_id, "name": name, "recovery_code": code}
            for name, (its_id, code) in zip(names, made, strict=True)
        ]
        return Made(club.id, {"items": items, "skipped": skipped})

    def receipt_for(made: Made) -> Receipt:
        made_ids, skipped_ids = ([item["id"] for item in made.shown[part]] for part in ("items", "skipped"))
        return Receipt(Subject("club", club.id), {"pupils": made_ids, "skipped": skipped_ids})

    def replay(receipt: Receipt) -> Made:
        account_queries.lock(ctx.db, *receipt.details["pupils"])
        found = (account_queries.by_id(ctx.db, each) for each in receipt.details["pupils"])
        items = [
            issue_code(ctx, pupil)
            for pupil in found
            if pupil and pupil.pupil_of == club.id and not pupil.is_being_deleted
        ]
        skipped = [each._asdict() for each in pupils_of(ctx, club) if each.id in receipt.details.get("skipped", ())]
        return Made(club.id, {"items": items, "skipped": skipped}, replayed=True)

    return idempotency.once(ctx, leader.id, key, make, receipt_for, replay)


def _check_nobody_is_unclear(children: Sequence[Child]) -> None:
    if unclear := [child for child in children if child.is_in_club is None]:
        detail = Words(
            "The club has pupils who could be children of this list: {names}. Send their rows as ?existing= if they "
            "are the same children, or as ?new= if they are not."
        )
        names = all_of([*dict.fromkeys(pupil.name for child in unclear for pupil in child.matches)][:5])
        raise UNCLEAR(detail.format(names=names), unclear=[*map(describe_child, unclear)])


def pupils_of(ctx: Context, club: Club) -> list[Pupil]:
    return [Pupil(each.id, each.name) for each in clubs.members(ctx.db, club.id) if each.role == PUPIL]


def rename(ctx: Context, club: Club, pupil: Account, name: str) -> None:
    is_changed = folded(name) != folded(pupil.name)
    if is_changed and any(folded(each.name) == folded(name) for each in pupils_of(ctx, club)):
        detail = Words("Another pupil of the club is called {name}. Add a letter that tells the two apart.")
        raise NAME_TAKEN(detail.format(name=name))
    rename_everywhere(ctx, pupil.id, name)


def pupil_in(ctx: Context, club: Club, account_id: str) -> Account:
    account = account_queries.by_id(ctx.db, account_id)
    if account is None or account.pupil_of != club.id or account.is_being_deleted:
        raise NOT_FOUND(Words("The club has no pupil with that id."))
    return account


def issue_code(ctx: Context, pupil: Account) -> Json:
    code = profile.replace_recovery_code(ctx, pupil.id)
    sessions.sign_out_everywhere(ctx, pupil.id)
    return {"id": pupil.id, "name": pupil.name, "recovery_code": code}


def release(ctx: Context, club: Club, pupil: Account) -> None:
    """Its devices are signed out, as a classroom's tablet lets any child in."""
    account_queries.change(ctx.db, pupil.id, pupil_of=None)
    sessions.sign_out_everywhere(ctx, pupil.id)
    clubs.set_role(ctx.db, club.id, pupil.id, MEMBER)
    decisions.note(ctx, "role", club.id, pupil.id)
    news.tell(ctx, club.id, [pupil.id], "club_member")


def cards(ctx: Context, leader: str, club: Club, recovery_codes: Sequence[str], origin: str | None) -> list[Json]:
    """Without an `origin`, they have no link."""
    found = []
    for code in map(codes.canonical, recovery_codes):
        pupil = account_queries.by_recovery_hash(ctx.db, codes.digest(code))
        if pupil and pupil.pupil_of == club.id:
            url = origin and f"{origin}/#/card/{code}"
            rows = url and computing.run(leader, qr_rows, url)
            found.append({"id": pupil.id, "name": pupil.name, "recovery_code": code, "url": url, "qr": rows})
    return found


def erase_those_of(ctx: Context, club_id: str) -> None:
    def erase(account: str, ctx: Context) -> None:
        if clubs.by_id(ctx.db, club_id) and account_queries.by_id(ctx.db, account):
            delete_account(ctx, account)

    for account in ctx.db.scalars(select(accounts_table.c.id).where(accounts_table.c.pupil_of == club_id)):
        ctx.write_step(partial(erase, account))
