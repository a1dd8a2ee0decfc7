"""Being absent earns nothing, and every point comes from a game or from a rule in docs/tournaments.md."""

import random
from collections import Counter
from itertools import permutations
from typing import NamedTuple

import pytest

from mucki.match.times import DAY, HOUR, SECOND
from tests.support.clubs import club_of, decide, points, pupils_of, running, seated, tournament_of

pytestmark = pytest.mark.usefixtures("every_game_replays")
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
LESSON = {"clock": {"seconds_per_turn": 60}}
TIME_OUT = 61 * SECOND


@pytest.fixture
def cup(nobody, ada):
    """`cup(size)` starts one that Ada organises. Gives its path and its entrants."""

    def start(size, **terms):
        entrants = [nobody.sign_up(f"Child {number}") for number in range(size)]
        return tournament_of(ada, *entrants, **{"game": LESSON, **terms}), entrants

    return start


def places(viewer, path):
    return {each["account"]: (each["rank"], each["points"]) for each in viewer.every(f"{path}/standings")}


def with_the_bye(viewer, path):
    return viewer.every(f"{path}/pairings", round=viewer.get(path)["round"])[-1]["players"][0]["account"]


@pytest.mark.slow
def test_stopping_takes_back_the_bye_of_the_unfinished_round(cup, drain, ada):
    path, _ = cup(3)
    ada.post(f"{path}/abort")
    assert set(points(ada, path).values()) == {0}

    path, entrants = cup(3)
    decide(*running(ada, path), entrants)
    drain()
    loser = with_the_bye(ada, path)
    ada.post(f"{path}/abort")
    assert places(ada, path)[loser] == (3, 0)
    last_round = ada.every(f"{path}/pairings", round=2)
    assert [(each["outcome"], each["counts"]) for each in last_round] == [("called_off", False), ("bye", False)]


@pytest.mark.slow
@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_when_the_class_leaves_the_tournament_ends_as_it_stood(cup, drain, let_pass, ada, system):
    path, entrants = cup(5, system=system)
    for game in running(ada, path):
        decide(game, entrants)
    stood = ada.every(f"{path}/standings")
    drain()
    let_pass(HOUR)
    assert (ada.get(path)["status"], ada.get(path)["round"]) == ("finished", 2)
    assert places(ada, path) == {each["account"]: (each["rank"], each["points"]) for each in stood}


@pytest.mark.slow
@on_sqlite
def test_when_most_of_a_round_robin_leave_their_games_stand_and_it_ends(cup, drain, let_pass, ada):
    path, entrants = cup(6, system="round_robin")
    for _ in range(2):
        for game in running(ada, path):
            decide(game, entrants)
        drain()
    before = points(ada, path)
    stayers = [seated(game, entrants)[0] for game in running(ada, path)[:2]]
    for stayer in stayers:
        stayer.get(f"/v1/games/{stayer.get(path)['my_game']}")
    let_pass(HOUR)
    assert (ada.get(path)["status"], ada.get(path)["round"]) == ("finished", 3)
    assert points(ada, path) == {each.id: before[each.id] + (each in stayers) for each in entrants}


@pytest.mark.slow
@on_sqlite
def test_a_stopped_round_gives_no_point_for_a_game_that_nobody_opened(cup, ada):
    path, entrants = cup(4)
    ada.post(f"{path}/withdraw", {"account": entrants[0].id})
    ada.post(f"{path}/abort")
    assert set(points(ada, path).values()) == {0}


@pytest.mark.slow
def test_two_absentees_score_nothing_are_told_and_are_not_paired_again(cup, let_pass, ada):
    path, entrants = cup(6)
    empty, *others = running(ada, path)
    for game in others:
        decide(game, entrants)
    for absentee in seated(empty, entrants):  # A list of games opens none of them.
        absentee.get("/v1/me/games"), absentee.get(path)
    let_pass(TIME_OUT)
    assert [(each["points"], each["absent"]) for each in ada.every(f"{path}/pairings")[0]["players"]] == [(0, True)] * 2
    assert [len(each["players"]) for each in ada.every(f"{path}/pairings", round=2)] == [2, 2]
    for absentee in seated(empty, entrants):
        assert not absentee.get(path)["is_entrant"]
        assert "did not open your game" in absentee.every("/v1/me/events", include="text")[-1]["text"]


