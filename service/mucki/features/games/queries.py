"""Loads, locks and saves whole games."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

import orjson
from sqlalchemy import Select, bindparam, delete, func, insert, or_, select, update

from mucki.base import loop
from mucki.base.db.statements import Statement, among, among_given, in_batches, listed
from mucki.base.db.transaction import Row, Sql
from mucki.base.subjects import Subject
from mucki.features.accounts.tables import accounts
from mucki.features.games import history
from mucki.features.games.tables import analysis_parts, games, memberships, seats
from mucki.match import codec
from mucki.match.model import Change, Game, Match, Person, Setup

# Games are locked before accounts, and the oldest first. So a rematch follows the game that it comes from.
LOCK_RANK = 50
# By game, a state as text and as a match. It only spares decoding: it is used where the database has that very text.
_recently_saved: dict[str, tuple[str, Match]] = {}
_MOST_REMEMBERED = 500

# One statement, so that a game and its people are read as of one moment. It gives a row for each seat.
# Its columns are in the order of the fields of `Game` and of `Person`.
_GAMES = (
    select(
        *games.c["id", "setup", "state", "secret", "invite", "creator_id", "created_at"],
        *games.c["deadline", "rematch", "rematch_of", "fixed_starter", "clock_since", "tournament_id", "round"],
        *games.c["idle_since", "lapses_at", "job_lane"],
        seats.c.account_id,
        accounts.c.name,
        *seats.c["name", "seen_mole", "age", "entropy", "invited_id", "vacation_used", "vacation_until"],
        accounts.c.bot,
        *seats.c["rating_change", "declined_id", "present"],
    )
    .join_from(games, seats)
    .outerjoin(accounts, accounts.c.id == func.coalesce(seats.c.account_id, seats.c.invited_id))
    .order_by(games.c.id, seats.c.seat)
)
_FIRST_SEAT_COLUMN = len(_GAMES.selected_columns) - len(Person._fields)
_THIS_GAME = games.c.id == bindparam("game")
_BY_ID = _GAMES.where(_THIS_GAME)
_BY_INVITE = _GAMES.where(games.c.invite == bindparam("invite"))
_LOCK = select(games.c.id).where(_THIS_GAME).with_for_update(key_share=True)
_ADD = insert(games)
_CHANGE = update(games).where(_THIS_GAME)
_ADD_SEAT = insert(seats)
_ADD_MEMBER = insert(memberships)
_CLEAR_SEATS = delete(seats).where(seats.c.game_id == bindparam("game"))
_CLEAR_MEMBERS = delete(memberships).where(memberships.c.game_id == bindparam("game"))
_ACCOUNT = bindparam("account", type_=accounts.c.id.type)
_WHOSE = seats.c["account_id", "invited_id", "declined_id"]
_IN_GAME = seats.c.game_id == bindparam("game")
_EMPTY_ITS_SEATS = update(seats).where(_IN_GAME, or_(*(column == _ACCOUNT for column in _WHOSE)))
_MARK_PRESENT = update(seats).where(_IN_GAME, seats.c.account_id == _ACCOUNT)
_DISOWN = _CHANGE.where(games.c.creator_id == _ACCOUNT)
_UNLIST = _CLEAR_MEMBERS.where(memberships.c.account_id == _ACCOUNT)


def subject_of(game_id: str) -> Subject:
    return Subject("game", game_id)


def load(db: Sql, game_id: str) -> Game | None:
    rows = db.rows(_BY_ID, game=game_id)
    return _game(rows) if rows else None


def lock(db: Sql, game_id: str) -> Game | None:
    # The lock is a statement of its own: one that had to wait for it would join the seats of before the wait.
    db.lock(_LOCK, game=game_id)
    if game := load(db, game_id):
        db.note_lock(LOCK_RANK, game.created_at, game.id)
    return game


def lock_many(db: Sql, game_ids: Sequence[str]) -> list[Game]:
    """For a few games. Gives them oldest first, in which order they are locked."""
    locked = db.rows(_locking(len(game_ids)), **listed(game_ids)) if game_ids else ()
    for created_at, game_id in locked:
        db.note_lock(LOCK_RANK, created_at, game_id)
    return load_many(db, [game_id for _, game_id in locked])


def ids_of(db: Sql, account: str, statuses: tuple[str, ...]) -> list[str]:
    return sorted(game_id for (game_id,) in db.rows(_ids_of(statuses), account=account))


def load_by_invite(db: Sql, invite: str) -> Game | None:
    rows = db.rows(_BY_INVITE, invite=invite)
    return _game(rows) if rows else None


def load_many(db: Sql, game_ids: Sequence[str]) -> list[Game]:
    """In the order asked for."""
    return [game for game in load_lazily(db, game_ids) if game]


def load_lazily(db: Sql, game_ids: Sequence[str]) -> Iterator[Game | None]:
    """For each id its game, or None if that has been removed. A few are read at a time."""
    for some in in_batches(game_ids):
        rows = db.rows(_by_ids(len(some)), **listed(some))
        found = {game_id: list(group) for game_id, group in groupby(rows, itemgetter(0))}
        for game_id in some:
            loop.yield_if_slow()
            yield _game(found[game_id]) if game_id in found else None


def save(db: Sql, before: Game | None, change: Change) -> None:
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
        db.run(_ADD, **fixed, **origin, **_standing(game), **play, listed=game.is_listed)
        _add_people(db, game)
    elif (_standing(game), game.people) == (_standing(before), before.people):
        db.run(_CHANGE, game=game.id, **play)  # A move sets no indexed column, so that it writes to no index.
    else:
        db.run(_CHANGE, game=game.id, **_standing(game), **play, listed=game.is_listed)
        db.run(_CLEAR_SEATS, game=game.id)
        db.run(_CLEAR_MEMBERS, game=game.id)
        _add_people(db, game)
    history.append(db, game.id, change.events, state)
    # A game's last events are not brought along, so that each stream looks, and finds that it has ended.
    db.wake(subject_of(game.id), () if match.is_over else change.events)


def mark_present(db: Sql, game_id: str, account: str) -> None:
    db.run(_MARK_PRESENT, game=game_id, account=account, present=True)


def forget_account(db: Sql, game_id: str, account: str) -> None:
    """Empties the account's seats, and deletes the game's analysis, which can be made again. Hold the game's lock."""
    its = {"game": game_id, "account": account}
    db.run(_EMPTY_ITS_SEATS, **its, account_id=None, invited_id=None, declined_id=None, name=None)
    db.run(_DISOWN, **its, creator_id=None)
    db.run(_UNLIST, **its)
    db.run(delete(analysis_parts).where(analysis_parts.c.game_id == game_id))


