import copy
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mucki import engine, jsontext
from mucki.cli import main, record_files
from mucki.cli.record_files import MAX_RECORD_BYTES
from tests.support.documents import places
from tests.support.playing import play, table

# Written by a server with format version 1. Every later release must verify it; never edit it.
RECORD = json.loads(Path(__file__).with_name("record_1.json").read_text())


def verify(data):
    result = CliRunner().invoke(main, ["verify", "-"], input=data, catch_exceptions=False)
    return result.exit_code, result.output


def first(record, field):
    return next(event for event in record["events"] if field in event or event.get("action", {}).get("type") == field)


@pytest.mark.long_on("postgresql")
def test_a_record_from_the_server_verifies_once_the_game_is_over(ada, bo, cy):
    game = table([ada, bo, cy], options={"finish": "all", "variant": "expert"})
    game = play([ada, bo, cy], game, until=lambda game: game["turn"]["drawn"])
    path = f"/v1/games/{game['id']}/record"
    code, output = verify(ada.request("GET", path).content)
    assert (code, "only when the game is over" in output) == (1, True)

    game = play([ada, bo, cy], [ada, bo, cy][game["turn"]["seat"]].act(game, {"type": "resign"}))

    assert ada.get(path) == bo.get(path)
    assert ada.get(path)["events"] == ada.events(game)
    assert verify(ada.request("GET", path).content)[0] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_that_was_saved_again_verifies(encoding):
    with_points = json.loads(json.dumps(RECORD), parse_int=float)
    text = json.dumps(with_points, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    code, output = verify(text.encode(encoding))
    assert (code, output.startswith(f"All holds: {len(RECORD['events'])} events")) == (0, True)


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (
            lambda r: first(r, "die").update(die=first(r, "die")["die"] % 3 + 1),
            "event 6 (turn 1, seat 0, 'roll'): the die is",
        ),
        (lambda r: first(r, "card").update(card="joker"), "the card is 'joker', but the secret gives"),
        (lambda r: first(r, "run")["action"].update(to="d6"), "'run'): against the rules (not_adjacent)"),
        (lambda r: first(r, "run")["action"].update(to="\x1b[2J"), "\\x1b[2J is not on this board"),
        (lambda r: first(r, "run").update(seat=3), "its seat is 3"),
        (lambda r: first(r, "starter").update(starter=1), "the starter is 1, but the lot gives 0"),
        (lambda r: r["game"]["fairness"].update(secret="0" * 64), "event 1: the commitment is"),
        (lambda r: r["game"]["fairness"].update(secret=None), "its secret is missing"),
        (lambda r: r["game"].update(winner=1 - r["game"]["winner"]), "the game's winner is"),
        (lambda r: r["game"]["players"][0].update(mole="a1"), "seat 0's mole is 'a1'"),
        (lambda r: r["events"].pop(1), "event 2: a seat was still open"),
        (lambda r: r["events"].pop(), "cut off"),
        (lambda r: r["events"].append(r["events"][-1]), "had ended"),
        (lambda r: r["events"][4].pop("action"), "event 5: it lacks the field 'action'"),
        (lambda r: r.update(events=None), '"events" is missing'),
        (lambda r: r.update(format_version=3), "Upgrade mucki"),
        (lambda r: r.update(format_version="1"), "a whole number"),
    ],
)
def test_the_first_thing_that_is_wrong_is_named(tamper, cause):
    record = copy.deepcopy(RECORD)
    tamper(record)
    code, output = verify(json.dumps(record))
    assert (code, output.count("\n")) == (1, 1)
    assert cause in output


def test_no_damage_to_any_value_gives_a_traceback():
    record = {**copy.deepcopy(RECORD), "events": copy.deepcopy(RECORD["events"][:9])}
    for outer, key in list(places(record["events"])):
        kept = outer[key]
        for outer[key] in (None, "\ud800", -7, [[]], {}):
            assert verify(json.dumps(record))[1].startswith("Error: The record does not hold: ")
        outer[key] = kept


