"""A tournament, its standings and its pairings, as answers show them."""

from collections.abc import Iterable, Sequence

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.paging import cursor_of, page
from mucki.features.games.listing import NEWEST, Position
from mucki.features.tournaments import access, queries, running, scoring
from mucki.features.tournaments.access import Seen
from mucki.features.tournaments.queries import Entrant, Tournament
from mucki.features.tournaments.scoring import Pairing
from mucki.jsontext import Json
from mucki.match.codec import setup_to_json
from mucki.match.times import rfc3339


def describe(ctx: Context, caller: Caller, seen: Seen) -> Json:
    tournament, setup = seen.tournament, running.setup_of(seen.tournament)
    still_in = [each for each in queries.entrants_of(ctx.db, tournament.id).values() if not each.withdrawn]
    current = queries.pairings_of(ctx.db, tournament.id, tournament.round, tournament.round)
    running_games, mine = (
        [each for each in current if each.is_open],
        [e.number for e in still_in if e.account == caller.id],
    )
    shows_code = seen.is_organiser and caller.may("account") and tournament.status == "waiting"
    return {
        "id": tournament.id,
        "name": tournament.name,
        "club": tournament.club_id,
        "code": tournament.code if shows_code else None,
        "system": tournament.system,
        "status": tournament.status,
        "round": tournament.round,
        "rounds": tournament.rounds,
        "game": {**setup_to_json(setup), "rated": setup.rated},
        "entrants": len(still_in),
        "games_running": len(running_games),
        "is_organiser": seen.is_organiser,
        "is_entrant": bool(mine),
        "my_game": next((each.game_id for each in running_games if {each.first, each.second} & set(mine)), None),
        "created_at": rfc3339(tournament.created_at),
    }


def list_tournaments(ctx: Context, caller: Caller, club: str | None, after: Position | None, limit: int) -> Json:
    found = queries.page(ctx.db, caller.id, club, after or NEWEST, limit + 1)
    shown = page(found, limit, lambda last: cursor_of([last.created_at, last.id]))
    all_seen = (access.seen_by(ctx.db, each, caller.id) for each in shown["items"])
    return shown | {"items": [describe(ctx, caller, seen) for seen in all_seen if seen]}


def standings(ctx: Context, tournament: Tournament) -> dict[int, Json]:
    """By the entrants' numbers, the best first."""
    entrants = queries.entrants_of(ctx.db, tournament.id)
    played = queries.pairings_of(ctx.db, tournament.id, 1, tournament.round)
    return {
        number: {"rank": rank, **_named(entrants[number]), "points": points, "tiebreak": tiebreak}
        | {"withdrawn": bool(entrants[number].withdrawn)}
        for rank, number, points, tiebreak in scoring.standings(tournament.system, list(entrants), played)
    }


def page_of_standings(ctx: Context, tournament: Tournament, given: int, limit: int) -> Json:
    """`given` has a bit for each entrant of the pages before, so each comes once however the order changes."""
    rest = {number: place for number, place in standings(ctx, tournament).items() if not given >> number & 1}
    given += sum(1 << number for number in list(rest)[:limit])
    return page(list(rest.values()), limit, lambda _: f"{given:x}")


def page_of_pairings(ctx: Context, tournament: Tournament, query: Json, *, with_games: bool = False) -> Json:
    """By round and board."""
    last_round, last_board = query.get("after", (0, 0))
    low, high = max(last_round, query.get("round", 1)), min(tournament.round, query.get("round", tournament.round))
    found = queries.pairings_of(ctx.db, tournament.id, low, high)
    found = [each for each in found if each[:2] > (last_round, last_board) and (each.game_id or not with_games)]
    return page(found, query["limit"], lambda last: cursor_of(last[:2]))


def describe_pairings(ctx: Context, tournament: Tournament, pairings: Sequence[Pairing]) -> list[Json]:
    entrants = queries.entrants_of(ctx.db, tournament.id)
    return [
        {
            "round": each.round,
            "board": each.board,
            "game": each.game_id,
            "players": [
                {**_named(entrants[number]), "points": None if halves is None else halves / 2}
                for number, halves in ((each.first, each.first_halves), (each.second, each.second_halves))
                if number is not None
            ],
        }
        for each in pairings
    ]


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def own(tournament: Tournament) -> Json:
        place = next((each for each in standings(ctx, tournament).values() if each["account"] == caller.id), None)
        about = {"id": tournament.id, "name": tournament.name, "club": tournament.club_id, "status": tournament.status}
        return {**about, "made_by_me": tournament.organiser_id == caller.id, "place": place}

    return {"tournaments": map(own, queries.of_account(ctx.db, caller.id))}


def _named(entrant: Entrant) -> Json:
    return {"account": entrant.account, "name": entrant.name, "bot": bool(entrant.bot)}