@cache
def _by_ids(count: int) -> Statement:
    return _GAMES.where(among_given(games.c.id, count))


@cache
def _ids_of(statuses: tuple[str, ...]) -> Select[Any]:
    return select(memberships.c.game_id).where(
        memberships.c.account_id == _ACCOUNT, among(memberships.c.status, statuses)
    )


@cache
def _locking(count: int) -> Statement:
    found = select(games.c.created_at, games.c.id).where(among_given(games.c.id, count))
    return found.order_by(games.c.created_at, games.c.id).with_for_update(key_share=True)


def _standing(game: Game) -> dict[str, str | None]:
    return {"status": game.match.status, "invite": game.invite, "creator_id": game.creator, "rematch": game.rematch}


def _add_people(db: Sql, game: Game) -> None:
    for seat, person in enumerate(game.people):
        who = {"account_id": person.account, "invited_id": person.invited, "declined_id": person.declined}
        claims = {"name": person.name, "seen_mole": person.seen_mole, "age": person.age, "entropy": person.entropy}
        vacation = {"vacation_used": person.vacation_used, "vacation_until": person.vacation_until}
        outcome = {"rating_change": person.rating_change, "present": bool(person.present)}
        db.run(_ADD_SEAT, game_id=game.id, seat=seat, **who, **claims, **vacation, **outcome)
    for account in sorted(game.insiders):
        shown = {"status": game.match.status, "created_at": game.created_at, "result": game.result_for(account)}
        db.run(_ADD_MEMBER, game_id=game.id, account_id=account, **shown)


def _remember(game_id: str, state: str, match: Match) -> None:
    if len(_recently_saved) >= _MOST_REMEMBERED:
        _recently_saved.clear()
    _recently_saved[game_id] = state, match


@lru_cache(maxsize=64)
def _setup(text: str) -> Setup:
    return codec.setup_from_json(orjson.loads(text))


def _game(rows: Sequence[Row]) -> Game:
    game_id, setup, state, *rest = rows[0][:_FIRST_SEAT_COLUMN]
    saved_state, match = _recently_saved.get(game_id, (None, None))
    if match is None or (state, _setup(setup)) != (saved_state, match.setup):
        match = codec.match_from_json(_setup(setup), orjson.loads(state))
    return Game(game_id, match, tuple([Person(*row[_FIRST_SEAT_COLUMN:]) for row in rows]), *rest)
