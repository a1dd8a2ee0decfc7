"""The docs' commands and the examples, as they stand."""

import re
import subprocess
import sys

import pytest

from mucki.base.settings import VARIABLES
from tests.support.manual import CHANGELOG, PAGES, blocks, run_script
from tests.support.servers import ROOT, Server

# By page and language, the other tests that run its examples.
ELSEWHERE = {
    ("developing.md", "bash"): "test_guide.py",
    ("developing.md", "python"): "test_guide.py",
    ("engine.md", "python"): "test_library.py",
    ("libraries.md", "bash"): "test_generated.py",
    ("libraries.md", "python"): "test_client.py",
    ("records.md", "html"): "test_sharing.py",
}


@pytest.fixture(scope="module")
def server(sqlite_databases):
    with Server(sqlite_databases.ready()) as server:
        yield server


@pytest.fixture
def run_commands(server, tmp_path):
    def run(*pages):
        script = "".join(block for page in pages for block in blocks(page, "bash"))
        output = run_script(script.replace("http://127.0.0.1:8000", server.url), tmp_path)
        assert "urn:mucki:problem" not in output
        return output

    return run


def test_no_example_is_left_out():
    for page in PAGES:
        for language in ("bash", "python", "html"):
            if blocks(page, language):
                (test,) = ROOT.glob(f"tests/**/{ELSEWHERE.get((page.name, language), 'test_docs.py')}")
                assert f'{page.name}"' in test.read_text(), (page.name, language)


def test_every_link_leads_to_its_page_and_heading():
    for page in (*PAGES, CHANGELOG):
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            titles = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE) if heading else []
            assert heading in ["", *(re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)], page
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def test_every_setting_is_in_the_manual():
    assert [name for name in VARIABLES if f"`{name}`" not in (ROOT / "docs/operating.md").read_text()] == []


def test_the_operators_commands_run(new_database, tmp_path):
    with Server(url := new_database("sqlite")) as server:
        server.sign_up("Ada").create(), server.sign_up("Bo")
        script = "".join(blocks("docs/operating.md", "bash") + blocks("docs/backups.md", "bash"))
        script = script.replace("postgresql://mucki@localhost/mucki", new_database("postgresql", empty=True))
        output = run_script(script, tmp_path, MUCKI_DATABASE_URL=url)
    for words in ("Nothing is broken", "Deleted Ada", "Mole 17", "all are sound", "Restored", "Copied 1 accounts"):
        assert words in output


def test_the_readmes_commands_play_a_game_and_other_pages_go_on_from_there(run_commands, tmp_path):
    (tmp_path / "mine.py").write_text(*blocks("docs/bots.md", "python"))
    output, _, rest = run_commands("README.md", "docs/records.md", "docs/bots.md").partition("waiting\n")
    assert ("All holds" in rest, "mine:north " in rest) == (True, True)
    assert output.startswith("Bo (blue) starts on e1.\n")
    assert " 1  S  . RS  . BS  .  S  1\n" in output
    assert output.endswith("The game ended by a resignation. Ada (red) won.\n")


def test_curl_and_words_alone_play_a_game_to_its_end(run_commands):
    output = run_commands("docs/curl.md")
    assert re.search(r"\nThe game ended (by an arrival|at the turn limit)\. .*won\.\n$", output)
    assert "Since your last turn:\n- Easy bot" in output


def test_two_friends_skip_the_empty_steps_take_a_slip_back_and_pause(run_commands):
    output = run_commands("docs/correspondence.md")
    assert output.startswith("True\nTrue\nAda (red) draws a straight tunnel.\n")
    assert all(words in output for words in ("Ada (red) takes a move back.", "The game is paused until"))


def test_the_commands_about_opponents_pair_challenge_and_rate(run_commands):
    output = run_commands("docs/opponents.md")
    assert '"games":1,"won":1,"lost":0' in output
    assert "The invitation was declined by Bo" in output


def test_the_commands_about_tournaments_make_a_class_and_its_swiss(run_commands):
    output = run_commands("docs/pupils.md", "docs/tournaments.md")
    assert output.startswith("({'first': 1, 'last': 0}, ['Ada L.', 'Bo L.', 'Cy Y.'])\nAda L.\n")
    assert "\nactive\nTrue\nFalse\nTrue\n4\n2\n" in output
    assert ",Di E.,0," in output
    assert output.count(".,0.5,") == 2


def test_the_commands_about_the_coach_analyse_a_game_and_solve_a_lesson(run_commands):
    output = run_commands("docs/coach.md")
    assert '"turning_points":[]' in output
    assert "\nTurning points: none.\n" in output
    assert "This is a practice game from a position." in output
    assert '"status":"solved"' in output


def test_the_arena_measures_ones_own_board(run_commands):
    assert "Games: 10 on board.json" in run_commands("docs/boards.md")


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
