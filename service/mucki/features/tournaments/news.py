"""What a tournament tells its entrants and its organiser. Its games have their own news."""

from collections.abc import Iterable, Sequence

from mucki.base.context import Context
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.feed.wording import Worder, under_heading
from mucki.features.tournaments import access, queries
from mucki.features.tournaments.queries import Tournament
from mucki.jsontext import Json
from mucki.render.standing import TOURNAMENT_PAUSED
from mucki.words import Words

_SENTENCES = {
    "tournament_entered": Words("You have been entered for the tournament."),
    "tournament_withdrawn": Words("You are out of the tournament."),
    "tournament_round": Words("Round {round} has begun."),
    "tournament_rest": Words("You have no game in round {round}."),
    "tournament_round_over": Words("Round {round} is over. Begin the next one when the players are ready."),
    "tournament_paused": TOURNAMENT_PAUSED,
    "tournament_resumed": Words("The tournament goes on, and the clocks are running."),
    "tournament_corrected": Words("The organiser has corrected the result of your game in round {round}."),
    "tournament_finished": Words("The tournament is over."),
    "tournament_aborted": Words("The tournament has been called off."),
}


def news_for(accounts: Iterable[str], tournament: Tournament, kind: str, **details: object) -> list[News]:
    return [News(account, f"tournament_{kind}", queries.subject_of(tournament.id), details) for account in accounts]


def tell(ctx: Context, accounts: Iterable[str], tournament: Tournament, kind: str, **details: object) -> None:
    feed.post(ctx, news_for(accounts, tournament, kind, **details), ctx.now())


def audience_of(ctx: Context, tournament: Tournament) -> set[str]:
    """The organiser, and the entrants who have not withdrawn."""
    entrants = queries.entrants_of(ctx.db, tournament.id).values()
    audience = {entrant.account for entrant in entrants if entrant.account and not entrant.withdrawn}
    return audience | organiser_of(ctx, tournament)


def organiser_of(ctx: Context, tournament: Tournament) -> set[str]:
    """Empty if the organiser has left the club, or has deleted their account."""
    organiser = tournament.organiser_id
    return {organiser} if organiser and access.seen_by(ctx.db, tournament, organiser) else set()


def _word(ctx: Context, items: Sequence[Json], _source: object) -> dict[int, Words]:
    known, names = [item for item in items if item["type"] in _SENTENCES], {}
    for each in {item["tournament"] for item in known}:
        if seen := access.seen_by(ctx.db, queries.by_id(ctx.db, each), known[0]["account"]):
            names[each] = seen.tournament.name
    return {item["seq"]: under_heading(names.get(item["tournament"]), _sentence(item)) for item in known}


def _sentence(item: Json) -> Words:
    if item.get("absent"):
        return Words("You did not open your game in time, so you are out of the tournament.")
    return _SENTENCES[item["type"]].format(round=item.get("round"))


OF_TOURNAMENTS = Worder(_SENTENCES, _word)
