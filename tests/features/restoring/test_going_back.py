"""Clients that had seen what came after the backup."""

import queue
import threading
from contextlib import suppress

import pytest

from mucki.base.db import backups, restoring
from mucki.base.db.connect import parse_url
from mucki.client import Client, ClientError
from mucki.features.restoring.service import PAUSE, note_restore
from mucki.progress import unseen
from tests.support.backstage import sql
from tests.support.load import Load, assert_sound
from tests.support.playing import finished, play, table
from tests.support.servers import mucki
from tests.support.streams import stream


def until_version(version):
    return lambda game: game["version"] >= version


def followed(items):
    """What an endless iterator gives, as it comes."""
    found = queue.Queue()

    def follow():
        with suppress(ClientError, RuntimeError):
            for item in items:
                found.put(item)

    threading.Thread(target=follow, daemon=True).start()
    return lambda count: [found.get(timeout=60) for _ in range(count)]


@pytest.mark.long_on("postgresql")
def test_a_backup_taken_under_load_is_restored_and_all_play_on(server, database_url, tmp_path):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    kept = play([ada, bo], table([ada, bo]), until_version(8))
    kept_news, path = len(ada.news()), f"/v1/games/{kept['id']}"
    with Load(server) as load:
        load.wait_for_each("moves", 5)
        before = load.answered()
        assert mucki("db", "backup", tmp_path / "backup.db", database_url=database_url).returncode == 0
        load.wait_for_each("moves", 5)
    lost = play([ada, bo], kept, lambda _: len(ada.news()) > kept_news)
    with Client(server.url, ada.token) as client:
        events, news = followed(client.stream(kept["id"])), followed(client.feed())
        events(lost["version"]), news(lost_news := len(ada.news()))
        server.kill()

        assert mucki("db", "restore", tmp_path / "backup.db", database_url=database_url).returncode == 0
        server.start()

        assert [item["seq"] for item in events(1) + news(1)] == [kept["version"], kept_news]
        # So it goes for those who only send the number that they had, too.
        assert ada.get(f"{path}/events", after=lost["version"], wait=60)["items"] == ada.events(kept)[-1:]
        with stream(ada, "/v1/me/stream", {"Last-Event-ID": str(lost_news + 100)}) as items:
            assert next(items)["seq"] == kept_news
        ended = play([ada, bo], ada.game(kept))
        assert events(ended["version"] - kept["version"]) == ada.events(kept)[kept["version"] :]
        assert news(len(since := ada.get("/v1/me/events", after=kept_news)["items"])) == since
    stored = load.stored(server)
    assert all(stored[game][: len(moves)] == moves for game, moves in before.items())
    assert all(load.answered()[game][: len(moves)] == moves for game, moves in stored.items())
    assert_sound(database_url, len(stored) + 1)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_python_client_notices_also_when_the_game_has_passed_its_number_again(server, database_url, tmp_path):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    kept = play([ada, bo], table([ada, bo]), until_version(8))
    backups.write(parse_url(database_url), tmp_path / "backup.db")
    lost = play([ada, bo], kept, until_version(10))
    with Client(server.url, ada.token) as client:
        events = client.stream(kept["id"], after=lost["version"] - 1)
        next(events)
        server.kill()
        restoring.restore(tmp_path / "backup.db", parse_url(database_url), unseen)
        server.start()
        play([ada, bo], kept)
        assert list(events) == ada.events(kept)[kept["version"] - 1 :]


def test_only_a_restore_sends_a_reader_back_and_then_to_the_last_that_was_kept(ctx, ada, bo):
    game = table([ada, bo])
    path, kept = f"/v1/games/{game['id']}", game["version"]
    assert ada.every(f"{path}/events", after=50) == ada.every("/v1/me/events", after=50) == []
    news = len(ada.news())
    ctx.write(note_restore)
    bo.act(game, {"type": "resign"})

    assert ada.every(f"{path}/events", after=50) == ada.events(game)[kept - 1 :]
    assert ada.every("/v1/me/events", after=50) == ada.every("/v1/me/events")[news - 1 :]
    with stream(ada, f"{path}/stream?after=50") as events:
        assert [event["seq"] for event in events] == [kept, kept + 1, kept + 2]
    assert ada.every(f"{path}/events", after=kept + 2) == []


def test_the_players_of_unfinished_games_are_told_once_and_called_to_their_turn_again(ctx, let_pass, ada, bo, cy):
    finished(ada, cy)
    running, waiting = table([ada, bo]), ada.create()
    let_pass(PAUSE)
    had = [len(caller.news()) for caller in (ada, bo, cy)]

    def since():
        return [sorted(caller.news("game")[count:]) for caller, count in zip((ada, bo, cy), had, strict=True)]

    ctx.write(note_restore)
    let_pass(PAUSE // 2)
    assert since() == [[], [], []]
    let_pass(10 * PAUSE)
    assert since() == [
        sorted([("restored", running["id"]), ("restored", waiting["id"])]),
        [("restored", running["id"]), ("your_turn", running["id"])],
        [],
    ]
    assert sql(ctx, "SELECT * FROM jobs WHERE kind = 'restore_news'") == []
