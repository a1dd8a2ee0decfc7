"""Plays games from what the API shows, and nothing else. Random play hardly ever arrives, so this steers."""

import hashlib
import heapq
import hmac
import random

STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
BACK = {"N": "S", "E": "W", "S": "N", "W": "E"}
HOT_SEAT = [{"kind": "me"}, {"kind": "me"}]


def neighbour(cell, side):
    dx, dy = STEPS[side]
    return f"{chr(ord(cell[0]) + dx)}{int(cell[1:]) + dy}"


def distance(terrain, cards, mole, others):
    """Roughly the points that the mole needs to reach a finish."""
    queue, seen = [(0, mole, "")], set()
    while queue:
        cost, cell, entered = heapq.heappop(queue)
        if terrain[cell] == "F":
            return cost
        if (cell, entered) in seen:
            continue
        seen.add((cell, entered))
        for side in STEPS:
            onward = neighbour(cell, side)
            if terrain.get(onward, "#") in "#S" or onward in others or cards.get(onward, "") is None:
                continue
            fits = terrain[cell] == "S" or set(entered + side) <= set(cards.get(cell, ""))
            heapq.heappush(queue, (cost + 1 + (0 if fits else 0.9 if cell in cards else 1), onward, BACK[side]))
    return 99


def towards_a_finish(game, actions, rng):
    rows = game["board"]["rows"]
    terrain = {f"{chr(97 + x)}{len(rows) - y}": mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    mole = game["players"][game["turn"]["seat"]]["mole"]
    others = {player["mole"] for player in game["players"] if player["rank"] is None} - {mole}

    def left_after(action):
        cards = {at: card["open"] for at, card in game["cards"].items() if at != action.get("from")}
        if action["type"] in ("run", "pass_under"):
            return distance(terrain, cards, action["to"], others)
        if target := action.get("at", action.get("to")):
            cards[target] = action.get("open")
        return distance(terrain, cards, mole, others) - (action["type"] == "draw") * 0.5

    if len(actions) == 1 or mole is None or rng.random() < 0.05:
        return rng.choice(actions)
    near = [a for a in actions if a["type"] != "move_tunnel" or a["to"] in [neighbour(mole, side) for side in STEPS]]
    return min(near or actions, key=lambda action: (left_after(action), rng.random()))


def table(callers, **body):
    """A started game with one seat for each caller. The first is the starter."""
    game = callers[0].create(
        seats=[{"kind": "me", "seen_mole": True}] + [{"kind": "open"}] * (len(callers) - 1), **body
    )
    for caller in callers[1:]:
        caller.join(game)
    return callers[0].game(game)


def play(callers, game, until=lambda game: False, choose=towards_a_finish):
    """Plays until the game is over or `until(game)` holds. `callers` has one for each seat."""
    rng = random.Random(1)
    while game["status"] == "active" and not until(game):
        caller = callers[game["turn"]["seat"]]
        game = caller.act(game, choose(game, caller.legal(game), rng))
    return game


def in_phase(phase):
    return lambda game: game["turn"]["phase"] == phase


def check_chance(game, events):
    """Recomputes the lot and every die and card from the revealed secret, by the published formula."""
    secret, salt = game["fairness"]["secret"], game["fairness"]["salt"]
    assert hashlib.sha256(secret.encode()).hexdigest() == game["fairness"]["commitment"] == events[0]["commitment"]

    def number(label, n):
        return int(hmac.new(secret.encode(), f"{salt}|{label}".encode(), "sha256").hexdigest(), 16) % n

    dangers = {"junior": 0, "standard": len(game["players"]), "expert": 6}[game["options"]["variant"]]
    pile = sorted(
        name for name, count in {**game["options"]["tunnels"], "danger": dangers}.items() for _ in range(count)
    )
    draws = dice = 0
    for event in events:
        if event["type"] == "started":
            assert event["starter"] == event["tied"][number("starter", len(event["tied"]))]
        if "die" in event:
            dice += 1
            assert event["die"] == 1 + number(f"die|{event['turn']}", 3)
        if "card" in event:
            draws += 1
            assert event["card"] == pile.pop(number(f"draw|{draws}", len(pile)))
    return dice, draws


def lose(loser, game):
    """Resigns. While the starts are being chosen, that aborts the game."""
    return loser.act(game, {"type": "resign", "version": loser.game(game)["version"]})


def under_way(callers, game):
    """Chooses the starts."""
    return play(callers, callers[0].game(game), until=in_phase("roll"))


def finished(*callers, **body):
    """A game in which each resigns in turn, from the last, so that the first wins."""
    game = under_way(callers, table(callers, **body))
    for loser in reversed(callers[1:]):
        game = lose(loser, game)
    return game


def challenge_of(*invited, **body):
    return {"seats": [{"kind": "me"}, *({"kind": "invited", "account": each.id} for each in invited)], **body}


def say(caller, game, *texts):
    """Sends each to `/play`, where it must succeed. Gives the last response's text."""
    for text in texts:
        response = caller.request("POST", f"/v1/games/{game['id']}/play", content=text)
        assert response.is_success, response.text
    return response.text


def propose(caller, game, kind, **more):
    """Gives the game, with the proposal."""
    return caller.post(f"/v1/games/{game['id']}/proposals", {"type": kind, **more})


def path_of_proposal(game, answer=""):
    return f"/v1/games/{game['id']}/proposals/{game['proposal']['id']}/{answer}".rstrip("/")
