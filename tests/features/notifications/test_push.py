import time

import pytest

from mucki.features.notifications.push import MAX_SUBSCRIPTIONS
from mucki.features.notifications.push_sending import DELAY
from mucki.match.times import DAY, HOUR, MINUTE, SECOND
from tests.support.backstage import everything_stored, rigged
from tests.support.clubs import running, tournament_of
from tests.support.playing import say, table
from tests.support.pushes import Device
from tests.support.receivers import receiver
from tests.support.servers import eventually
from tests.support.streams import stream, waiting_requests

PATH = "/v1/me/push-subscriptions"
START, RESIGN = {"type": "choose_start", "at": "e1"}, {"type": "resign"}
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def settings(request):
    return {"webhooks_allow_private": True, **getattr(request, "param", {})}


@pytest.fixture
def service():
    with receiver(status=201) as service:
        service.device = Device(service.url)
        yield service


@pytest.mark.long_on("postgresql")
def test_a_push_arrives_encrypted_and_signed_with_a_key_that_all_servers_share(serve, service, background):
    servers = [serve(webhooks_allow_private="true") for _ in range(2)]
    (key,) = {
        each.result()["key"] for each in [background(server.nobody.get, "/v1/push-key") for server in servers * 2]
    }
    ada, bo = (servers[0].sign_up(name) for name in ("Ada", "Bo"))
    ada.call("PATCH", "/v1/me", {"language": "de"})
    ada.post(PATH, service.device.subscription, headers={"Host": "moles.example.org", "X-Forwarded-Proto": "https"})
    game = bo.act(table([ada, bo]), START)

    ((headers, body),) = eventually(lambda: service.received)
    (push,) = service.device.open(service.received)
    assert push["item"] == ada.every("/v1/me/events", include="text", lang="de")[-1]
    assert (push["item"]["type"], push["key"], push["header"]["alg"]) == ("your_turn", key, "ES256")
    assert (push["claims"]["aud"], push["claims"]["sub"]) == (service.url[:-5], "https://moles.example.org")
    assert 0 < push["claims"]["exp"] - time.time() <= 24 * 3600
    assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", "604800")
    assert game["id"] not in f"{headers}{body}"


@pytest.mark.slow
def test_what_is_pushed(ada, bo, service, let_pass):
    ada.post(PATH, service.device.subscription)
    game = bo.act(table([ada, bo], clock={"seconds_per_turn": 3600}), START)
    bo.post(f"/v1/games/{game['id']}/reactions", {"reaction": "wow"})
    let_pass(50 * MINUTE)
    bo.act(game, RESIGN)
    let_pass(MINUTE)
    bo.post(f"/v1/games/{game['id']}/rematch")
    let_pass(MINUTE)
    items = [push["item"] for push in service.device.open(service.received)]
    assert [item["type"] for item in items] == ["your_turn", "deadline_warning", "ended", "invitation"]
    assert items[1]["text"].startswith("Your time against Bo (blue) runs out on 15 January 2027 at 09:00")


@pytest.mark.slow
@on_sqlite
def test_a_proposal_and_its_outcome_are_pushed_unless_they_are_the_players_own_doing(ada, bo, service, let_pass):
    game = table([ada, bo])
    ada.post(PATH, service.device.subscription)
    for caller, words in ((bo, "abort"), (ada, "decline"), (ada, "pause 1"), (bo, "accept")):
        say(caller, game, words)
        let_pass(MINUTE)
    asked, accepted = (push["item"]["text"] for push in service.device.open(service.received))
    assert asked == "Bo (blue) asks to call the game off, so that it does not count."
    assert accepted.startswith("The proposal by Ada (red) for a pause was accepted. The game is paused until 16 Jan")


@on_sqlite
def test_what_no_longer_holds_is_not_pushed(ctx, ada, bo, service, let_pass):
    ada.post(PATH, service.device.subscription)
    ada.act(rigged(ctx, [ada, bo], dice=(1,)), {"type": "roll"})
    let_pass(HOUR)
    assert service.received == everything_stored(ctx)["deliveries"] == []


@pytest.mark.slow
@on_sqlite
def test_nor_is_an_earlier_turn_once_the_push_service_is_back(ada, bo, service, let_pass):
    ada.post(PATH, service.device.subscription)
    game, service.status = bo.act(table([ada, bo], clock={"seconds_per_turn": 3600}), START), 500
    let_pass(56 * MINUTE)
    game, service.status, service.received[:] = ada.act(game, START | {"at": "c1"}), 201, []
    let_pass(40 * MINUTE)
    assert [push["item"]["deadline"] for push in service.device.open(service.received)] == [game["deadline"]]
    assert 3590 < int(service.received[0][0]["TTL"]) < 3600


@pytest.mark.long_on("sqlite")
def test_a_player_who_is_looking_at_the_game_on_any_server_gets_none(
    ctx, ada, bo, serve, service, let_pass, background
):
    there = serve(run_worker="off")
    ada.post(PATH, service.device.subscription)
    streamed, polled, unseen = (table([ada, bo]) for _ in range(3))
    with stream(ada.at(there), f"/v1/games/{streamed['id']}/stream"), stream(ada.at(there), "/v1/me/stream"):
        poll = background(ada.at(there).game, polled, wait=50)
        eventually(lambda: waiting_requests(there) == 3)
        for game in (unseen, streamed, polled):
            bo.act(game, START)
        bo.act(streamed, RESIGN)
        poll.result(30)
        eventually(lambda: len(everything_stored(ctx)["deliveries"]) == 1)
    let_pass(MINUTE)
    assert [push["item"]["game"] for push in service.device.open(service.received)] == [unseen["id"]]


