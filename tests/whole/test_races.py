"""Simultaneous requests to two real servers on one database."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Barrier

import pytest

from tests.support.clubs import club_of, points, running, seated, tournament_of
from tests.support.playing import HOT_SEAT, path_of_proposal, propose, table, under_way
from tests.support.servers import Server, eventually, mucki

ROUNDS, RIVALS = 8, 6
START = {"type": "choose_start", "at": "c1"}


@contextmanager
def started_at_once(url, count):
    with ExitStack() as stack:
        servers = [stack.push(Server(url)).launch() for _ in range(count)]
        yield [server.wait_until_up() for server in servers]


def assert_clean_logs(servers):
    for server in servers:
        for fault in "database is locked", "Traceback", "status=5":
            assert fault not in server.log, server.log


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def pair(request):
    databases = request.getfixturevalue(f"{request.param}_databases")
    url = databases.ready()
    with started_at_once(url, 2) as servers:
        yield servers
    check = mucki("db", "check", database_url=url)
    databases.drop(url)
    assert check.returncode == 0, check.stdout + check.stderr


@pytest.fixture
def ada(pair):
    return pair[0].sign_up()


@pytest.fixture
def race(pair):
    """Posts each (caller, path, body, key) at the same moment, to the two servers in turn."""

    def run(requests):
        barrier = Barrier(len(requests))

        def post(number):
            caller, path, body, key = requests[number]
            barrier.wait(60)
            return caller.at(pair[number % 2]).request("POST", path, body, key=key)

        with ThreadPoolExecutor(len(requests)) as pool:
            return list(pool.map(post, range(len(requests))))

    yield run
    assert_clean_logs(pair)


def path(game, operation):
    return f"/v1/games/{game['id']}/{operation}"


def outcomes(answers):
    return Counter(
        "replayed" if "Idempotent-Replayed" in a.headers else (a.status_code, a.json().get("code")) for a in answers
    )


def test_simultaneous_moves_do_not_overwrite_each_other(ada, race):
    game = ada.create(seats=HOT_SEAT)
    history = ada.events(game)
    for _ in range(2 * ROUNDS):
        legal = ada.legal(game)
        answers = race([(ada, path(game, "actions"), legal[n % len(legal)], None) for n in range(RIVALS)])
        assert outcomes(answers) == {(200, None): 1, (409, "stale_version"): RIVALS - 1}
        (won,) = [answer.json() for answer in answers if answer.is_success]
        history += won["events"]
        assert (ada.game(game), ada.events(game)) == (won["game"], history)


def test_of_an_acceptance_and_the_next_move_exactly_one_wins_and_both_players_are_told_the_same(pair, ada, race):
    bo = pair[1].sign_up("Bo")
    for number in range(ROUNDS):
        game = under_way([ada, bo], table([ada, bo], options={"variant": "junior"}))
        while game["turn"]["number"] == 1:
            game = ada.act(game, ada.legal(game)[0])
        bo.act(game, {"type": "roll"})
        accept = bo, path_of_proposal(propose(ada, game, "take_back"), "accept"), None, None
        move = bo, path(game, "actions"), {"type": "draw"}, None
        order = 1 if number % 2 else -1
        accepted, moved = race([accept, move][::order])[::order]
        assert accepted.is_success != moved.is_success
        lost, outcome = (moved, "accepted") if accepted.is_success else (accepted, "overtaken")
        assert lost.json()["code"] == ("not_your_turn" if accepted.is_success else "proposal_ended")
        assert ada.events(game)[-1]["type"] == ("taken_back" if accepted.is_success else "action")
        told = [
            [item["proposal"] for item in caller.every("/v1/me/events") if item["type"] == "proposal_ended"][number:]
            for caller in (ada, bo)
        ]
        assert told[0] == told[1] == [ada.game(game)["last_proposal"]] == [bo.game(game)["last_proposal"]]
        assert told[0][0]["outcome"] == outcome


def test_of_people_who_join_at_once_for_the_last_seat_only_one_gets_in(pair, ada, race):
    guests = [pair[1].sign_up("Guest") for _ in range(RIVALS)]
    for visibility in ["private", "public"] * (ROUNDS // 2):
        game = ada.create(visibility=visibility)
        answers = race([(guest, path(game, "join"), {"invite": game["invite"]}, None) for guest in guests])
        assert outcomes(answers) == {(200, None): 1, (409, "game_full"): RIVALS - 1}
        winners = [guest.id for guest, answer in zip(guests, answers, strict=True) if answer.is_success]
        assert [player["account"] for player in ada.game(game)["players"]] == [ada.id, *winners]
        assert [event["type"] for event in ada.events(game)] == ["created", "joined", "started"]


def test_a_double_click_that_reaches_two_servers_creates_joins_and_moves_once(pair, ada, race):
    bo = pair[1].sign_up("Bo")

    def repeated(status, *request):
        answers = race([request] * RIVALS)
        assert outcomes(answers) == {(status, None): 1, "replayed": RIVALS - 1}
        assert all((answer.status_code, answer.json()) == (status, answers[0].json()) for answer in answers)
        return answers[0].json()

    for n in range(ROUNDS):
        game = repeated(201, ada, "/v1/games", {}, f"create {n}")
        game = repeated(200, bo, path(game, "join"), {"invite": game["invite"]}, f"join {n}")
        repeated(200, [ada, bo][game["turn"]["seat"]], path(game, "actions"), START, f"act {n}")
        assert [event["type"] for event in ada.events(game)] == ["created", "joined", "started", "action"]
    assert len(ada.every("/v1/me/games")) == ROUNDS


def test_one_key_sent_to_two_games_at_once_moves_in_one(ada, race):
    for n in range(2 * ROUNDS):
        games = [ada.create(seats=HOT_SEAT) for _ in range(2)]
        answers = race([(ada, path(game, "actions"), START, f"key {n}") for game in games])
        assert outcomes(answers) == {(200, None): 1, (422, "idempotency_key_reused"): 1}
        assert [ada.game(game) != game for game in games] == [answer.is_success for answer in answers]


def test_servers_started_at_once_on_an_empty_database_migrate_once_and_all_serve(backend, new_database):
    # A migration that ran twice would find its tables there, and end its server.
    with started_at_once(new_database(backend, empty=True), 3) as servers:
        ada = servers[0].sign_up()
        created = {ada.at(server).create()["id"] for server in servers}
        for server in servers:
            assert {game["id"] for game in ada.at(server).every("/v1/me/games")} == created
        assert_clean_logs(servers)


def test_60_who_ask_for_a_pairing_at_once_make_30_games_of_two(pair, race):
    people = [pair[0].sign_up("Guest") for _ in range(60)]
    wish = {"clock": {"seconds_per_turn": 3000}}
    answers = race([(person, "/v1/pairings", wish, None) for person in people])
    assert outcomes(answers) == {(200, None): 30, (201, None): 30}
    games = [person.every("/v1/me/games") for person in people]
    assert Counter(Counter((game["id"], game["status"]) for (game,) in games).values()) == {2: 30}


def test_one_who_asks_for_a_pairing_many_times_at_once_gets_one_table(ada, race):
    answers = race([(ada, "/v1/pairings", {"players": 4}, None)] * RIVALS)
    assert (len({answer.json()["id"] for answer in answers}), len(ada.every("/v1/me/games"))) == (1, 1)


def test_rated_games_of_one_player_that_end_at_once_all_count(pair, ada, race):
    others = [pair[1].sign_up("Guest") for _ in range(RIVALS)]
    games = [under_way([ada, other], table([ada, other], rated=True)) for other in others]
    resignations = [
        (other, path(game, "actions"), {"type": "resign"}, None) for other, game in zip(others, games, strict=True)
    ]
    gains = [answer.json()["game"]["players"][0]["rating_change"] for answer in race(resignations)]
    assert ada.get("/v1/me")["rating"] == {"value": 1500 + sum(gains), "games": RIVALS, "provisional": True}


def test_a_tournaments_last_place_goes_once_and_each_round_is_made_once(pair, ada, race):
    guests = [pair[1].sign_up("Guest") for _ in range(19 + RIVALS)]
    cup = tournament_of(ada, *guests[:19], system="round_robin", start=False)
    entry = {"code": ada.get(cup)["code"]}
    answers = race([(guest, f"{cup}/join", entry, None) for guest in guests[19:]])
    assert outcomes(answers) == {(200, None): 1, (409, "tournament_full"): RIVALS - 1}
    answers = race([(ada, f"{cup}/start", None, None)] * RIVALS)
    assert outcomes(answers) == {(200, None): 1, (409, "tournament_not_waiting"): RIVALS - 1}
    for coming in (2, 3):
        resign = {"type": "resign"}
        race([(seated(game, guests)[0], path(game, "actions"), resign, None) for game in running(ada, cup)])
        eventually(lambda coming=coming: ada.get(cup)["round"] == coming)
    assert [len(guest.every("/v1/me/games")) for guest in guests[:19]] == [3] * 19
    assert sum(points(ada, cup).values()) == 20


def test_two_leaders_who_leave_at_once_leave_one_behind(pair, ada, race):
    bo = pair[1].sign_up("Bo")
    for _ in range(ROUNDS):
        club = club_of(ada, bo)
        ada.call("PUT", f"{club['path']}/members/{bo.id}", {"role": "leader"})
        answers = race([(each, f"{club['path']}/leave", None, None) for each in (ada, bo)])
        assert sorted(answer.status_code for answer in answers) == [204, 409]
