"""A bot's turn, and its advice to a person. It thinks outside any transaction, and then moves as a person does."""

from functools import partial

from mucki import engine
from mucki.bots import Plan
from mucki.match import playing
from mucki.match.model import Game, Json
from mucki.problems import Problem
from mucki.store.jobs import Job
from mucki.store.transaction import Tx
from mucki.usecases import access
from mucki.usecases.moves import Move, make_move
from mucki.usecases.services import Services
from mucki.usecases.thinkers import Thinkers


def play_turn(services: Services, job: Job) -> None:
    """Plays the turn to its end. Storing its last move schedules the next bot's turn, which queues anew."""
    game = services.store.read(lambda tx: access.existing(tx, job.subject))
    turn = game.match.turn_key
    while (level := game.match.bot_on_turn) and game.match.turn_key == turn:
        actions = (engine.ROLL,) if game.match.started.phase == "roll" else _plan(services.bots, game, level).actions
        game = services.store.write(partial(_move, services, game.id, Move(actions, game.match.version)))


def hint(services: Services, account: str, game_id: str) -> Json:
    game = access.require(services, "seated", game_id, account)
    if not game.match.setup.hints:
        raise Problem("hints_off", "This game was created without hints. See its legal actions instead.")
    playing.check_active(game.match)
    playing.check_turn(game.match, game.seats_of(account))
    plan = _plan(services.hints, game, "normal")
    actions = [action.to_json() for action in plan.actions]
    return {"version": game.match.version, "actions": actions, "why": plan.why, "motive": plan.motive}


def _plan(thinkers: Thinkers, game: Game, level: str) -> Plan:
    return thinkers.plan(game.match.started, level, f"{game.id}|{game.match.version}")


def _move(services: Services, game_id: str, move: Move, tx: Tx) -> Game:
    game = access.existing(tx, game_id, lock=True)
    if game.match.version != move.version:  # Somebody resigned, or another worker moved, while the bot thought.
        return game
    seats = [game.match.started.seat]
    return make_move(services, tx, game, seats, move, services.now(), automatic=game.match.stand_in).game
