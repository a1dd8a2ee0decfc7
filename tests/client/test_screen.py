import pytest

from mucki.client.terminal.offers import summary
from mucki.client.terminal.screen import Screen, plain


def test_control_characters_never_reach_the_terminal():
    assert plain("a\x1b[2J\x9b\r\u202e\udc80ö") == "a?[2J????ö"


@pytest.mark.parametrize("width", range(24, 50, 5))
def test_a_line_is_never_broken_inside_an_item(monkeypatch, capsys, width):
    monkeypatch.setenv("COLUMNS", str(width))
    actions = [{"type": "place_tunnel", "at": f"{column}2", "open": "NES", "cost": 1} for column in "abcdefgh"]
    Screen().say_unbroken(*summary(actions), indent=8)
    lines = capsys.readouterr().out.splitlines()
    assert max(map(len, lines)) <= width
    assert sum(line.count("2 NES ┣") for line in lines) == 8
    assert "(1 point)" in lines[-1]