@pytest.mark.slow
@on_sqlite
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("page", ["", "/board.txt", "/events"])
def test_opening_the_game_is_enough_to_win_against_an_absentee(cup, let_pass, ada, seat, page):
    path, entrants = cup(2)
    (game,) = running(ada, path)
    present = seated(game, entrants)[seat]
    present.request("GET", f"/v1/games/{game['id']}{page}")
    let_pass(TIME_OUT)
    assert (points(ada, path)[present.id], sum(points(ada, path).values())) == (1, 1)


@pytest.mark.slow
@on_sqlite
def test_a_stand_in_bot_wins_nothing_for_a_player_who_never_came(cup, let_pass, ada):
    path, entrants = cup(2, game={"clock": {"seconds_per_turn": 60, "on_timeout": "bot"}})
    (game,) = running(ada, path)
    present, absent = seated(game, entrants)
    let_pass(TIME_OUT)
    present.act(game, present.legal(game)[0])
    present.act(game, {"type": "resign"})
    assert (ada.game(game)["winner"], points(ada, path)) == (1, {present.id: 1, absent.id: 0})
    ended = ada.game(game, include="text")
    assert ended["tournament"]["won_by_absence"] == 0
    assert ended["text"].endswith(f"did not come, so {present.account['name']} (red) wins in the tournament.")


@pytest.mark.slow
@on_sqlite
def test_a_player_on_vacation_is_not_absent_when_the_other_fails_to_show_up(cup, let_pass, ada):
    path, entrants = cup(2, game={})
    away, _ = seated(*running(ada, path), entrants)
    away.call("PUT", "/v1/me/vacation")
    let_pass(DAY + HOUR)
    assert [(each["account"], each["points"]) for each in ada.every(f"{path}/standings") if not each["absent"]] == [
        (away.id, 1)
    ]


@pytest.mark.slow
@on_sqlite
def test_an_absent_pupil_loses_no_rating(let_pass, ada):
    club = club_of(ada)
    entrants = [pupil.id for pupil in pupils_of(ada, club, "Pia", "Quin")]
    path = tournament_of(ada, club=club["id"], entrants=entrants, game=LESSON | {"rated": True})
    (game,) = running(ada, path)
    let_pass(TIME_OUT)
    assert [player["rating_change"] for player in ada.game(game)["players"]] == [None, None]


@pytest.mark.slow
@pytest.mark.parametrize("how", ["withdraws", "lets the time run out"])
def test_leaving_a_rated_game_in_turn_0_after_opening_it_costs_rating(cup, let_pass, ada, how):
    path, entrants = cup(2, game={"rated": True})
    (game,) = running(ada, path)
    seat = game["turn"]["seat"]
    leaver = seated(game, entrants)[seat]
    leaver.game(game)
    leaver.post(f"{path}/withdraw") if how == "withdraws" else let_pass(DAY + HOUR)
    changes = [player["rating_change"] for player in ada.game(game)["players"]]
    assert (changes[seat], changes[1 - seat]) == (-43, None)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["withdraws", "lets the time run out"])
def test_leaving_a_rated_game_unopened_costs_rating_when_it_is_repeated(let_pass, nobody, ada, bo, how):
    """The list of a tournament's games shows who starts."""
    entrants, costs = [bo, nobody.sign_up()], [[], []]
    while max(map(len, costs)) < 2:
        path = tournament_of(ada, *entrants, game={"rated": True})
        (game,) = running(ada, path)
        seat = game["turn"]["seat"]
        leaver = seated(game, entrants)[seat]
        leaver.post(f"{path}/withdraw") if how == "withdraws" else let_pass(DAY + HOUR)
        costs[entrants.index(leaver)].append(ada.game(game)["players"][seat]["rating_change"])
    assert max(costs, key=len) == [0, -43]


# How a round goes, and the weights of the five things that `play_at_random` does with a game.
FATES = {"goes on": [10, 2, 1, 2, 1], "is stopped": [4, 0, 0, 1, 0], "is left": [0, 1, 2, 0, 0]}


class Earned(NamedTuple):
    """What the test saw one entrant do in one round."""

    round: int
    who: str
    opponent: str | None
    points: float
    # None without a game.
    came: bool | None


def play_at_random(rng, organiser, path, game, entrants, weights):
    """Gives each player's points and whether they came, and who was withdrawn. A forfeit needs time to pass."""
    one, other = rng.sample(seated(game, entrants), 2)
    how = rng.choices(["played", "one absent", "both absent", "settled", "withdrawn"], weights)[0]
    if how == "played":
        decide(game, [one, other])
    elif how == "one absent":
        one.game(game)
    elif how == "settled":
        organiser.post(f"{path}/games/{game['id']}/settle", {"result": "draw"})
    elif how == "withdrawn":
        one.game(game), other.game(game), other.post(f"{path}/withdraw")
    scores = {"both absent": (0, 0), "settled": (0.5, 0.5)}.get(how, (1, 0))
    came = {"both absent": (False, False), "one absent": (True, False)}.get(how, (True, True))
    return {one.id: (scores[0], came[0]), other.id: (scores[1], came[1])}, {other.id} if how == "withdrawn" else set()


