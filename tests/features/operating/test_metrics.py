import time
from contextlib import ExitStack

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from mucki.base.db.connect import begin_writing, direct_connection, parse_url
from mucki.base.http.limits import WAITS_PER_ACCOUNT, WRONG_CODES
from mucki.match.times import MINUTE
from tests.support.backstage import sql
from tests.support.playing import finished, table
from tests.support.receivers import receiver
from tests.support.servers import eventually
from tests.support.streams import opened


def metrics(caller):
    families = text_string_to_metric_families(caller.http.get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return {(each.name.removeprefix("mucki_"), *each.labels.values()): each.value for each in samples}


def freeze(process, database_url):
    """Not in the middle of a write. A signal takes its time, in which a thread could still accept a connection."""
    with direct_connection(parse_url(database_url)) as writing:
        begin_writing(writing)
        process.suspend()
        threads = [psutil.Process(thread.id) for thread in process.threads()]
        eventually(lambda: all(thread.status() == psutil.STATUS_STOPPED for thread in threads))


@pytest.mark.slow
def test_they_tell_of_games_and_of_late_and_stuck_jobs(ctx, clock, drain, nobody, ada, bo):
    finished(ada, bo), table([ada, bo]), ada.create()
    ada.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "bot", "level": "easy"}])
    clock.advance(5 * MINUTE)
    found = metrics(nobody)
    assert (found["database_up",], found["games", "active"], found["games", "waiting"]) == (1, 2, 1)
    assert (round(found["job_lateness_seconds", "bot_turn"]), found["job_lateness_seconds", "mail"]) == (300, 0)

    sql(ctx, "UPDATE jobs SET state = 'set_aside' WHERE kind = 'bot_turn'")
    found = metrics(nobody)
    assert (found["job_lateness_seconds", "bot_turn"], found["jobs_set_aside", "bot_turn"]) == (0, 1)


class TestDeliveries:
    @pytest.fixture
    def settings(self, mailbox):
        return {"webhooks_allow_private": True, **mailbox.settings}

    def test_each_attempt_that_fails_is_counted(self, drain, let_pass, mailbox, nobody, ada):
        def failed():
            found = metrics(nobody)
            return [found["failed_deliveries_total", kind] for kind in ("mail", "push", "webhook")]

        with receiver(status=500) as hook:
            mailbox.refusals["RCPT"] = "451 Later"
            ada.post("/v1/me/webhooks", {"url": hook.url, "types": ["renamed"]})
            ada.call("PATCH", "/v1/me", {"name": "Adele"})
            ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
            drain()
            assert failed() == [1, 0, 1]
            hook.status, mailbox.refusals["RCPT"] = 204, "550 5.1.1 No such user"
            let_pass(MINUTE)
            assert (failed(), len(hook.received)) == ([2, 0, 1], 2)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_processes_of_a_server_count_together(serve, database_url):
    server = serve(processes=2, rate_limits="on")
    ada = server.sign_up()
    ada.create()
    with ExitStack() as stack:
        # One process at a time is awake, so each has its share.
        def in_turn(count, do):
            done = []
            for asleep in server.serving_processes(2):
                freeze(asleep, database_url)
                done += [do() for _ in range(count)]
                asleep.resume()
            return done

        def stream_status():
            return stack.enter_context(opened(ada, "GET /v1/me/stream")).recv(12)[9:]

        def guess():
            return httpx.get(f"{server.url}/v1/invites/wrong", trust_env=False, verify=False).status_code

        half = WAITS_PER_ACCOUNT // 2
        assert in_turn(half + 1, stream_status) == [b"200"] * 2 * half + [b"429"] * 2
        assert in_turn(WRONG_CODES.amount // 2 + 1, guess) == [404] * WRONG_CODES.amount + [429] * 2
        found = metrics(ada)
        assert (found["waiting_requests",], found["games", "waiting"]) == (WAITS_PER_ACCOUNT, 1)
        assert found["requests_total", "get_invite", "404"] == WRONG_CODES.amount

        for process in server.serving_processes(2):
            process.kill()
        eventually(lambda: server.log.count("is started again") == 2)
        assert (stream_status(), guess()) == (b"200", 429)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_they_have_the_lag_of_the_event_loop_and_a_stall_is_logged(server):
    (process,) = server.serving_processes(1)
    eventually(lambda: metrics(server.nobody)["loop_lag_seconds_count",])
    process.suspend()
    time.sleep(0.4)
    process.resume()
    eventually(lambda: "WARNING The event loop was blocked for" in server.log)
    found = metrics(server.nobody)
    assert found["loop_lag_seconds_bucket", "0.25"] < found["loop_lag_seconds_count",]
