"""Games over weeks, on a real server whose clock the test moves. The test's own process runs the jobs."""

import random
from collections import Counter

import pytest

from mucki import bots, engine
from mucki.features.bot_play import service as bot_play
from mucki.features.games import queries
from mucki.match.record import verify
from mucki.match.replay import Replay
from mucki.match.times import DAY, HOUR, MINUTE, SECOND, from_rfc3339, rfc3339
from mucki.notation import spell
from tests.support.playing import say
from tests.support.shared_clock import SharedClock

TURN = 2 * DAY
pytestmark = pytest.mark.usefixtures("every_game_replays")


@pytest.fixture
def clock(tmp_path):
    return SharedClock(tmp_path / "clock", 1_800_000_000 * SECOND)


@pytest.fixture
def server(serve, clock, monkeypatch):
    # A house bot's choices would depend on the game's random id.
    monkeypatch.setattr(
        bot_play, "_plan", lambda _, __, game, level: bots.plan(game.match.position, level, random.Random(0))
    )
    return serve(command=clock.command, run_worker="off")


def moment(text):
    return from_rfc3339(text) if text else 0


def stopped_until(game):
    return max(moment(game["paused_until"]), moment(game["players"][game["turn"]["seat"]]["vacation"]["until"]))


class Friends:
    """Does things to one game at random, and checks each against what the players were shown before it."""

    def __init__(self, server, clock, let_pass, drain, rng, seats):
        self.server, self.clock, self.let_pass, self.drain, self.rng = server, clock, let_pass, drain, rng
        self.callers = [server.sign_up(f"Player {seat}") for seat in range(seats.count("person"))]
        host, *guests = self.callers
        guests[0].call("PATCH", "/v1/me", {"auto_roll": True})
        others = [{"kind": "open"} if kind == "person" else {"kind": "bot", "level": "easy"} for kind in seats[1:]]
        game = host.create(seats=[{"kind": "me"}, *others], clock={"seconds_per_turn": TURN // SECOND})
        for guest in guests:
            guest.join(game, starts=["c1", "e1", "a1"])
        self.game, self.replay, self.dice, self.cards, self.seen = host.game(game), Replay(), {}, {}, Counter()
        self.follow()

    def step(self):
        before, then = self.game, self.clock.time
        weights = {self.move: 10, self.propose: 6, self.vacation: 2, self.wait: 3, self.outage: 1}
        (deed,) = self.rng.choices(list(weights), weights.values())
        if before["proposal"] and self.rng.random() < 0.7:
            deed = self.answer
        deed()
        self.drain()
        self.game = self.callers[0].game(before)
        events = self.follow()
        if before["deadline"]:
            self.check_time(before, then, events, was_down=deed == self.outage)

    def follow(self):
        """The events replay to what the server shows, and a die or a card that comes again is the same."""
        after = self.replay.match.version if self.replay.match else 0
        events = self.callers[0].every(f"/v1/games/{self.game['id']}/events", after=after)
        for event in events:
            match, redone = self.replay.redo(event)
            assert redone == event
            self.seen[event["type"]] += 1
            for known, key, field in ((self.dice, event.get("turn"), "die"), (self.cards, match.draws, "card")):
                if field in event:
                    self.seen[f"{field} again"] += key in known
                    assert known.setdefault(key, event[field]) == event[field]
        return events

    def check_time(self, before, then, events, *, was_down):
        game, now, deadline = self.game, self.clock.time, moment(before["deadline"])
        for event in events:
            assert event["type"] != "timeout" or (moment(event["time"]) >= deadline and not was_down)
        if not game["deadline"]:
            return
        left = moment(game["deadline"]) - max(now, stopped_until(game))
        if [game["turn"][key] for key in ("number", "seat")] == [before["turn"][key] for key in ("number", "seat")]:
            had, ran = deadline - max(then, stopped_until(before)), max(0, now - max(then, stopped_until(before)))
            assert left >= had - ran if was_down else left == had - ran
            self.seen["given back"] += left > had - ran
        else:
            assert left >= TURN - (now - moment(events[-1]["time"]))

    def move(self):
        if (seat := self.game["turn"]["seat"]) < len(self.callers):
            legal = self.callers[seat].legal(self.game)
            draws = [action for action in legal if action["type"] == "draw"]
            self.callers[seat].act(self.game, self.rng.choice(draws if draws and self.rng.random() < 0.3 else legal))

    def propose(self):
        choices = [(caller, kind) for caller in self.callers for kind in caller.game(self.game)["can_propose"]]
        if choices := [(caller, kind) for caller, kind in choices if kind != "abort"]:
            ((caller, kind),) = self.rng.choices(choices, [1 if kind == "pause" else 6 for _, kind in choices])
            body = {"type": kind} | ({"until": self.soon()} if kind == "pause" else {})
            response = caller.request("POST", f"/v1/games/{self.game['id']}/proposals", body)
            assert response.is_success or response.json()["code"] == "proposed_too_often"

    def answer(self):
        proposal = self.game["proposal"]
        word = "accept" if self.rng.random() < 0.85 else "decline"
        caller = self.callers[self.rng.choice(proposal["waiting_for"])]
        game = caller.post(f"/v1/games/{self.game['id']}/proposals/{proposal['id']}/{word}")
        self.seen[proposal["type"]] += word == "accept" and not game["proposal"]

    def vacation(self):
        caller = self.rng.choice(self.callers)
        if self.rng.random() < 0.3:
            caller.call("DELETE", "/v1/me/vacation")
        else:
            self.seen["vacation"] += caller.request("PUT", "/v1/me/vacation", {"until": self.soon()}).is_success

    def wait(self):
        self.let_pass(self.rng.choice([MINUTE, 5 * HOUR, DAY, 4 * DAY]))

    def outage(self):
        """The first kills the server. In the others it only misses its heartbeats, which is much quicker."""
        is_killed = not self.seen["outage"]
        self.seen["outage"] += 1
        if is_killed:
            self.server.kill()
        self.clock.time += self.rng.choice([MINUTE, 8 * HOUR, 5 * DAY])
        if is_killed:
            self.server.start()

    def soon(self):
        return rfc3339(self.clock.time + self.rng.randint(1, 72) * HOUR)


def mix(ctx, friends, steps):
    for _ in range(steps):
        if friends.game["status"] == "active":
            friends.step()
            assert friends.replay.match == queries.load(ctx.db, friends.game["id"]).match
    for caller in friends.callers:
        if caller.game(friends.game)["status"] == "active":
            say(caller, friends.game, "resign")
    assert verify(friends.callers[0].get(f"/v1/games/{friends.game['id']}/record")).is_over


def test_take_backs_pauses_vacations_time_outs_and_outages_in_any_order(ctx, server, clock, let_pass, drain):
    friends = Friends(server, clock, let_pass, drain, random.Random(4), ("person", "person", "bot"))
    mix(ctx, friends, 100)
    covered = {"take_back", "pause", "resume", "vacation", "timeout", "given back", "die again", "card again"}
    assert covered <= set(+friends.seen)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_the_same_at_other_tables_and_for_longer(ctx, server, clock, let_pass, drain, seed):
    clock.time += seed * SECOND
    seats = ("person",) * (2 + seed % 3) + ("bot",) * (seed in (0, 1))
    friends = Friends(server, clock, let_pass, drain, random.Random(seed), seats)
    mix(ctx, friends, 400)
    assert friends.seen["take_back"]


def requests_for_a_game(ctx, server, callers, *, with_presets):
    """Two friends play as the `normal` bot would, and send each turn in as few requests as it allows.

    Returns how many requests they make, how many of those are for turn 0, and the game's actions.
    """
    starts = [{"starts": [cell]} if with_presets else {} for cell in ("c1", "e1")]
    game = callers[0].create(seats=[{"kind": "me", **starts[0]}, {"kind": "open"}])
    callers[1].post(f"/v1/invites/{game['invite']}/join", starts[1])
    turns = []
    while (match := queries.load(ctx.db, game["id"]).match).status == "active":
        state = match.position
        if state.phase == "choose_start":
            actions = [engine.Action("choose_start", at=("c1", "e1")[state.seat])]
        else:
            actions = bots.plan(state, "normal", random.Random(state.turn)).actions
        say(callers[state.seat], game, ", ".join(spell(action.to_json()) for action in actions))
        turns.append(state.turn)
    return 2 + len(turns), turns.count(0), [event.get("action") for event in callers[0].events(game)]


def test_auto_roll_and_starts_save_over_a_third_of_the_requests_and_every_visit_for_turn_0(ctx, server, clock):
    plain, quick = ([server.sign_up(name) for name in ("Ada", "Bo")] for _ in range(2))
    for caller in quick:
        caller.call("PATCH", "/v1/me", {"auto_roll": True})
    before, after = 0, len(quick)
    for _ in range(3):
        clock.time += SECOND
        usual = requests_for_a_game(ctx, server, plain, with_presets=False)
        saving = requests_for_a_game(ctx, server, quick, with_presets=True)
        assert (usual[1], saving[1], saving[2]) == (2, 0, usual[2])
        before, after = before + usual[0], after + saving[0]
    print(f"{before} requests without auto_roll and starts, and {after} with them")
    assert after <= 0.65 * before