def without_a_game(viewer, path, system, rounds, gone):
    """The byes of those rounds, and the pairings with an entrant who had left."""
    for pairing in viewer.every(f"{path}/pairings"):
        ids = [player["account"] for player in pairing["players"]]
        if pairing["round"] not in rounds or pairing["game"]:
            continue
        if len(ids) == 1:
            assert system == "round_robin" or ids[0] not in gone
            yield Earned(pairing["round"], ids[0], None, int(system == "swiss"), None)
        else:
            assert (system, bool(gone & set(ids))) == ("round_robin", True)
            for who, other in (ids, ids[::-1]):
                yield Earned(pairing["round"], who, other, int(who not in gone), None)


def by_the_rules(system, ledger, gone, cut_short):
    """Of the rounds that were stopped or left, only the games that were played count."""
    ledger = [each for each in ledger if each.round not in cut_short or each.came]
    came = {each.who for each in ledger if each.came}
    never_came = (gone | {each.who for each in ledger if each.came is False}) - came
    annulled = set()
    for who in gone if system == "round_robin" else ():
        own = [each for each in ledger if each.who == who and each.opponent and each.round not in cut_short]
        played = sum(bool(each.came or each.points) for each in own)
        if any(each.came is None for each in own) and 2 * played < len(own):
            annulled.add(who)
    total = Counter()
    for each in ledger:
        if each.who not in never_came and not annulled & {each.who, each.opponent}:
            total[each.who] += each.points
    return total


@pytest.mark.slow
@pytest.mark.parametrize(("backend", "seed"), [("postgresql" if seed < 2 else "sqlite", seed) for seed in range(16)])
def test_every_point_traces_to_a_game_or_a_rule(cup, let_pass, ada, seed):
    rng, system = random.Random(seed), ("swiss", "round_robin")[seed % 2]
    path, entrants = cup(rng.randint(3, 7), system=system)
    announced, seen, ledger, gone, cut_short = ada.get(path)["rounds"], 0, [], set(), set()
    while (tournament := ada.get(path))["status"] == "active":
        number, fate = tournament["round"], rng.choices(list(FATES), [12, 2, 1])[0]
        since_the_last_game = range(seen + 1, number + 1)
        ledger += without_a_game(ada, path, system, since_the_last_game, gone)
        seen, absent, anybody_came = number, set(), False
        for game in running(ada, path)[fate == "is stopped" :]:
            assert not gone & {player["account"] for player in game["players"]}
            outcome, withdrawn = play_at_random(rng, ada, path, game, entrants, FATES[fate])
            for (who, (score, came)), opponent in zip(outcome.items(), reversed(outcome), strict=True):
                ledger.append(Earned(number, who, opponent, score, came))
                absent |= set() if came else {who}
                anybody_came |= came
            gone |= withdrawn
        if fate == "is stopped":
            ada.post(f"{path}/abort")
        let_pass(TIME_OUT if absent else 0)
        if fate == "is stopped" or not anybody_came:
            cut_short.update([number] if fate == "is stopped" else since_the_last_game)
            assert (ada.get(path)["status"] != "active", ada.get(path)["round"]) == (True, number)
        elif number < announced:
            gone |= absent
    ledger += without_a_game(ada, path, system, range(seen + 1, tournament["round"] + 1), gone)

    expected = by_the_rules(system, ledger, gone, cut_short)
    assert points(ada, path) == {each.id: expected[each.id] for each in entrants}
    shown = Counter()
    for player in (player for pairing in ada.every(f"{path}/pairings") for player in pairing["players"]):
        shown[player["account"]] += player["points"]
    assert points(ada, path) == dict(shown)
    assert gone or cut_short or tournament["round"] == announced

    # Whatever the rules about leavers are, a game between two who stayed counts, and more points rank higher.
    for who in shown.keys() - gone:
        own = [each for each in ledger if each.who == who and each.came and each.opponent not in gone]
        assert shown[who] >= sum(each.points for each in own)
    for one, other in permutations(places(ada, path).values(), 2):
        assert one[0] < other[0] or one[1] <= other[1]
