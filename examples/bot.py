"""A whole client: it signs up, and races the easy bot. Run it as `python bot.py http://127.0.0.1:8000`."""

import random
import sys
import uuid

import httpx


def appeal(game, action):
    """Run upwards, and dig just ahead. The server lists what is legal, so a poor choice is still a valid one."""
    mole = game["players"][game["turn"]["seat"]]["mole"] or "a0"
    ahead = f"{mole[0]}{int(mole[1:]) + 1}"
    if action["type"] in ("run", "pass_under"):
        return 3 * (int(action["to"][1:]) - int(mole[1:]))
    if action.get("to", action.get("at")) == ahead and {"N", "S"} <= set(action.get("open", "")):
        return 2
    return 1 if action["type"] == "draw" else 0


with httpx.Client(base_url=f"{sys.argv[1].rstrip('/')}/v1", timeout=40) as http:

    def post(path, body):
        # With its key, a request that got no answer could be sent again without being played twice.
        return http.post(path, json=body, headers={"Idempotency-Key": str(uuid.uuid4())}).raise_for_status().json()

    account = http.post("/accounts", json={"name": "Digger"}).raise_for_status().json()
    http.headers["Authorization"] = f"Bearer {account['token']}"
    game = post("/games", {"seats": [{"kind": "me"}, {"kind": "bot", "level": "easy"}], "options": {"max_turns": 60}})
    path = f"/games/{game['id']}"

    while game["status"] in ("waiting", "active"):
        game = http.get(path, params={"wait": 25, "include": "legal_actions"}).raise_for_status().json()
        if game["my_turn"]:
            post(f"{path}/actions", max(game["legal_actions"], key=lambda a: appeal(game, a) + random.random()))

    print(http.get(f"{path}/board.txt").text)
