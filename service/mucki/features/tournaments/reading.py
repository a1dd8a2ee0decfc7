"""A tournament, its standings and its pairings, as answers show them."""

from collections.abc import Iterable
from functools import partial

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.paging import cursor_of, page
from mucki.features.tournaments import queries, results, running
from mucki.features.tournaments.access import Seen
from mucki.features.tournaments.queries import Entrant, Tournament
from mucki.features.tournaments.scoring import Pairing
from mucki.jsontext import Json
from mucki.match.codec import setup_to_json
from mucki.match.times import rfc3339


def describe(ctx: Context, caller: Caller, seen: Seen) -> Json:
    tournament, setup = seen.tournament, running.setup_of(seen.tournament)
    entrants = queries.entrants_of(ctx.db, tournament.id).values()
    still_in = [each for each in entrants if not each.withdrawn]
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
        "advance": tournament.advance,
        "awaits_next_round": tournament.waits_for_organiser and not running_games,
        "paused": bool(tournament.paused),
        "seconds_to_show_up": tournament.seconds_to_show_up,
        "game": {**setup_to_json(setup), "rated": setup.rated},
        "entrants": len(still_in),
        "withdrawn": len(entrants) - len(still_in),
        "games_running": len(running_games),
        "is_organiser": seen.is_organiser,
        "is_entrant": bool(mine),
        "my_game": next((each.game_id for each in running_games if {each.first, each.second} & set(mine)), None),
        "created_at": rfc3339(tournament.created_at),
    }


def standings(ctx: Context, tournament: Tournament) -> dict[int, Json]:
    """By the entrants' numbers, the best first."""
    found = results.results_of(ctx, tournament)
    entrants, absent = found.entrants, results.absentees_of(tournament, found)
    return {
        number: {"rank": rank, **_named(entrants[number]), "points": halves / 2, "tiebreak": quarters / 4}
        | {"withdrawn": entrants[number].withdrawn, "absent": number in absent}
        | {"from_round": entrants[number].from_round}
        for number, rank, halves, quarters in found.standings()
    }


def page_of_standings(ctx: Context, tournament: Tournament, given: int, limit: int) -> Json:
    """`given` has a bit for each entrant of the pages before, so each comes once however the order changes."""
    rest = {number: place for number, place in standings(ctx, tournament).items() if not given >> number & 1}

    def cursor(last: int) -> str:
        shown = list(rest)[: list(rest).index(last) + 1]
        return f"{given + sum(1 << number for number in shown):x}"

    return page(rest, limit, cursor, rest.get)


def page_of_pairings(ctx: Context, tournament: Tournament, query: Json) -> Json:
    """By round and board."""
    whole = results.results_of(ctx, tournament)
    show = partial(_describe_pairing, entrants=whole.entrants)
    return page(_asked_for(whole.pairings, query), query["limit"], lambda last: cursor_of(last[:2]), show)


def games_of(ctx: Context, tournament: Tournament, query: Json) -> list[tuple[int, int, str]]:
    """Each game's round, board and id."""
    found = _asked_for(queries.pairings_of(ctx.db, tournament.id, 1, tournament.round), query)
    return [(each.round, each.board, each.game_id) for each in found if each.game_id]


def _asked_for(pairings: Iterable[Pairing], query: Json) -> list[Pairing]:
    after = query.get("after", (0, 0))
    return [each for each in pairings if each[:2] > after and query.get("round") in (None, each.round)]


def _describe_pairing(pairing: Pairing, entrants: dict[int, Entrant]) -> Json:
    players = [
        _named(entrants[side.entrant])
        | {"points": None if pairing.is_open else side.halves / 2, "absent": side.present is False}
        for side in pairing.sides
    ]
    place = {"round": pairing.round, "board": pairing.board, "game": pairing.game_id}
    return place | {"outcome": pairing.outcome, "counts": bool(pairing.counts), "players": players}


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def own(tournament: Tournament) -> Json:
        place = next((each for each in standings(ctx, tournament).values() if each["account"] == caller.id), None)
        about = {"id": tournament.id, "name": tournament.name, "club": tournament.club_id, "status": tournament.status}
        return {**about, "made_by_me": tournament.organiser_id == caller.id, "place": place}

    removed_from = [{"tournament": each} for each in queries.removed_from(ctx.db, caller.id)]
    return {"tournaments": map(own, queries.of_account(ctx.db, caller.id)), "tournament_removals": removed_from}


def _named(entrant: Entrant) -> Json:
    return {"account": entrant.account, "name": entrant.name, "bot": bool(entrant.bot)}
