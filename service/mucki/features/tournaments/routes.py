from collections.abc import Callable
from functools import partial

from flask import Response

from mucki.base.context import Context
from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.inputs import CSV
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import cursor_of, page
from mucki.base.http.problems import INSUFFICIENT_SCOPE, LIMIT_REACHED, NOT_FOR_PUPILS, NOT_FOUND, RATE_LIMITED
from mucki.base.http.responses import created_response
from mucki.features.clubs.access import AS_MEMBER, NOT_A_LEADER, Membership, led_by
from mucki.features.games.answers import show_page
from mucki.features.games.listing import NEWEST
from mucki.features.games.problems import RATED_GAME
from mucki.features.games.schemas import games as game_schemas
from mucki.features.idempotency import service as idempotency
from mucki.features.seating.routes import NEW_GAMES
from mucki.features.seating.schemas import setup_of
from mucki.features.tournaments import access, entering, organising, problems, queries, reading, running, schemas
from mucki.features.tournaments.access import JOINABLE, NOT_THE_ORGANISER, ORGANISED, VISIBLE, Seen
from mucki.features.tournaments.problems import IS_FULL, IS_OVER, NOT_ACTIVE, NOT_WAITING, TOO_FEW
from mucki.features.tournaments.queries import Tournament
from mucki.features.tournaments.spreadsheet import as_csv
from mucki.jsontext import Json
from mucki.match.model import STATUSES
from mucki.words import Words

ROUTES = Routes(Tag("tournaments", "Round robins and Swiss tournaments of two-player games."))
Route = partial(Operation, ROUTES)
_ONE = "/tournaments/<tournament_id>"
Read = partial(Route, "GET", access=VISIBLE, watchable=True)
# Each makes its own write, and then waits for what follows from it.
Run = partial(Route, "POST", response=schemas.Tournament, scope="play", access=ORGANISED, body=EMPTY, in_a_write=False)

_ENTRIES = Rate(Words("new tournaments and entries"), 120)
_PAUSES = Rate(Words("pauses of tournaments"), 60)


def _show(call: Call, tournament_id: str) -> Json:
    if not (seen := access.seen_by(call.ctx.db, queries.by_id(call.ctx.db, tournament_id), call.caller.id)):
        raise access.not_found()
    return _described(call, seen)


def _described(call: Call, seen: Seen) -> Json:
    shown = reading.describe(call.ctx, call.caller, seen)
    call.holds_code |= shown["code"] is not None
    return shown


def _change(call: Call, tournament: Tournament, do: Callable[[Context, Seen], None]) -> None:
    call.ctx.write(lambda ctx: do(ctx, access.visible(ctx.db, tournament.id, call.caller.id)), tournament.id)
    running.advance_now(call.ctx, tournament.id)


@Route(
    "POST",
    "/tournaments",
    schemas.Tournament,
    scope="account",
    for_pupils=False,
    body=schemas.NewTournament(),
    status=201,
    idempotent=True,
    rate=_ENTRIES,
    errors=[NOT_FOUND, NOT_A_LEADER, IS_FULL, LIMIT_REACHED],
)
def create_tournament(call: Call) -> Response:
    """Create a tournament

    It waits for entrants until its organiser starts it. The organiser plays only by joining it too.
    """
    ctx, body = call.ctx, call.body
    club = body["club"] and led_by(ctx.db, body["club"], call.caller.id).id
    terms = body["system"], body["rounds"], setup_of(body["game"], "private"), body.get("entrants", [])
    pace = {"advance": body["advance"], "seconds_to_show_up": body["seconds_to_show_up"]}
    create = partial(entering.create, ctx, call.caller, body["name"], club, *terms, **pace)
    tournament_id, replayed = idempotency.once_by_id(ctx, call.caller.id, call.key, "tournament", create)
    return created_response(_show(call, tournament_id), replayed=replayed)


def _list(call: Call, club: str | None) -> Json:
    def show(tournament: Tournament) -> Json | None:
        seen = access.seen_by(call.ctx.db, tournament, call.caller.id)
        return _described(call, seen) if seen else None

    after, limit = call.query.get("after", NEWEST), call.query["limit"]
    found = queries.page(call.ctx.db, call.caller.id, club, call.query.get("status", STATUSES), after, limit + 1)
    return page(found, limit, lambda last: cursor_of([last.created_at, last.id]), show)


@Route("GET", "/me/tournaments", schemas.TournamentPage, query=schemas.TournamentQuery(), watchable=True)
def list_my_tournaments(call: Call) -> Json:
    """List my tournaments

    Those that the caller has made or entered, newest first.
    """
    return _list(call, None)


