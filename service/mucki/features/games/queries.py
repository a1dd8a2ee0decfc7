"""Loads, locks and saves whole games."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import orjson
from sqlalchemy import RowMapping, bindparam, delete, func, insert, or_, select, true, update

from mucki.base import loop
from mucki.base.db.transaction import Db
from mucki.base.http.call import Caller
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.accounts import token_queries
from mucki.features.accounts.tables import accounts
from mucki.features.games import history
from mucki.features.games.tables import analysis_parts, games, memberships, seats
from mucki.match import codec
from mucki.match.model import Change, Game, Match, Person, Setup
from mucki.match.times import from_rfc3339

# Games are locked before accounts, and the oldest first. So a rematch follows the game that it comes from.
LOCK_RANK = 50
# Woken when a game enters or leaves the public lists.
LOBBY = Subject("lobby", "")
# By game, a state as text and as a match. It only spares decoding: it is used where the database has that very text.
_recently_saved: dict[str, tuple[str, Match]] = {}
_MOST_REMEMBERED = 500
_LOADED_AT_ONCE = 20

# One statement, so that a game and its people are read as of one moment. It gives a row for each seat, whose columns
# are named as the fields of `Game` and `Person`.
_GAMES = (
    select(
        *games.c["id", "setup", "state", "secret", "invite", "created_at", "deadline", "rematch", "rematch_of"],
        *games.c["fixed_starter", "clock_since", "round", "idle_since", "lapses_at", "job_lane"],
        *games.c["proposal", "paused_until", "seconds_to_show_up", "time_left", "settlement", "taken_out"],
        games.c.creator_id.label("creator"),
        games.c.tournament_id.label("tournament"),
        *seats.c["name", "seen_mole", "age", "entropy", "vacation_used", "vacation_until", "rating_change", "present"],
        *seats.c["starts", "reactions", "failed_proposals", "last_proposed_at"],
        seats.c.account_id.label("account"),
        seats.c.invited_id.label("invited"),
        seats.c.declined_id.label("declined"),
        accounts.c.name.label("account_name"),
        accounts.c.bot.is_(true()).label("is_bot"),
        accounts.c.auto_roll.is_(true()).label("auto_roll"),
    )
    .join_from(games, seats)
    .outerjoin(accounts, accounts.c.id == func.coalesce(seats.c.account_id, seats.c.invited_id))
    .order_by(games.c.id, seats.c.seat)
)
# The statements of a move are built once.
_CHANGE = update(games).where(games.c.id == bindparam("game"))
_BY_ID = _GAMES.where(games.c.id == bindparam("game"))
_BY_IDS = _GAMES.where(games.c.id.in_(bindparam("games")))
_LOCKED_BY_ID = _BY_ID.with_for_update(of=[games, seats], key_share=True)
_CALLER = token_queries.CALLER.subquery()
_LOCKED_WITH_CALLER = _LOCKED_BY_ID.join(_CALLER, true()).add_columns(
    *(_CALLER.c[field].label(f"caller_{field}") for field in Caller._fields)
)
_person_fields = itemgetter(*Person._fields)
_other_game_fields = itemgetter(*Game._fields[3:])  # Those after `id`, `match` and `people`.
_caller_fields = itemgetter(*(f"caller_{field}" for field in Caller._fields))


def subject_of(game_id: str) -> Subject:
    return Subject("game", game_id)


def load(db: Db, game_id: str) -> Game | None:
    rows = db.execute(_BY_ID, {"game": game_id}).mappings().all()
    return _game(rows) if rows else None


def lock_with_caller(db: Db, game_id: str, token_hash: str) -> tuple[Game, Caller] | None:
    """`lock`, and the token's look-up in the same statement. None if either finds nothing: then do each by itself."""
    if not (rows := db.execute(_LOCKED_WITH_CALLER, {"game": game_id, "hash": token_hash}).mappings().all()):
        return None
    game = _game(rows)
    db.note_lock(LOCK_RANK, game.created_at, game.id)
    return game, Caller._make(_caller_fields(rows[0]))


