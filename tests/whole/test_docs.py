"""The docs' commands and the examples, as they stand."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.support.servers import ROOT

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def run_commands(page, server):
    blocks = re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    script = "\n".join(blocks).replace("http://127.0.0.1:8000", server.url)
    script = f'mucki() {{ {shlex.quote(sys.executable)} -m mucki "$@"; }}\n{script}'
    run = subprocess.run(["bash", "-euo", "pipefail", "-c", script], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    assert "urn:mucki:problem" not in run.stdout
    return run.stdout


def test_the_readmes_commands_play_a_game(server):
    output = run_commands("README.md", server)
    assert output.startswith("active\n")
    assert " 1  S  . RS  . BS  .  S  1\n" in output
    assert output.endswith("The game ended by a resignation. Ada (red) won.\nwaiting\n")


def test_curl_and_words_alone_play_a_game_to_its_end(server):
    output = run_commands("docs/curl.md", server)
    assert re.search(r"\nThe game ended (by an arrival|at the turn limit)\. .*won\.\n$", output)
    assert "Since your last turn:\n- Easy bot" in output


def test_the_commands_about_opponents_pair_challenge_and_rate(server):
    output = run_commands("docs/opponents.md", server)
    assert '"games":1,"won":1,"lost":0' in output
    assert "The invitation was declined by Bo" in output


def test_the_commands_about_tournaments_make_a_class_and_its_round_robin(server):
    output = run_commands("docs/tournaments.md", server)
    assert '[{"name":"Ada L."},{"name":"Bo L."},{"name":"Cy Y."}]' in output
    assert "Ada L.\nactive\n2\n" in output
    assert output.count(",0.5,") == 2


def test_the_commands_about_the_coach_analyse_a_game_and_solve_a_lesson(server):
    output = run_commands("docs/coach.md", server)
    assert '"turning_points":[]' in output
    assert "\nTurning points: none.\n" in output
    assert '"status":"solved"' in output


def test_the_chat_bot_plays_a_game_and_shows_it(server):
    source = ROOT / "examples/chat_bot.py"
    assert len(source.read_text().splitlines()) < 60
    command = [sys.executable, source, server.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        def say(line, *, board=True):
            print(line, file=bot.stdin, flush=True)
            reply = bot.stdout.readline()
            while board and reply.count("```") < 2:
                more = bot.stdout.readline()
                assert more, reply
                reply += more
            return reply

        assert say("Bo: roll", board=False).startswith("@Bo Say new to start a game")
        reply = say("Ada: new")
        assert server.http.get(re.search(r"http\S+", reply)[0]).status_code == 200
        assert "You could type: start " in say("Ada: hello", board=False)
        for _ in range(8):
            reply = say(f"Ada: {re.search('for example: ([^|]*?)( [|]|$)', reply, re.MULTILINE)[1]}")
            assert reply.startswith("@Ada Ada (red) ")
        assert server.http.get(say("Ada: picture", board=False).split()[1]).content.startswith(b"\x89PNG")
        assert "The game ended by a resignation." in say("Ada: resign")
    assert bot.returncode == 0