@Read("/clubs/<club_id>/tournaments", schemas.TournamentPage, access=AS_MEMBER, query=schemas.TournamentQuery())
def list_club_tournaments(call: Call, membership: Membership) -> Json:
    """List a club's tournaments

    Newest first.
    """
    return _list(call, membership.club.id)


@Read(_ONE, schemas.Tournament)
def get_tournament(call: Call, seen: Seen) -> Json:
    """Read a tournament

    The members of its club find it. Without a club, its organiser and its entrants do.
    """
    return _described(call, seen)


@Read(f"{_ONE}/standings", schemas.StandingPage, query=schemas.StandingsQuery())
def list_standings(call: Call, seen: Seen) -> Json:
    """List the standings

    The best first, as they are after each game. Before the start it lists the entrants.
    """
    (given,) = call.query.get("after", (0,))
    return reading.page_of_standings(call.ctx, seen.tournament, given, call.query["limit"])


@Read(f"{_ONE}/standings.csv", content_type=CSV, watchable=False)
def get_standings_csv(call: Call, seen: Seen) -> Response:
    """Take the standings for a spreadsheet

    In French and German it has semicolons and decimal commas. A name that a spreadsheet would take for a formula or a
    number gets an apostrophe before it.
    """
    file = as_csv(reading.standings(call.ctx, seen.tournament).values(), call.translator.language)
    return Response(file, headers={"Content-Disposition": 'attachment; filename="standings.csv"'}, mimetype=CSV)


@Read(f"{_ONE}/pairings", schemas.RoundPairingPage, query=schemas.RoundQuery())
def list_pairings(call: Call, seen: Seen) -> Json:
    """List who met whom

    By round and board, with the points, and also where no game was played. The standings follow from these.
    """
    return reading.page_of_pairings(call.ctx, seen.tournament, call.query)


@Read(f"{_ONE}/games", game_schemas.GamePage, query=schemas.RoundGamesQuery())
def list_tournament_games(call: Call, seen: Seen) -> Json:
    """List a tournament's games

    By round and board. Whoever sees the tournament can watch them.
    """
    found = reading.games_of(call.ctx, seen.tournament, call.query)
    return show_page(call, found, call.query["limit"], lambda last: cursor_of(last[:2]))


@Route(
    "POST",
    f"{_ONE}/join",
    schemas.Tournament,
    scope="play",
    access=JOINABLE,
    body=schemas.Entry(),
    rate=_ENTRIES,
    wrong_code=[NOT_FOUND],
    errors=[
        NOT_FOR_PUPILS,
        NOT_THE_ORGANISER,
        INSUFFICIENT_SCOPE,
        problems.REMOVED,
        NOT_WAITING,
        IS_FULL,
        LIMIT_REACHED,
    ],
)
def join_tournament(call: Call, seen: Seen) -> Json:
    """Enter a tournament

    Until its start. Whoever sees it then sees the caller's name and games in it. A repeat changes nothing. An
    account that the organiser has removed cannot come back with the same code. In a club, a leader can enter it again.
    """
    entering.enter(call.ctx, call.caller, seen, call.body.get("entrants", [call.caller.id]))
    return _described(call, seen)


@Route(
    "POST",
    f"{_ONE}/code",
    schemas.Tournament,
    scope="account",
    access=ORGANISED,
    body=EMPTY,
    rate=_ENTRIES,
    errors=[NOT_WAITING, problems.HAS_NO_CODE],
)
def replace_tournament_code(call: Call, tournament: Tournament) -> Json:
    """Replace a tournament's code

    For the organiser of a tournament without a club, until its start. The old code stops working. Entrants stay.
    """
    entering.replace_code(call.ctx, tournament)
    return _show(call, tournament.id)


@Run(f"{_ONE}/withdraw", access=VISIBLE, body=schemas.Withdrawal(), errors=[NOT_THE_ORGANISER, IS_OVER, RATED_GAME])
def withdraw_from_tournament(call: Call, seen: Seen) -> Json:
    """Withdraw from a tournament

    After the start, a running game is lost, and only the organiser can bring the entrant back. The results stay in the
    standings, except in a round robin for an entrant who has played less than half their games.
    """
    account = call.body["account"] or call.caller.id
    _change(call, seen.tournament, lambda ctx, seen: entering.withdraw(ctx, call.caller, seen, account))
    latest = queries.by_id(call.ctx.db, seen.tournament.id)
    return _described(call, seen._replace(tournament=latest or seen.tournament))


