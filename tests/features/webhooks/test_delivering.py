import pytest
from standardwebhooks import Webhook

from mucki.base.outbound import posting
from mucki.match.times import DAY, SECOND
from tests.support.databases import free_port
from tests.support.playing import HOT_SEAT
from tests.support.receivers import receiver
from tests.support.servers import eventually

allowing_private = pytest.mark.parametrize("settings", [{"webhooks_allow_private": True}], ids=["private"])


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
    assert sorted(items.values(), key=lambda item: item["seq"]) == ada.every("/v1/me/events")
    assert len(items) == 2


def test_a_receiver_that_hangs_delays_nobody_else(serve):
    ada = serve(webhooks_allow_private="true").sign_up()
    with receiver(drip=True) as slow, receiver() as quick:
        stuck, _ = (ada.post("/v1/me/webhooks", {"url": hook.url}) for hook in (slow, quick))
        for _ in range(3):
            ada.create(seats=HOT_SEAT)
        eventually(lambda: len(quick.received) == 6 and slow.received)
        assert sum(delivery["attempts"] == 0 for delivery in deliveries(ada, stuck)) >= 5


@allowing_private
def test_a_redirect_is_not_followed_and_retries_back_off_until_they_give_up(ada, let_pass):
    with receiver() as elsewhere, receiver(status=307, location=elsewhere.url) as hook:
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
