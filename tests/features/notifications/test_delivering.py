import json
from contextlib import ExitStack

import pytest
from standardwebhooks import Webhook

from mucki.base.outbound import posting
from mucki.match.times import DAY, HOUR, SECOND
from tests.support.databases import free_port
from tests.support.playing import HOT_SEAT
from tests.support.receivers import receiver
from tests.support.servers import eventually

allowing_private = pytest.mark.parametrize("settings", [{"webhooks_allow_private": True}], ids=["private"])
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def deliveries(caller, webhook):
    return caller.every(f"/v1/me/webhooks/{webhook['id']}/deliveries", limit=1)


def test_a_private_address_is_refused_however_it_is_spelled_and_again_when_connecting(ada):
    with receiver() as hook:
        for host in ("127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"):
            url = f"http://{host}:{hook.server_port}/"
            assert "public address" in ada.refused("POST", "/v1/me/webhooks", {"url": url})["detail"]
            with pytest.raises(posting.NotPublic):
                posting.post(url, b"{}", {}, allow_private=False)
        assert hook.received == []
    for url in (
        "file:///etc/passwd",
        "http://",
        "http://u:p@127.0.0.1/",
        "http://127.0.0.1:99999/",
        "http://[",
        "http://a b/",
    ):
        assert list(ada.refused("POST", "/v1/me/webhooks", {"url": url})["errors"]) == ["url"]


@pytest.mark.long_on("postgresql")
def test_it_arrives_signed_although_the_receiver_was_down_and_the_server_was_killed(serve):
    server, port = serve(webhooks_allow_private="true"), free_port()
    ada = server.sign_up()
    webhook = ada.post("/v1/me/webhooks", {"url": f"http://127.0.0.1:{port}/hook?a=1"})
    ada.create(seats=HOT_SEAT)
    eventually(lambda: all(delivery["attempts"] for delivery in deliveries(ada, webhook)))
    server.kill()

    with receiver(port) as hook:
        server.start()
        eventually(lambda: {delivery["status"] for delivery in deliveries(ada, webhook)} == {"delivered"})

    items = {headers["webhook-id"]: Webhook(webhook["secret"]).verify(body, headers) for headers, body in hook.received}
    assert sorted(items.values(), key=lambda item: item["seq"]) == ada.every("/v1/me/events", include="text")
    assert len(items) == 2


@on_sqlite
def test_a_receiver_that_hangs_delays_nobody_else(serve):
    ada = serve(webhooks_allow_private="true").sign_up()
    with receiver(drip=True) as slow, receiver() as quick:
        stuck, _ = (ada.post("/v1/me/webhooks", {"url": hook.url}) for hook in (slow, quick))
        for _ in range(3):
            ada.create(seats=HOT_SEAT)
        eventually(lambda: len(quick.received) == 6 and slow.received)
        assert sum(delivery["attempts"] == 0 for delivery in deliveries(ada, stuck)) >= 5


@pytest.mark.slow
@allowing_private
def test_a_redirect_is_not_followed_and_retries_back_off_until_they_give_up(ada, let_pass):
    with receiver() as elsewhere, receiver(status=307, headers={"Location": elsewhere.url}) as hook:
        game = ada.create(seats=HOT_SEAT)
        webhook = ada.post("/v1/me/webhooks", {"url": hook.url})
        ada.post(f"/v1/games/{game['id']}/reactions", {"reaction": "wow"})
        let_pass(15 * SECOND)
        assert len(hook.received) == 4  # At 0, 2, 6 and 14 seconds.
        let_pass(4 * DAY)
    (delivery,) = deliveries(ada, webhook)
    assert (delivery["status"], delivery["last_result"], elsewhere.received) == ("failed", "HTTP 307", [])
    assert {headers["webhook-id"] for headers, _ in hook.received} == {delivery["id"]}


@allowing_private
def test_a_deleted_webhook_gets_nothing_more_and_an_account_has_five(ada, drain):
    with receiver() as hook:
        webhooks = [ada.post("/v1/me/webhooks", {"url": hook.url}) for _ in range(5)]
        assert ada.refused("POST", "/v1/me/webhooks", {"url": hook.url})["code"] == "limit_reached"
        ada.create(seats=HOT_SEAT)
        for webhook in webhooks[1:]:
            ada.call("DELETE", f"/v1/me/webhooks/{webhook['id']}")
        drain()
    assert [webhook["id"] for webhook in ada.every("/v1/me/webhooks")] == [webhooks[0]["id"]]
    assert len(hook.received) == 2


@on_sqlite
def test_over_https_only_a_receiver_with_a_right_certificate_gets_anything(authority, serve):
    ada = serve(webhooks_allow_private="true").sign_up()
    certificates = [{}, {"trusted": False}, {"name": "elsewhere.example.org"}]
    with ExitStack() as stack:
        hooks = [stack.enter_context(receiver(tls=authority.server_context(**each))) for each in certificates]
        webhooks = [ada.post("/v1/me/webhooks", {"url": hook.url}) for hook in hooks]
        ada.call("PATCH", "/v1/me", {"name": "Adele"})
        eventually(lambda: all(deliveries(ada, webhook)[0]["attempts"] for webhook in webhooks))
    results = [deliveries(ada, webhook)[0]["last_result"] for webhook in webhooks]
    assert results == ["HTTP 204", "SSLCertVerificationError", "SSLCertVerificationError"]
    assert [len(hook.received) for hook in hooks] == [1, 0, 0]
    ((headers, body),) = hooks[0].received
    assert Webhook(webhooks[0]["secret"]).verify(body, headers)["type"] == "renamed"


