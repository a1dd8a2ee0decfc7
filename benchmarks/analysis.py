"""What an analysis costs, and whether its luck and loss mean what they say."""

import os
import time
from collections import defaultdict
from itertools import combinations
from math import sqrt
from statistics import mean, median, stdev

from benchmarks.common import Player, cpu_seconds, default_server, report
from mucki.arena import Series, in_processes, play_game
from mucki.bots import LEVELS
from mucki.bots.model import packaged_model
from mucki.coach.analysis import VERDICTS, work_a_turn
from mucki.coach.weighing import Played, weigh_turn
from mucki.engine import Action, apply, new_game
from tests.support.advice import losses_of_hints
from tests.support.servers import Server

_LONGEST = 10_000


def _seconds_to_analyse(server: Server, player: Player, game_id: str) -> tuple[float, int]:
    """Of all the server's processes. Also gives the number of turns."""
    before = cpu_seconds(server)
    while "turns" not in (answer := player.call(f"/v1/games/{game_id}/analysis")):
        time.sleep(1)
    return cpu_seconds(server) - before, len(answer["turns"])


def _played_by_hints(player: Player, seats: int) -> str:
    game = player.call("/v1/games", {"seats": [{"kind": "me"}] * seats})
    path = f"/v1/games/{game['id']}"
    while game["status"] == "active":
        game = player.call(f"{path}/actions", player.call(f"{path}/hint?level=normal"))["game"]
    return str(game["id"])


def of_games(rounds: int) -> None:
    with default_server() as server:
        player = Player(server)
        for seats in (2, 4):
            costs = [_seconds_to_analyse(server, player, _played_by_hints(player, seats)) for _ in range(rounds)]
            each = [25 * seconds / turns for seconds, turns in costs]
            report(
                f"CPU seconds for 25 turns of {seats} players", f"{median(each):.1f}, at most {max(each):.1f}", "< 10"
            )
        move = player.endless_game()
        while player.game["status"] == "active":
            move()
        seconds, turns = _seconds_to_analyse(server, player, player.game["id"])
        assert turns == _LONGEST
        report(f"CPU seconds for {turns} turns", f"{seconds:.0f}", "far below 3600")


def _weighed(task: tuple[tuple[str, ...], int]) -> list[tuple[str, float, float]]:
    """Each turn's level, luck and loss."""
    bots, number = task
    seed = 8_000 + sum(2 ** LEVELS.index(bot) for bot in bots)
    result = play_game(Series(bots, seed=seed, with_records=True), number)
    state, turns = new_game(), {}
    for version, event in enumerate(each for each in result.record["events"] if "action" in each):
        action, chance = Action.from_json(event["action"]), event.get("die", event.get("card"))
        turns.setdefault(state.turn, (state, []))[1].append(Played(version, action, chance))
        state = apply(state, action, chance)
    found = []
    for before, played in list(turns.values())[1:]:
        luck, choices = weigh_turn(before, played, packaged_model(), work_a_turn(result.turns))
        found.append((bots[result.bots[before.seat]], luck, sum(choice.loss for choice in choices)))
    return found


def _with_error(values: list[float]) -> str:
    return f"{100 * mean(values):.2f} +- {196 * stdev(values) / sqrt(len(values)):.2f}, of {len(values)}"


def luck_and_loss(rounds: int) -> None:
    """Each level plays each other. Errors are 95 % intervals."""
    tasks = [(bots, number) for bots in combinations(LEVELS, 2) for number in range(4 * rounds)]
    lucks, losses = [], defaultdict(list)
    for game in in_processes(_weighed, tasks, os.cpu_count() or 1):
        for level, luck, loss in game:
            lucks.append(luck)
            losses[level].append(loss)
    report(f"a turn's mean luck in {len(tasks)} games, points", _with_error(lucks), "0")
    for level in LEVELS:
        report(f"a turn's mean loss, points: {level}", _with_error(losses[level]), "falls")


def _losses(task: tuple[int, int]) -> list[float]:
    return list(losses_of_hints(*task))


def of_default_hints(rounds: int) -> None:
    for players in (2, 3, 4):
        tasks = [(players, 1000 + number) for number in range(8 * rounds // (players - 1))]
        losses = [loss for game in in_processes(_losses, tasks, os.cpu_count() or 1) for loss in game]
        faulted = sum(loss >= VERDICTS["mistake"] for loss in losses)
        share = f"{100 * faulted / len(losses):.1f} % ({faulted} of {len(losses)} turns)"
        report(f"default hints that the coach calls a mistake or a blunder: {players} players", share, "< 2 %")