def lock(db: Db, game_id: str) -> Game | None:
    """Locks and loads the game.

    If PostgreSQL has to wait for the lock, it rereads only the rows that the statement locks. So the seats are locked
    too. It finds no rows if they were replaced meanwhile, and then the game is locked and loaded in two steps.
    """
    if rows := db.execute(_LOCKED_BY_ID, {"game": game_id}).mappings().all():
        game: Game | None = _game(rows)
    else:
        db.lock(select(games.c.id).where(games.c.id == game_id).with_for_update(key_share=True))
        game = load(db, game_id)
    if game:
        db.note_lock(LOCK_RANK, game.created_at, game.id)
    return game


def lock_many(db: Db, game_ids: Sequence[str]) -> list[Game]:
    """For a few games. Gives them oldest first, in which order they are locked."""
    found = select(games.c.created_at, games.c.id).where(games.c.id.in_(game_ids)).order_by("created_at", "id")
    locked = db.execute(found.with_for_update(key_share=True)).all() if game_ids else ()
    for row in locked:
        db.note_lock(LOCK_RANK, row.created_at, row.id)
    return load_many(db, [row.id for row in locked])


def ids_of(db: Db, account: str, statuses: tuple[str, ...]) -> list[str]:
    its_games = select(memberships.c.game_id).where(memberships.c.account_id == account)
    return sorted(db.scalars(its_games.where(memberships.c.status.in_(statuses))))


def load_by_invite(db: Db, invite: str) -> Game | None:
    rows = db.execute(_GAMES.where(games.c.invite == invite)).mappings().all()
    return _game(rows) if rows else None


def load_many(db: Db, game_ids: Sequence[str]) -> list[Game]:
    """In the order asked for."""
    return [game for game in load_lazily(db, game_ids) if game]


def load_lazily(db: Db, game_ids: Sequence[str]) -> Iterator[Game | None]:
    """For each id its game, or None if that has been removed. A few are read at a time."""
    for start in range(0, len(game_ids), _LOADED_AT_ONCE):
        some = game_ids[start : start + _LOADED_AT_ONCE]
        rows = db.execute(_BY_IDS, {"games": some}).mappings()
        found = {game_id: list(group) for game_id, group in groupby(rows, itemgetter("id"))}
        for game_id in some:
            loop.yield_if_slow()
            yield _game(found[game_id]) if game_id in found else None


def save(db: Db, before: Game | None, change: Change) -> None:
    """Stores a game together with the events that changed it. `before` is None for a new game."""
    game, match = change.game, change.game.match
    state = orjson.dumps(codec.match_to_json(match)).decode()
    play = {
        "version": match.version,
        "turn_account_id": game.account_on_turn,
        "state": state,
        "deadline": game.deadline,
        "clock_since": game.clock_since,
        "idle_since": game.idle_since,
        "lapses_at": game.lapses_at,
    }
    _remember(game.id, state, match)
    if before is None:
        setup = orjson.dumps(codec.setup_to_json(match.setup)).decode()
        fixed = {"id": game.id, "created_at": game.created_at, "secret": game.secret, "setup": setup}
        origin = {"rematch_of": game.rematch_of, "fixed_starter": game.fixed_starter}
        origin |= {"tournament_id": game.tournament, "round": game.round, "job_lane": game.job_lane}
        origin |= {"seconds_to_show_up": game.seconds_to_show_up}
        db.execute(insert(games), {**fixed, **origin, **_standing(game), **play, "listed": game.is_listed})
        _add_people(db, game)
        _wake_lists(db, game)
    elif (_standing(game), game.people) == (_standing(before), before.people):
        db.defer(_CHANGE, {"game": game.id, **play})  # A move sets no indexed column, so it writes to no index.
    else:
        db.execute(_CHANGE, {"game": game.id, **_standing(game), **play, "listed": game.is_listed})
        for table in (seats, memberships):
            db.execute(delete(table).where(table.c.game_id == game.id))
        _add_people(db, game)
        _wake_lists(db, before, game)
    history.append(db, game.id, change.events, state)
    # A game's last events are not passed, so that each stream queries, and finds that the game has ended.
    db.wake(subject_of(game.id), () if match.is_over else change.events, game)