@Run(f"{_ONE}/start", errors=[NOT_WAITING, TOO_FEW, RATE_LIMITED])
def start_tournament(call: Call, tournament: Tournament) -> Json:
    """Start a tournament

    For its organiser. The server makes the first round's games, which count as new games of the caller's. From now on
    `rounds` is the number that will be played, unless entrants leave or a round has nobody present. Whoever neither
    opens their game nor moves is absent, and is withdrawn.
    """

    def start(ctx: Context, seen: Seen) -> None:
        call.count(NEW_GAMES, organising.start(ctx, seen.organised()))

    _change(call, tournament, start)
    return _show(call, tournament.id)


@Run(
    f"{_ONE}/entrants",
    scope="account",
    body=schemas.LateEntry(),
    rate=_ENTRIES,
    errors=[IS_OVER, NOT_WAITING, problems.NO_ROUND_LEFT, IS_FULL, RATED_GAME],
)
def add_entrant(call: Call, tournament: Tournament) -> Json:
    """Add a late entrant, or bring one back

    For the organiser. Only a Swiss takes new entrants after its start. They play from the next round, get no bye in
    it, and score 0 for the rounds that they missed. An entrant who was absent in the current round is kept in.
    A repeat changes nothing.
    """
    _change(call, tournament, lambda ctx, seen: entering.enter_late(ctx, call.caller, seen, call.body["account"]))
    return _show(call, tournament.id)


@Run(f"{_ONE}/next-round", idempotent=True, errors=[NOT_ACTIVE, IS_OVER, problems.IS_PAUSED, problems.ROUND_NOT_OVER])
def begin_next_round(call: Call, tournament: Tournament) -> Json:
    """Begin the next round

    For the organiser, when the tournament shows `awaits_next_round`. If no round can be paired, it finishes instead.
    """

    def begin(ctx: Context, seen: Seen) -> str:
        organising.begin_next_round(ctx, seen.organised())
        return tournament.id

    def once(ctx: Context, seen: Seen) -> None:
        idempotency.once_by_id(ctx, call.caller.id, call.key, "tournament", partial(begin, ctx, seen))

    _change(call, tournament, once)
    return _show(call, tournament.id)


@Run(f"{_ONE}/pause", rate=_PAUSES, errors=[NOT_ACTIVE, IS_OVER, RATED_GAME])
def pause_tournament(call: Call, tournament: Tournament) -> Json:
    """Pause a tournament

    For the organiser. All its clocks stop until `/resume`, and no round begins. Moves are still allowed. A repeat
    changes nothing.
    """
    _change(call, tournament, lambda ctx, seen: organising.pause(ctx, call.caller.id, seen.organised()))
    return _show(call, tournament.id)


@Run(f"{_ONE}/resume", errors=[NOT_ACTIVE, IS_OVER])
def resume_tournament(call: Call, tournament: Tournament) -> Json:
    """Resume a tournament

    For the organiser. Each clock goes on with the time that it had left. A repeat changes nothing.
    """
    _change(call, tournament, lambda ctx, seen: organising.resume(ctx, seen.organised()))
    return _show(call, tournament.id)


@Run(f"{_ONE}/last-round", errors=[IS_OVER])
def make_last_round(call: Call, tournament: Tournament) -> Json:
    """Make this round the last

    For its organiser, when time runs short. The tournament finishes once this round's games have ended or are settled.
    """
    _change(call, tournament, lambda ctx, seen: organising.make_last_round(ctx, seen.organised()))
    return _show(call, tournament.id)


@Run(f"{_ONE}/abort", errors=[IS_OVER, RATED_GAME])
def abort_tournament(call: Call, tournament: Tournament) -> Json:
    """Call a tournament off

    For its organiser. Its running games are aborted. Finished games keep their points, and this round's bye does
    not count.
    """
    _change(call, tournament, lambda ctx, seen: organising.abort(ctx, call.caller.id, seen.organised()))
    return _show(call, tournament.id)


@Run(f"{_ONE}/games/<game_id>/settle", body=schemas.Settlement(), rate=NEW_GAMES, errors=[RATED_GAME])
def settle_game(call: Call, tournament: Tournament, game_id: str) -> Json:
    """Settle a game, or correct its result

    For the organiser. The game counts in the tournament as played, with this result, and neither player is absent. A
    running game is aborted as `settled`. For a game that is over, only the points change, even after the tournament's
    end. Its history, ratings and later pairings stay as they are. An organiser cannot settle a rated game of their own.
    Each request counts as one new game of the caller's.
    """
    _change(
        call,
        tournament,
        lambda ctx, seen: organising.settle(ctx, call.caller.id, seen.organised(), game_id, **call.body),
    )
    return _show(call, tournament.id)
