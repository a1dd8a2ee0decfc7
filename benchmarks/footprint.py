"""What a server takes when it is idle, what thinking bots take from a person, and what `mucki verify` needs."""

import json
import subprocess
import sys
import time
from collections.abc import Callable

from benchmarks.common import Player, compare, cpu_seconds, default_server, median_ms, megabytes, report
from mucki.cli.record_files import MAX_RECORD_BYTES

_IDLE_SECONDS = 10


def _at_a_persons_pace(move: Callable[[], float]) -> float:
    def after_a_pause() -> float:
        time.sleep(0.01)
        return move()

    return median_ms(after_a_pause, 150)


def beside_master_bots(rounds: int) -> None:
    alone, beside = [], []
    for _ in range(rounds):
        with default_server() as server:
            player = Player(server)
            move = player.endless_game()
            alone.append(_at_a_persons_pace(move))
            games = [player.call("/v1/games", {"seats": [{"kind": "bot", "level": "master"}] * 2}) for _ in range(8)]
            time.sleep(1)
            beside.append(_at_a_persons_pace(move))
            after = [player.call(f"/v1/games/{game['id']}") for game in games]
            assert all(game["status"] == "active" and game["version"] > 2 for game in after), "the bots were not busy"
    compare("a person's median move, ms: 8 master games to none", beside, alone, "<= 2")


def when_idle(rounds: int) -> None:
    with default_server() as server:
        player = Player(server)
        median_ms(player.endless_game(), 100)
        player.call("/v1/games", {"seats": [{"kind": "me", "seen_mole": True}, {"kind": "bot"}]})
        time.sleep(2)

        report("memory, all processes, a bot's included", f"{megabytes(server):.0f} MB", "< 200")
        before, seconds = cpu_seconds(server), _IDLE_SECONDS / 2 * min(rounds, 4)
        time.sleep(seconds)
        report(f"share of a core over {seconds:.0f} s", f"{(cpu_seconds(server) - before) / seconds:.2%}", "< 1%")


def of_verify(_: int) -> None:
    """Files just below its limit that are as costly to parse as can be, beside a real record."""
    with default_server() as server:
        player = Player(server)
        move = player.endless_game()
        while player.game["version"] < 10_000:
            move()
        player.call(f"/v1/games/{player.game['id']}/actions", {"type": "resign", "seat": 0})
        real = _peak_megabytes(json.dumps(player.call(f"/v1/games/{player.game['id']}/record")), "All holds")
    report("a record of 10,000 events", f"{real:.0f} MB")
    for what, text, verdict in [
        ("64 MiB of empty lists", "[" + "[]," * (MAX_RECORD_BYTES // 3 - 2) + "[]]", "no record"),
        ("as many objects as it parses", "[" + '{"mole":"hill"},' * 749_000 + "0]", "does not hold"),
        (
            "as long a string as it parses",
            '"' + ("\U0001f994" + "m" * 99) * 650_000 + '"',
            "does not hold",
        ),
    ]:
        peak = _peak_megabytes(text, verdict)
        report(what, f"{peak:.0f} MB, {peak / real:.1f}x")


def _peak_megabytes(text: str, verdict: str) -> float:
    # Asked of the process itself, as a child's `ru_maxrss` begins at its parent's.
    peak = "atexit.register(lambda: print(open('/proc/self/status').read()))"
    command = [sys.executable, "-c", f"import atexit, mucki.cli; {peak}; mucki.cli.main()", "verify", "-"]
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    assert verdict in run.stdout + run.stderr, run.stderr
    return int(run.stdout.partition("VmHWM:")[2].split()[0]) / 1000
