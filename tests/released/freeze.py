"""Writes what this checkout stores into a new folder: python -m tests.released.freeze FOLDER.

Run it in a checkout of the release. Later releases are tested against the folder, so never edit one.
"""

import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tests.released.school import fill_school
from tests.support.playing import HOT_SEAT, in_phase, play, table
from tests.support.receivers import Mailbox, receiver
from tests.support.servers import Server, eventually

RESIGN, ME, OPEN = {"type": "resign"}, {"kind": "me"}, {"kind": "open"}
THREE_DAYS = {"seconds_per_turn": 3 * 24 * 3600}
OWN_PAGES = ("", "/results", "/tokens", "/webhooks", "/games", "/events?limit=500", "/export")


def reach(callers, until, **body):
    """A running game of which `until` holds."""
    while (game := play(callers, table(callers, **body), until))["status"] != "active":
        pass
    return game


def dawdle(game, actions, rng):
    return rng.choice([action for action in actions if action["type"] not in ("run", "pass_under")] or actions)


def with_the_worker(server, mailbox, ada, bo, cy):
    gone = server.sign_up("Gone")
    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    (mail,) = eventually(mailbox.take)
    ada.request("POST", re.search(r"(/v1/\S+/confirm)", mail.get_content())[1])
    games = {phase: reach([ada, bo], in_phase(phase)) for phase in ("choose_start", "roll", "act", "place_tunnel")}
    expert = {"options": {"variant": "expert", "finish": "all"}}
    games["place_danger"] = reach([ada, bo, cy], in_phase("place_danger"), **expert)
    games["holding_danger"] = reach([ada, bo], lambda g: any(p["holding_danger"] for p in g["players"]), **expert)
    games["long"] = play([ada, bo], table([ada, bo]), lambda game: game["version"] > 110, dawdle)
    games["finished"] = play([ada, bo], table([ada, bo], visibility="public"))
    games["rematch"] = ada.post(f"/v1/games/{games['finished']['id']}/rematch")
    games["cancelled"] = ada.post(f"/v1/games/{ada.create()['id']}/cancel")
    rows = ["..FF..", "......", ".#..#.", "......", "......", "S.SS.S"]
    games["waiting"] = ada.create(board={"rows": rows}, seats=[{**ME, "age": 7, "name": "Zoë"}, OPEN], hints=False)
    games["timed_out"] = table([ada, bo], clock={"seconds_per_turn": 2, "on_timeout": "resign"})
    eventually(lambda: ada.game(games["timed_out"])["status"] == "aborted")
    games["clock"] = reach([ada, cy], in_phase("roll"), clock=THREE_DAYS)
    games["vacation"] = table([ada, bo], clock=THREE_DAYS)
    bo.call("PUT", "/v1/me/vacation")
    games["deleted_player"] = reach([ada, bo, gone], in_phase("roll"))
    gone.call("DELETE", "/v1/me")
    return games, {"deleted": gone.account, "unsubscribe": mail["List-Unsubscribe"].strip("<>")}


def keyed_requests(ada, bo):
    """Each with the events or the id that a repeat must give."""
    requests = []

    def send(name, caller, path, body):
        key = f"key {len(requests)}"
        answer = caller.post(path, body, key=key)
        requests.append({"who": name, "path": path, "body": body, "key": key, "answer": answer})
        return answer

    game = send("ada", ada, "/v1/games", {"seats": [{**ME, "seen_mole": True}, OPEN]})
    path = f"/v1/games/{game['id']}"
    send("bo", bo, f"{path}/join", {"invite": game["invite"]})
    send("bo", bo, f"{path}/actions", {"type": "choose_start", "at": "c1"})
    send("ada", ada, f"{path}/actions", RESIGN)
    send("bo", bo, f"{path}/rematch", {})
    return requests


def fill(server, mailbox):
    callers = {name.lower(): server.sign_up(name) for name in ("Ada", "Bo", "Cy")}
    ada, bo, cy = callers.values()
    with receiver() as hook:
        webhook = cy.post("/v1/me/webhooks", {"url": hook.url})
        games, more = with_the_worker(server, mailbox, ada, bo, cy)
        at_school, school, pages = fill_school(server)
        deliveries = f"/v1/me/webhooks/{webhook['id']}/deliveries"
        eventually(lambda: {each["status"] for each in cy.every(deliveries)} == {"delivered"})

    server.stop()
    server.settings["run_worker"] = "off"  # So that jobs of every kind are left to do.
    server.start()
    games["bot_on_turn"] = ada.create(seats=[{**ME, "seen_mole": True}, {"kind": "bot", "level": "easy"}])
    cy.create(seats=HOT_SEAT)
    more |= {"keys": keyed_requests(ada, bo), "webhook": webhook, "link_code": ada.post("/v1/me/link-codes")["code"]}
    more["read_token"] = ada.post("/v1/me/tokens", {"name": "Script", "scope": "read"})["token"]

    asked = [(name, f"/v1/me{page}") for name in callers for page in OWN_PAGES if name == "cy" or page != "/export"]
    asked += [("cy", deliveries), ("cy", "/v1/games?status=finished")]
    asked += [("ada", f"/v1/games/{game['id']}/events?limit=500") for game in games.values()]
    asked += [("ada", f"/v1/games/{games['long']['id']}?version={version}") for version in (2, 99, 105)]
    school["answers"] = [{"who": name, "path": path, "answer": at_school[name].get(path)} for name, path in pages]
    return more | {
        "school": school,
        "time": datetime.now(UTC).isoformat(),
        "accounts": {name: caller.account for name, caller in callers.items()},
        "games": {name: game["id"] for name, game in games.items()},
        "answers": [{"who": name, "path": path, "answer": callers[name].get(path)} for name, path in asked],
    }, ada.request("GET", f"/v1/games/{games['finished']['id']}/record").content


def freeze(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, Mailbox() as mailbox:
        with Server(f"sqlite:///{scratch}/mucki.db", webhooks_allow_private="on", **mailbox.settings) as server:
            facts, record = fill(server, mailbox)
        with closing(sqlite3.connect(f"{scratch}/mucki.db")) as database:
            database.execute("DELETE FROM notices")
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
    (folder / "database.json").write_text(json.dumps(facts, separators=(",", ":")) + "\n")
    (folder / "record.json").write_bytes(record)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
