import pexpect
import pytest
from click.testing import CliRunner

from mucki.cli import main, progress
from tests.support.playing import finished
from tests.support.servers import MUCKI, environment

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def test_in_a_log_long_commands_write_lines_beside_their_output(monkeypatch, database_url, tmp_path, ada, bo):
    finished(ada, bo)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    for arguments, lines in [
        (["db", "check", "--database", database_url], ["Checking games: 1 of 1", "Checking accounts: 2 of 2"]),
        (["db", "copy", database_url, str(tmp_path / "copy.db")], ["Copying rows: 2 of "]),
        (["arena", "easy", "easy", "--games", "2", "--jobs", "1"], ["Playing games: 1 of 2"]),
    ]:
        result = CliRunner().invoke(main, arguments)
        assert (result.exit_code, [line for line in lines if line not in result.stderr]) == (0, [])
        assert lines[0] not in result.stdout


def test_in_a_terminal_they_draw_a_bar(database_url, ada):
    ada.create()
    variables = environment(database_url=database_url) | {"TERM": "xterm"}
    output = pexpect.spawn(MUCKI[0], [*MUCKI[1:], "db", "check"], env=variables, encoding="utf-8").read()
    assert ("Checking games" in output, "1/1" in output) == (True, True)
    assert output.endswith("Checked 1 games: all are sound.\r\n")