def _wake_lists(db: Db, *versions: Game) -> None:
    """Wakes those who watch a list that the game may have entered or left."""
    for game in versions:
        for subject in (*map(account_subject, game.insiders), *([LOBBY] if game.is_listed else [])):
            db.wake(subject)


def forget_account(db: Db, game_id: str, account: str) -> None:
    """Empties the account's seats, and deletes the game's analysis, which can be made again. Hold the game's lock."""
    whose = seats.c["account_id", "invited_id", "declined_id"]
    its_seats = update(seats).where(seats.c.game_id == game_id, or_(*(column == account for column in whose)))
    said = {"name": None, "starts": (), "reactions": (), "failed_proposals": 0, "last_proposed_at": None}
    db.execute(its_seats.values(account_id=None, invited_id=None, declined_id=None, **said))
    db.execute(update(games).where(games.c.id == game_id, games.c.creator_id == account).values(creator_id=None))
    db.execute(delete(memberships).where(memberships.c.game_id == game_id, memberships.c.account_id == account))
    db.execute(delete(analysis_parts).where(analysis_parts.c.game_id == game_id))
    db.wake(subject_of(game_id))


def _standing(game: Game) -> dict[str, object]:
    """The columns that change only with the game's status, its people, or what they or an organiser decide."""
    match = game.match
    return {
        "status": match.status,
        "invite": game.invite,
        "creator_id": game.creator,
        "rematch": game.rematch,
        "proposal": game.proposal,
        "paused_until": game.paused_until,
        "time_left": game.time_left,
        "settlement": game.settlement,
        "taken_out": game.taken_out,
        **result_columns(match),
    }


def result_columns(match: Match) -> dict[str, int | None]:
    if not match.is_over:
        return {"ended_at": None, "winner": None}
    return {"ended_at": from_rfc3339(match.updated_at), "winner": match.state.winner if match.state else None}


def listed_end(game: Game) -> int | None:
    """The game's place in its players' lists of ended games. None if it is not in them."""
    return None if game.is_failed_search else result_columns(game.match)["ended_at"]


def _add_people(db: Db, game: Game) -> None:
    db.execute(insert(seats), [_seat_row(game.id, seat, person) for seat, person in enumerate(game.people)])
    shown = {"game_id": game.id, "status": game.match.status, "created_at": game.created_at}
    shown["ended_at"] = listed_end(game)
    if rows := [{**shown, "account_id": each, "result": game.result_for(each)} for each in sorted(game.insiders)]:
        db.execute(insert(memberships), rows)


def _seat_row(game_id: str, seat: int, person: Person) -> dict[str, object]:
    who = {"account_id": person.account, "invited_id": person.invited, "declined_id": person.declined}
    claims = {"name": person.name, "seen_mole": person.seen_mole, "age": person.age, "entropy": person.entropy}
    vacation = {"vacation_used": person.vacation_used, "vacation_until": person.vacation_until}
    outcome = {"rating_change": person.rating_change, "present": person.present}
    said = {"starts": person.starts, "reactions": person.reactions}
    proposed = {"failed_proposals": person.failed_proposals, "last_proposed_at": person.last_proposed_at}
    return {"game_id": game_id, "seat": seat, **who, **claims, **vacation, **outcome, **said, **proposed}


def _remember(game_id: str, state: str, match: Match) -> None:
    if len(_recently_saved) >= _MOST_REMEMBERED:
        _recently_saved.clear()
    _recently_saved[game_id] = state, match


@lru_cache(maxsize=64)
def _setup(text: str) -> Setup:
    return codec.setup_from_json(orjson.loads(text))


def _game(rows: Sequence[RowMapping]) -> Game:
    row = rows[0]
    setup, state = _setup(row["setup"]), row["state"]
    saved_state, match = _recently_saved.get(row["id"], (None, None))
    if match is None or (state, setup) != (saved_state, match.setup):
        match = codec.match_from_json(setup, orjson.loads(state))
    people = tuple([Person._make(_person_fields(seat)) for seat in rows])
    return Game(row["id"], match, people, *_other_game_fields(row))
