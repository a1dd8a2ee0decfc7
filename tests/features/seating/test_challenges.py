import pytest

from mucki.features.seating import invitations as limits
from mucki.features.seating.invitations import OF_A_PERSON, Limits
from mucki.match.times import DAY, HOUR, MINUTE
from tests.support.playing import challenge_of, finished
from tests.support.pushes import Device
from tests.support.receivers import confirm_address, receiver

pytestmark = pytest.mark.usefixtures("every_game_replays")
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def settings(mailbox):
    return {**mailbox.settings, "webhooks_allow_private": True}


@pytest.fixture(autouse=True)
def played(ada, bo):
    return finished(ada, bo)


def invitations(caller):
    return [game["id"] for game in caller.every("/v1/me/invitations")]


def test_a_challenge_is_declined_withdrawn_or_accepted_and_both_see_how_it_stands(ada, bo, cy):
    declined, withdrawn, accepted = (ada.create(**challenge_of(bo)) for _ in range(3))
    assert invitations(bo) == [accepted["id"], withdrawn["id"], declined["id"]]
    assert [(each["invited"], each["invited_name"]) for each in declined["players"]] == [(None, None), (bo.id, "Bo")]
    assert cy.refused("POST", f"/v1/games/{accepted['id']}/join", {"invite": accepted["invite"]})["code"] == "game_full"
    assert ada.refused("POST", f"/v1/games/{declined['id']}/decline")["code"] == "not_a_player"

    bo.post(f"/v1/games/{declined['id']}/decline")
    assert ada.news("game")[-1] == ("ended", declined["id"])
    ada.post(f"/v1/games/{withdrawn['id']}/cancel")
    assert bo.news("game")[-1] == ("ended", withdrawn["id"])
    assert bo.post(f"/v1/games/{accepted['id']}/join")["status"] == "active"
    assert [ada.game(each)["abort_reason"] for each in (declined, withdrawn, accepted)] == [
        "declined",
        "cancelled",
        None,
    ]
    assert invitations(bo) == []
    assert ada.game(declined, include="text")["text"].startswith("The invitation was declined by Bo")


@pytest.mark.slow
def test_it_comes_by_feed_mail_and_push(ada, bo, mailbox, let_pass):
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    with receiver(status=201) as pushes:
        device = Device(pushes.url)
        bo.post("/v1/me/push-subscriptions", device.subscription)
        game = ada.create(**challenge_of(bo))
        let_pass(HOUR)
        (push,) = device.open(pushes.received)
    (mail,) = mailbox.take()
    assert push["item"] == bo.every("/v1/me/events", include="text")[-1]
    assert (push["item"]["game"], push["item"]["text"]) == (game["id"], "You are invited to a game with Ada (red).")
    assert push["item"]["rematch_of"] is None
    assert mail["Subject"] == "You are invited to a game of Mucki Maulwurf"


def test_a_challenge_and_a_rematch_lapse_after_14_days(ada, bo, played, let_pass):
    games = ada.create(**challenge_of(bo)), ada.post(f"/v1/games/{played['id']}/rematch")
    accepted = ada.create(seats=[*challenge_of(bo)["seats"], {"kind": "open"}])
    let_pass(DAY)
    bo.join(accepted)
    let_pass(13 * DAY - MINUTE)
    assert len(invitations(bo)) == 2
    let_pass(2 * MINUTE)
    assert [ada.game(game)["abort_reason"] for game in (*games, accepted)] == ["lapsed", "lapsed", None]
    assert invitations(bo) == []
    assert ada.news()[-2:] == bo.news()[-2:] == [("ended",)] * 2


@on_sqlite
def test_a_rematch_is_answered_as_a_challenge_is(ada, bo, played):
    rematch = f"/v1/games/{played['id']}/rematch"
    bo.post(f"/v1/games/{ada.post(rematch)['id']}/decline")
    game = bo.post(f"/v1/games/{ada.post(rematch)['id']}/join")
    assert (game["status"], game["starter"], game["rematch_of"]) == ("active", 1, played["id"])


@pytest.mark.slow
def test_nobody_is_flooded_by_one_who_withdraws_and_asks_again(ada, bo, played, let_pass):
    for _ in range(OF_A_PERSON.from_one + 1):  # A yes is not held against anybody.
        bo.join(ada.create(**challenge_of(bo)))
    for _ in range(OF_A_PERSON.from_one):
        ada.post(f"/v1/games/{ada.create(**challenge_of(bo))['id']}/cancel")
    for path, body in (("/v1/games", challenge_of(bo)), (f"/v1/games/{played['id']}/rematch", None)):
        assert ada.refused("POST", path, body)["code"] == "limit_reached"
    let_pass(DAY + MINUTE)
    assert [ada.create(**challenge_of(bo))["id"]] == invitations(bo)


@pytest.mark.slow
@on_sqlite
def test_nor_by_many_however_long_they_take(monkeypatch, ada, bo, cy, let_pass):
    monkeypatch.setattr(limits, "OF_A_PERSON", Limits(from_one=2, from_all=3))
    bo.call("PATCH", "/v1/me", {"listed": True})
    for sender in (ada, ada, cy):
        game = sender.create(**challenge_of(bo))
        let_pass(2 * DAY)
    assert cy.refused("POST", "/v1/games", challenge_of(bo))["code"] == "not_available"
    bo.post(f"/v1/games/{game['id']}/decline")
    assert cy.create(**challenge_of(bo))["id"] in invitations(bo)


@on_sqlite
def test_seats_that_make_no_challenge_are_refused_by_name(ada, bo):
    for body in (challenge_of(ada), challenge_of(bo, bo), {"seats": [{"kind": "me"}, {"kind": "invited"}]}):
        assert [field[:5] for field in ada.refused("POST", "/v1/games", body)["errors"]] == ["seats"]


@pytest.mark.slow
def test_nor_by_accounts_that_are_deleted_again(monkeypatch, ada, bo, cy):
    monkeypatch.setattr(limits, "OF_A_PERSON", Limits(from_one=2, from_all=1))
    bo.call("PATCH", "/v1/me", {"listed": True})
    cy.create(**challenge_of(bo))
    cy.call("DELETE", "/v1/me")
    assert ada.refused("POST", "/v1/games", challenge_of(bo))["code"] == "not_available"


@pytest.mark.slow
@on_sqlite
def test_an_invitation_shows_no_later_name_and_none_to_who_walks_in(ada, bo, cy):
    def names(caller):
        return [caller.game(game)["players"][1][field] for field in ("name", "invited_name", "declined_name")]

    game = ada.create(seats=[*challenge_of(bo)["seats"], {"kind": "open"}], visibility="public")
    cy.join(game)
    bo.call("PATCH", "/v1/me", {"name": "Boris"})
    assert (names(ada), names(cy)) == ([None, "Bo", None], [None] * 3)
    bo.post(f"/v1/games/{game['id']}/decline")
    assert (names(ada), names(cy)) == ([None, None, "Bo"], [None] * 3)