@pytest.mark.slow
@pytest.mark.parametrize("gone", [404, 410])
def test_a_failure_is_tried_again_and_a_subscription_that_is_gone_is_removed(ctx, ada, bo, service, let_pass, gone):
    made, service.status = ada.post(PATH, service.device.subscription), 500
    bo.act(table([ada, bo]), START)
    let_pass(DELAY + 7 * SECOND)
    assert (len(service.received), ada.every(PATH)) == (3, [made])
    service.status = gone
    let_pass(DAY)
    assert (len(service.received), ada.every(PATH), everything_stored(ctx)["deliveries"]) == (4, [], [])


@on_sqlite
def test_a_refusal_is_logged_without_the_address_and_is_not_tried_again(ctx, ada, bo, service, let_pass, caplog):
    made, service.status = ada.post(PATH, service.device.subscription), 403
    bo.act(table([ada, bo]), START)
    let_pass(DAY)
    assert (len(service.received), ada.every(PATH), everything_stored(ctx)["deliveries"]) == (1, [made], [])
    assert (caplog.text.count("127.0.0.1: HTTP 403"), "/hook" in caplog.text) == (1, False)


@on_sqlite
def test_the_token_is_used_again_for_hours_and_renewed_long_before_it_expires(ada, bo, service, let_pass):
    ada.post(PATH, service.device.subscription)
    for hours in (2, 5, 1):
        bo.act(table([ada, bo]), START)
        let_pass(hours * HOUR)
    first, second, third = (headers["Authorization"] for headers, _ in service.received)
    assert first == second != third


@on_sqlite
@pytest.mark.parametrize(
    ("settings", "host", "contact"),
    [
        ({}, "localhost:8000", "mailto:mucki@example.org"),
        ({"public_url": "https://pi.local"}, "192.168.1.7", "mailto:mucki@example.org"),
        ({"mail_from": "Moles <moles@school.example.net>"}, "localhost", "mailto:moles@school.example.net"),
        ({"public_url": "https://moles.example.net"}, "localhost", "https://moles.example.net"),
        ({}, "moles.example.net", "mailto:mucki@moles.example.net"),
    ],
    indirect=["settings"],
)
def test_the_contact_is_always_at_a_public_name(ada, bo, service, let_pass, host, contact):
    ada.post(PATH, service.device.subscription, headers={"Host": host})
    bo.act(table([ada, bo]), START)
    let_pass(MINUTE)
    assert [push["claims"]["sub"] for push in service.device.open(service.received)] == [contact]


@pytest.mark.slow
@on_sqlite
def test_a_tournament_player_who_is_not_on_turn_is_called_to_the_game(ada, bo, service, let_pass):
    for caller in (ada, bo):
        caller.post(PATH, service.device.subscription)
    (game,) = running(ada, tournament_of(ada, ada, bo))
    let_pass(MINUTE)
    told = {push["item"]["account"]: push["item"]["type"] for push in service.device.open(service.received)}
    assert [told[player["account"]] for player in game["players"]] == ["show_up", "your_turn"]


def test_an_endpoint_is_kept_once_and_goes_with_the_token_that_last_sent_it(ada, bo, service):
    phone = ada.with_token(ada.post("/v1/me/tokens", {"scope": "account"})["token"])
    made = ada.post(PATH, service.device.subscription, key="k")
    assert ada.post(PATH, service.device.subscription, key="k") == made
    assert phone.post(PATH, Device(service.url).subscription)["id"] == made["id"]
    assert ada.every("/v1/me/webhooks") == []
    for caller, path in ((bo, PATH), (ada, "/v1/me/webhooks")):
        assert caller.refused("DELETE", f"{path}/{made['id']}")["code"] == "not_found"
    phone.call("DELETE", "/v1/me/tokens/current")
    assert ada.every(PATH) == []

    made = [ada.post(PATH, Device(f"{service.url}/{number}").subscription) for number in range(MAX_SUBSCRIPTIONS)]
    assert ada.refused("POST", PATH, service.device.subscription)["code"] == "limit_reached"
    ada.call("DELETE", f"{PATH}/{made[0]['id']}")
    assert len(ada.every(PATH)) == MAX_SUBSCRIPTIONS - 1


@on_sqlite
@pytest.mark.parametrize("settings", [{}])
def test_a_private_endpoint_or_a_broken_key_is_refused_by_name(ada, service):
    good = service.device.subscription
    assert "public address" in ada.refused("POST", PATH, good)["errors"]["endpoint"][0]
    point = good["keys"]["p256dh"]
    for name, value in (
        ("p256dh", point[:40] + point[:47]),
        ("p256dh", "\u00e9"),
        ("auth", "AAAA"),
        ("auth", "A"),
        ("auth", 1),
    ):
        assert list(ada.refused("POST", PATH, good | {"keys": good["keys"] | {name: value}})["errors"]) == [
            f"keys.{name}"
        ]
