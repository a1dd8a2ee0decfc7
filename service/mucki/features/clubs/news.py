"""What a club tells its people. An item names no person, and names the club only to those who belong to it."""

from collections.abc import Iterable, Sequence

from mucki.base.context import Context
from mucki.features.clubs import queries
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.feed.wording import Worder, under_heading
from mucki.jsontext import Json
from mucki.words import Words

SENTENCES = {
    "club_applicant": Words("Somebody asks to join your club."),
    "club_admitted": Words("You have been admitted to the club."),
    "club_refused": Words("The club that you asked to join has said no."),
    "club_removed": Words("A leader has removed you from their club."),
    "club_leader": Words("You are now a leader of the club."),
    "club_member": Words("You are now an ordinary member of the club."),
    "club_closed": Words("The club has been closed."),
}


def tell(ctx: Context, club: str, accounts: Iterable[str], kind: str) -> None:
    feed.post(ctx, [News(account, kind, queries.subject_of(club), {}) for account in accounts], ctx.now())


def _word(ctx: Context, items: Sequence[Json], _source: object) -> dict[int, Words]:
    known = [item for item in items if item["type"] in SENTENCES]
    names = {club.id: club.name for club, _, _ in queries.of_account(ctx.db, known[0]["account"])} if known else {}
    return {item["seq"]: under_heading(names.get(item["club"]), SENTENCES[item["type"]]) for item in known}


OF_CLUBS = Worder(SENTENCES, _word)