@on_sqlite
@allowing_private
def test_an_interim_status_is_not_the_answer(ada, drain):
    with receiver(interim=(100, 102, 103)) as hook:
        webhook = ada.post("/v1/me/webhooks", {"url": hook.url})
        ada.create(seats=HOT_SEAT)
        drain()
    assert {(each["status"], each["last_result"]) for each in deliveries(ada, webhook)} == {("delivered", "HTTP 204")}


@pytest.mark.slow
@allowing_private
def test_a_410_disables_the_webhook_and_its_owner_is_told(ada, let_pass):
    with receiver(status=410) as gone, receiver() as other:
        webhook, _ = (ada.post("/v1/me/webhooks", {"url": hook.url}) for hook in (gone, other))
        for _ in range(2):
            ada.create(seats=HOT_SEAT)
            let_pass(HOUR)
    assert (len(gone.received), len(other.received)) == (1, 5)
    assert [delivery["status"] for delivery in deliveries(ada, webhook)] == ["failed", "failed"]
    assert [each["id"] for each in ada.every("/v1/me/webhooks") if each["disabled_at"]] == [webhook["id"]]
    assert ("webhook_disabled", webhook["id"]) in ada.news("webhook")


@pytest.mark.slow
@on_sqlite
@allowing_private
@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [
        (429, "120", 120),
        (503, "Fri, 15 Jan 2027 08:02:00 GMT", 120),
        (429, "9" * 5000, 86400),
        (429, "soon", 5),
        (502, "-5", 5),
        (504, "Fri, 15 Jan 99999999999999999999 08:02:00 GMT", 5),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_receiver_that_asks_for_a_pause_gets_nothing_until_it_is_over(ada, let_pass, status, retry_after, seconds):
    with receiver(status=status, headers={"Retry-After": retry_after}) as hook:
        webhook = ada.post("/v1/me/webhooks", {"url": hook.url})
        ada.create(seats=HOT_SEAT)
        let_pass((seconds - 1) * SECOND)
        ada.create(seats=HOT_SEAT)
        let_pass(0)
        assert len(hook.received) == 1
        hook.status = 204
        let_pass(2 * SECOND)
    assert [delivery["status"] for delivery in deliveries(ada, webhook)] == ["delivered"] * 4


@pytest.mark.slow
@on_sqlite
@allowing_private
@pytest.mark.parametrize("headers", [{}, {"Retry-After": "60"}], ids=str)
def test_an_item_that_a_receiver_cannot_take_keeps_no_other_from_it(ada, let_pass, headers):
    with receiver(status=lambda body: 502 if b"renamed" in body else 204, headers=headers) as hook:
        webhook = ada.post("/v1/me/webhooks", {"url": hook.url})
        ada.call("PATCH", "/v1/me", {"name": "Adele"})
        let_pass(100 * SECOND)
        for _ in range(5):
            ada.create(seats=HOT_SEAT)
        let_pass(61 * SECOND)
    assert [delivery["status"] for delivery in deliveries(ada, webhook)] == ["delivered"] * 10 + ["pending"]


@pytest.mark.slow
@allowing_private
def test_a_receiver_that_always_asks_for_a_pause_keeps_no_backlog(ada, let_pass):
    with receiver(status=429, headers={"Retry-After": "86400"}) as hook:
        webhook = ada.post("/v1/me/webhooks", {"url": hook.url})
        for _ in range(3):
            ada.create(seats=HOT_SEAT)
        let_pass(8 * DAY)
    assert {delivery["status"] for delivery in deliveries(ada, webhook)} == {"failed"}
    assert len(hook.received) <= 7


@allowing_private
def test_an_apps_webhook_goes_with_its_token_and_the_accounts_own_stay(ada, drain):
    app, other_app, device = (ada.post("/v1/me/tokens", {"scope": scope}) for scope in ("play", "play", "account"))
    with receiver() as hook:
        _, *staying = (
            ada.with_token(token["token"]).post("/v1/me/webhooks", {"url": hook.url})
            for token in (app, other_app, device)
        )
        ada.call("PATCH", "/v1/me", {"name": "Adele"})
        for token in (app, device):
            ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
        drain()
    listed = {webhook["id"]: webhook["token_id"] for webhook in ada.every("/v1/me/webhooks")}
    assert (listed, len(hook.received)) == ({staying[0]["id"]: other_app["id"], staying[1]["id"]: None}, 2)


@allowing_private
def test_a_webhook_gets_only_the_types_that_it_names_in_the_accounts_language(ada, drain):
    ada.call("PATCH", "/v1/me", {"language": "fr"})
    with receiver() as hook:
        for types in (["your-turn"], [], "ended", [None]):
            assert "types" in ada.refused("POST", "/v1/me/webhooks", {"url": hook.url, "types": types})["detail"]
        webhook = ada.post("/v1/me/webhooks", {"url": hook.url, "types": [" Started", "ended", "ended"]})
        ada.create(seats=HOT_SEAT)
        drain()
    assert webhook["types"] == ["ended", "started"]
    assert [json.loads(body)["text"] for _, body in hook.received] == ["Ta partie a commencé."]
