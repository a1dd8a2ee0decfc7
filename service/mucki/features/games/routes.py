from functools import partial

import orjson
from flask import Response
from marshmallow import fields

from mucki.base.db.restores import resume_after
from mucki.base.http import waits
from mucki.base.http.call import Call
from mucki.base.http.limits import Rate, address_of
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.problems import RATE_LIMITED
from mucki.base.http.responses import etag_of, json_response
from mucki.base.http.streaming import NDJSON, ndjson_pieces
from mucki.features.feed import queries as feed
from mucki.features.feed.service import feed_of
from mucki.features.games import history, listing, looking, of_account, pictures, reading, records
from mucki.features.games.answers import board_in_text, picture, record, show, show_page
from mucki.features.games.opening import WATCHED
from mucki.features.games.queries import LOBBY, subject_of
from mucki.features.games.schemas import events, games
from mucki.features.games.schemas.query_strings import (
    BoardTextQuery,
    CursorQuery,
    EventQuery,
    EventStreamQuery,
    GamePageQuery,
    GameQuery,
    MyGamesQuery,
    RecordsQuery,
    TurnQuery,
    VersionQuery,
)
from mucki.features.games.states import EventPresenter
from mucki.jsontext import Json
from mucki.match.model import STATUSES, UNFINISHED, Game
from mucki.words import Words

ROUTES = Routes(Tag("games", "Looking at games and their history."))
ReadGame = partial(Operation, ROUTES, "GET", scope=None, optional_token=True, access=WATCHED)
_DOWNLOADS = Rate(Words("downloads of records"), 30)


@ReadGame("/games/<game_id>", games.Game, query=GameQuery(), watchable=True, errors=[RATE_LIMITED])
def get_game(call: Call, game: Game) -> Json:
    """Read a game

    Anyone may read a public game, with or without a token. A private one is found only by its players, and by the
    members of its club or tournament.
    """
    _wait_for_turn(call, game)
    return show(call, game)


def _wait_for_turn(call: Call, game: Game) -> None:
    looking.note_read(call, game)
    is_my_turn = call.viewer and game.account_on_turn == call.viewer.id
    if not (is_my_turn or game.match.is_over or "version" in call.query or _has_news_of_a_proposal(call, game)):
        waits.wait_for(call, subject_of(game.id))


def _has_news_of_a_proposal(call: Call, game: Game) -> bool:
    """Whether a proposal has been made or has ended since the request began to wait.

    One that was open before does not end the wait, or a client that ignores proposals would poll without a pause.
    """
    latest = game.proposal and (game.proposal.id, game.proposal.outcome)
    return bool(call.environ.setdefault("mucki.proposal", latest) != latest and game.seats_of(call.viewer_id))


@ReadGame("/games/<game_id>/board.txt", query=BoardTextQuery(), content_type="text/plain", errors=[RATE_LIMITED])
def get_board_text(call: Call, game: Game) -> Response:
    """See the board as text

    Also says what the others did since the caller's last turn, whose turn it is, the deadline, any proposal or
    reaction, and what may be done: all that a player with `curl` needs.
    """
    _wait_for_turn(call, game)
    match = reading.at_version(call.ctx, game, call.query.get("version"))
    return Response(board_in_text(call, game, match), mimetype="text/plain")


@ReadGame("/games/<game_id>/board.svg", query=VersionQuery(), content_type="image/svg+xml")
def get_board_picture(call: Call, game: Game) -> Response:
    """See the board as a picture

    An SVG that stands alone, with the players and whose turn it is.
    """
    headers = {"Content-Security-Policy": "default-src 'none'"}
    return Response(picture(call, game), headers=headers, mimetype="image/svg+xml")


@ReadGame("/games/<game_id>/board.png", query=VersionQuery(), content_type="image/png")
def get_board_png(call: Call, game: Game) -> Response:
    """See the board as a PNG

    `board.svg` for chat apps, which show no SVG.
    """
    asker = call.viewer_id or address_of(call.environ, call.ctx.settings)
    return Response(pictures.as_png(picture(call, game), asker), mimetype="image/png")


@ReadGame("/games/<game_id>/record", events.Record)
def get_record(call: Call, game: Game) -> Response:
    """Take the game's record

    The whole game as one document. Once the game is over, `mucki verify FILE` checks it with no server.
    """
    return record(call, game)


@ReadGame("/games/<game_id>/events", events.EventPage, query=EventQuery(), errors=[RATE_LIMITED])
def list_events(call: Call, game: Game) -> Json:
    """List a game's events

    All that happened, oldest first. The list only ever grows, and the game's `version` is its last `seq`. Only a
    restore of the server takes events away. An `after` past the end then gives the last one that was kept, and those
    since.
    """
    looking.note_read(call, game)
    after = call.query["after"]
    if after > game.match.version:
        after = resume_after(call.ctx.db, history.after, game.id, after)
    if after >= game.match.version:
        waits.wait_for(call, subject_of(game.id))
    return reading.list_events(
        call.ctx, game, after, call.query["limit"], EventPresenter(call, game).for_page(call, game)
    )


