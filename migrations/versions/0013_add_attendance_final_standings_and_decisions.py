"""Add attendance, final standings and decisions, and make pairings private"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_RATED_CLOCK = {"seconds_per_turn": 259200, "on_timeout": "resign"}
# The options of "Play someone" in the web game and the terminal, which offer that clock for no other game.
_USUAL_OPTIONS = {
    "variant": "standard",
    "finish": "first",
    "late_danger": "hold",
    "max_turns": 1000,
    "tunnels": {"straight": 3, "curve": 4, "tee": 2, "cross": 1},
}


def upgrade() -> None:
    _create()
    _count_opponents()
    _keep_tournaments_results()
    _hide_pairings()
    op.execute("ALTER TABLE open_tables DROP COLUMN is_paired")
    _run("UPDATE webhooks SET types = types || ',show_up' WHERE kind = 'push'")


def _create() -> None:
    op.create_table(
        "decisions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_decisions")),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_decisions_created_at", "decisions", ["created_at"])
    op.create_table(
        "last_backup",
        sa.Column("taken_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("taken_at", name=op.f("pk_last_backup")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_removals",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name=op.f("fk_tournament_removals_account_id")),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_tournament_removals_tournament_id")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "account_id", name=op.f("pk_tournament_removals")),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_tournament_removals_account_id", "tournament_removals", ["account_id"])
    for name in ("rank", "halves", "quarters"):
        op.add_column("entrants", sa.Column(name, sa.Integer()))
    for table, name in (("games", "idle_since"), ("heartbeat", "failing_since"), ("heartbeat", "failed_at")):
        op.add_column(table, sa.Column(name, sa.BigInteger()))
    op.add_column("ratings", sa.Column("opponents", sa.Integer(), server_default="0", nullable=False))
    op.add_column("seats", sa.Column("present", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("tournament_pairings", sa.Column("outcome", sa.Text()))
    for name in ("first_present", "second_present"):
        op.add_column("tournament_pairings", sa.Column(name, sa.Boolean()))
    op.add_column("tournament_pairings", sa.Column("counts", sa.Boolean(), server_default=sa.true(), nullable=False))


def _run(statement: str, **values: Any) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _in_pages(table: str, columns: str, where: str) -> Iterator[Any]:
    last = ""
    page = f"SELECT id, {columns} FROM {table} WHERE id > :last AND {where} ORDER BY id LIMIT 1000"
    while rows := _run(page, last=last).all():
        yield from rows
        last = rows[-1][0]


def _count_opponents() -> None:
    """Deleted opponents cannot be told apart, so together they count as one."""
    _run(
        "UPDATE ratings SET opponents = (SELECT count(DISTINCT coalesce(theirs.account_id, '')) "
        "FROM rating_changes mine JOIN rating_changes theirs ON theirs.game_id = mine.game_id "
        "WHERE mine.account_id = ratings.account_id AND theirs.seat <> mine.seat)"
    )
    _run("UPDATE ratings SET opponents = 5 WHERE opponents > 5")
    _run("UPDATE ratings SET ranked = false WHERE opponents < 5")


def _keep_tournaments_results() -> None:
    """Nobody noted who opened a game, so all players so far count as present, and every result stays."""
    _run("UPDATE seats SET present = true WHERE game_id IN (SELECT id FROM games WHERE tournament_id IS NOT NULL)")
    has_cause = "EXISTS (SELECT 1 FROM games WHERE games.id = game_id AND state LIKE :{})"
    _run(
        "UPDATE tournament_pairings SET outcome = CASE WHEN second IS NULL THEN 'bye' "
        f"WHEN game_id IS NULL OR {has_cause.format('no_show')} THEN 'forfeit' "
        f"WHEN {has_cause.format('cancelled')} THEN 'called_off' ELSE 'played' END WHERE first_halves IS NOT NULL",
        no_show='%"cause":"no_show"%',
        cancelled='%"cause":"cancelled"%',
    )
    _run(
        "UPDATE tournament_pairings SET first_present = true, second_present = true "
        "WHERE outcome IS NOT NULL AND game_id IS NOT NULL"
    )
    for tournament, system, last in _in_pages("tournaments", "system, round", "status IN ('finished', 'aborted')"):
        _store_standings(tournament, system, last)
    for tournament, rounds in _in_pages("tournaments", "rounds", "status = 'active'"):
        size = _run("SELECT count(*) FROM entrants WHERE tournament_id = :id", id=tournament).scalar()
        _run(
            "UPDATE tournaments SET rounds = :most WHERE id = :id", id=tournament, most=min(rounds, size - 1 + size % 2)
        )


def _store_standings(tournament: str, system: str, last_round: int) -> None:
    """By the rules under which it ended."""
    pairings = _run(
        "SELECT first, second, coalesce(first_halves, 0), coalesce(second_halves, 0) FROM tournament_pairings "
        "WHERE tournament_id = :id AND round <= :last",
        id=tournament,
        last=last_round,
    ).all()
    halves, quarters = Counter[int](), Counter[int]()
    for first, second, first_halves, second_halves in pairings:
        halves.update({first: first_halves, second: second_halves})
    for first, second, first_halves, second_halves in pairings:
        if second is not None and (first_halves or second_halves):
            quarters[first] += halves[second] * (2 if system == "swiss" else first_halves)
            quarters[second] += halves[first] * (2 if system == "swiss" else second_halves)
    numbers = _run("SELECT number FROM entrants WHERE tournament_id = :id", id=tournament).scalars().all()
    for number in numbers:
        _run(
            "UPDATE entrants SET rank = :rank, halves = :halves, quarters = :quarters "
            "WHERE tournament_id = :id AND number = :number",
            id=tournament,
            number=number,
            rank=1 + sum((halves[other], quarters[other]) > (halves[number], quarters[number]) for other in numbers),
            halves=halves[number],
            quarters=quarters[number],
        )


def _hide_pairings() -> None:
    """A waiting pairing is marked as one. Of those that have begun, only "Play someone" can be recognised."""
    _run("DELETE FROM open_tables WHERE NOT is_paired")
    waiting = set(_run("SELECT game_id FROM open_tables").scalars())
    is_public = """setup LIKE '%"public"%' AND rematch_of IS NULL"""
    paired = [game for game, setup in _in_pages("games", "setup", is_public) if _is_play_someone(game, setup)]
    rematches: dict[str, list[str]] = {}
    for game, previous in _in_pages("games", "rematch_of", "rematch_of IS NOT NULL"):
        rematches.setdefault(previous, []).append(game)
    to_hide = list(waiting.union(paired))
    for game in to_hide:
        _make_private(game, is_waiting=game in waiting)
        to_hide += rematches.get(game, [])


def _is_play_someone(game: str, stored: str) -> bool:
    setup = json.loads(stored)
    seconds = (setup.get("clock") or {}).get("seconds_per_turn")
    if (seconds, setup["board"]["name"], setup["options"]) != (120, "garden", _USUAL_OPTIONS):
        return False
    return [seat["kind"] for seat in _first_event(game)["seats"]] == ["human", "open"]


def _first_event(game: str) -> Any:
    return json.loads(_run("SELECT body FROM events WHERE game_id = :game AND seq = 1", game=game).scalar())


def _make_private(game: str, *, is_waiting: bool) -> None:
    """The set-up is stored twice, and `mucki db check` compares the two."""
    setup, changed = json.loads(_run("SELECT setup FROM games WHERE id = :game", game=game).scalar()), {}
    if is_waiting:
        _run("UPDATE games SET invite = NULL WHERE id = :game", game=game)
    if is_waiting and setup.get("rated") and not setup["clock"]:  # Nobody could ask for these terms any more.
        changed = {"clock": _RATED_CLOCK}
        players = _run("SELECT count(*) FROM seats WHERE game_id = :game", game=game).scalar()
        terms = json.dumps([players, setup["board"]["rows"], setup["options"], _RATED_CLOCK, True], sort_keys=True)
        digest = hashlib.sha256(terms.encode()).hexdigest()[:16]
        _run("UPDATE open_tables SET terms = :terms WHERE game_id = :game", game=game, terms=digest)
    new_setup, event = (
        json.dumps({**old, **changed, "visibility": "private"}, separators=(",", ":"))
        for old in (setup, _first_event(game))
    )
    _run("UPDATE games SET setup = :setup, listed = false WHERE id = :game", game=game, setup=new_setup)
    _run("UPDATE events SET body = :body WHERE game_id = :game AND seq = 1", game=game, body=event)