def test_a_damaged_or_oversized_file_names_the_cause(tmp_path):
    for data, cause in [
        (b"", "empty"),
        (json.dumps(RECORD)[:900], "cut off"),
        (b"[" * 99_999, "levels deep"),
        (b"\r\n", "empty"),
        (b'{"name": "Zo\xeb"}', "UTF-8"),
        (b"{}", "format"),
    ]:
        assert cause in verify(data)[1]
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(MAX_RECORD_BYTES + 1)
    assert "larger than 64 MiB" in CliRunner().invoke(main, ["verify", huge.name]).output


def test_a_record_outlives_a_new_version_of_the_rules_and_a_newer_one_is_refused(monkeypatch):
    newer = {**RECORD, "game": {**RECORD["game"], "rules_version": engine.RULES_VERSION + 1}}
    assert "Upgrade mucki" in verify(json.dumps(newer))[1]
    monkeypatch.setattr(engine, "RULES_VERSION", engine.RULES_VERSION + 1)
    assert verify(json.dumps(RECORD))[0] == 0


def test_a_file_with_more_in_it_than_any_game_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr(jsontext, "parse", None)
    assert "more than the longest game" in verify("[" + "[]," * 1_000_000)[1]


def test_the_longest_game_that_the_rules_allow_is_within_those_limits():
    longest = max(RECORD["events"][3:-1], key=lambda event: len(json.dumps(event)))
    event = {**longest, "seq": 99_999, "turn": 9_999, "automatic": True}
    # A turn has a roll and three points, and a time-out. Few cards can be drawn, each in an event of its own.
    events = [event] * (engine.MAX_TURNS * 5 + 1000)
    text = json.dumps({**RECORD, "events": events}, indent=4).replace("\n", "\r\n")
    assert "The record does not hold: event 1" in verify(text.encode("utf-16"))[1]


LINE = json.dumps(RECORD, ensure_ascii=False)


@pytest.mark.parametrize("chunk_bytes", [7, 2**20])
@pytest.mark.parametrize(
    "data",
    [
        f"{LINE}\n{LINE}\n{LINE}\n".encode(),
        f"\r\n{LINE} \r\n\r\n{LINE}\r\n{LINE}".encode("utf-16"),
        f"{LINE}\n".encode("utf-8-sig") * 3,
        f"{json.dumps(RECORD, indent=2)}\n".encode() * 3,
    ],
    ids=["ndjson", "from-windows", "joined-files", "indented"],
)
def test_a_file_of_many_records_verifies_however_it_was_saved(data, chunk_bytes, monkeypatch):
    monkeypatch.setattr(record_files, "_CHUNK_BYTES", chunk_bytes)
    code, output = verify(data)
    assert (code, output.startswith(f"All holds: {3 * len(RECORD['events'])} events in 3 games ")) == (0, True)


def test_the_record_that_is_wrong_or_cut_off_is_named():
    wrong = json.dumps({**RECORD, "events": RECORD["events"][:-1]})
    assert verify(f"{LINE}\n{wrong}\n{LINE}\n")[1].startswith("Error: Record 2: The record does not hold: ")
    assert verify(f"{LINE}\n{LINE}\n{LINE[:900]}")[1].startswith("Error: Record 3: The text is not JSON")
    assert verify(f"{LINE}\n{LINE}\nThe end")[1].startswith("Error: Record 3: The text is not JSON")
    assert "was cut off" in verify(f"{LINE}\n\u20ac".encode()[:-1])[1]


def test_the_limit_on_size_is_for_each_record(monkeypatch):
    monkeypatch.setattr(record_files, "_CHUNK_BYTES", 1000)
    monkeypatch.setattr(record_files, "MAX_RECORD_BYTES", 2 * len(LINE))
    assert verify(f"{LINE}\n" * 5)[0] == 0
    assert verify(f"{LINE}\n{{{' ' * 3 * len(LINE)}{LINE[1:]}")[1].startswith("Error: Record 2: The text is larger")