@ReadGame(
    "/games/<game_id>/stream",
    query=EventStreamQuery(),
    items=events.event_field(),
    other_statuses={204: "The game is over, and no event is left."},
    **waits.STREAM,
)
def stream_events(call: Call, game: Game) -> Response | None:
    """Follow a game

    Its events as server-sent events: `id` is `seq`, and `data` an `Event`. The stream resumes from `Last-Event-ID` or
    `after`, has a comment as a heartbeat every 10 seconds, and closes after `ended`. If it closes sooner, resume.
    With `?include=state,legal_actions,updates`, it is all that a front end needs to draw the game.
    """
    followed = waits.Followed(subject_of(game.id), history.after, EventPresenter(call, game).for_stream, _final_seq)
    return waits.event_stream(call, followed, game.match.version, game, looking.noting_stream(call, game))


def _final_seq(game: Game) -> int | None:
    return game.match.version if game.match.is_over else None


@ReadGame("/games/<game_id>/turns", events.TurnPage, query=TurnQuery())
def list_turns(call: Call, game: Game) -> Json:
    """List a game's turns

    The same events, grouped by turn. `limit` counts turns. A turn that `after` falls into has only its later events.
    After a take-back, an earlier turn may come again. `undone` marks the events that no longer count.
    """
    show_event = EventPresenter(call, game).for_page(call, game)
    return reading.list_turns(call.ctx, game, call.query["after"], call.query["limit"], show_event)


@Operation(ROUTES, "GET", "/me/games", games.MyGamePage, query=MyGamesQuery(), watchable=True)
def list_my_games(call: Call) -> Response:
    """List my games

    Newest first and each whole, so that one call draws a home page. The `ETag` changes only with the games: an
    older `feed_seq` is as good as a newer one.
    """
    db, account, statuses = call.ctx.db, call.caller.id, call.query.get("status", STATUSES)
    after, limit = call.query.get("after"), call.query["limit"]
    feed_seq = feed.last_seq(db, account)  # Before the games, so that it is never ahead of them.
    if call.query.get("my_turn"):
        db.depends_on([feed_of(account)])
        found = listing.on_turn(db, account, after) if "active" in statuses else []
        page = show_page(call, found, len(found), keep=lambda game: game.account_on_turn == account)
    else:
        find = listing.ended if call.query.get("ended") else listing.page
        page = show_page(call, find(db, account, statuses, after, limit + 1), limit)
    response = json_response({**page, "feed_seq": feed_seq})
    response.headers["ETag"] = f"W/{etag_of(orjson.dumps(page))}"
    return response


@Operation(
    ROUTES,
    "GET",
    "/me/records",
    query=RecordsQuery(),
    content_type=NDJSON,
    items=fields.Nested(events.Record),
    streamed=True,
    rate=_DOWNLOADS,
)
def download_my_records(call: Call) -> Response:
    """Download my finished games

    As NDJSON: one `Record` on each line, in the order in which the games ended. Aborted games are left out.
    `mucki verify` and `mucki analyse` read such a file.
    """
    return Response(ndjson_pieces(records.of_account(call.ctx.db, call.caller.id, **call.query)), content_type=NDJSON)


@Operation(ROUTES, "GET", "/me/invitations", games.GamePage, query=CursorQuery(), watchable=True)
def list_my_invitations(call: Call) -> Json:
    """List my invitations

    The games that wait for the caller's answer, challenges and rematches, newest first. Join one, or decline it.
    """
    after, limit = call.query.get("after", listing.NEWEST), call.query["limit"]
    call.ctx.db.depends_on([feed_of(call.caller.id)])
    return show_page(call, listing.invitations(call.ctx.db, call.caller.id, after, limit + 1), limit)


@Operation(
    ROUTES, "GET", "/games", games.GamePage, scope=None, optional_token=True, query=GamePageQuery(), watchable=True
)
def list_public_games(call: Call) -> Json:
    """List public games

    Newest first. `?status=waiting` is the lobby, and `?status=active` has those to watch. By default, both. With a
    token, the lobby leaves out the tables of those whom the caller has blocked. It is empty for a pupil, and
    where the operator has turned the lobby off.
    """
    statuses, after, limit = call.query.get("status", UNFINISHED), call.query.get("after"), call.query["limit"]
    call.ctx.db.depends_on([LOBBY])
    if not call.ctx.settings.lobby or (call.viewer and call.viewer.pupil_of):
        return show_page(call, [], limit)
    return show_page(call, listing.page(call.ctx.db, None, statuses, after, limit + 1, call.viewer_id), limit)


@Operation(ROUTES, "GET", "/me/results", games.Results, watchable=True)
def get_my_results(call: Call) -> Json:
    """Count my wins and losses

    An aborted game counts only if a mole had arrived. A game does not count if the account had every seat, or if it
    began at a position.
    """
    return of_account.count_results(call.ctx, call.caller.id)
