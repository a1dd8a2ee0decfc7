"""A chat bot that knows no rule. Run `python chat_bot.py http://127.0.0.1:8000`, and type lines like `Ada: new`.

For a real chat, call `answer` from its library, and store `players`.
"""

import sys

import httpx

server = httpx.Client(base_url=f"{sys.argv[1].rstrip('/')}/v1", timeout=70)
players = {}


def call(player, method, path, **options):
    response = server.request(method, path, headers=player.get("headers"), **options)
    if response.is_error:
        raise ValueError(response.json()["detail"])  # It says what could be typed instead.
    return response


def answer(name, message):
    """`new` starts a game, and `board` and `picture` show it. All else is a move, which the server reads."""
    player, wish = players.setdefault(name, {}), message.lower()
    if not player:
        token = call(player, "POST", "/accounts", json={"name": name}).json()["token"]
        player["headers"] = {"Authorization": f"Bearer {token}"}
    happened = ""
    if wish.startswith("new"):
        game = call(player, "POST", "/games", json={"seats": [{"kind": "me"}, {"kind": "bot", "level": "easy"}]})
        player["game"] = f"/games/{game.json()['id']}"
        player["share"] = call(player, "POST", f"{player['game']}/shares").json()
        happened = f"Anybody can watch at {player['share']['url']}"
    elif "game" not in player:
        return "Say new to start a game, and then board, picture or a move."
    elif wish == "picture":
        version = call(player, "GET", player["game"]).json()["version"]  # Chat apps keep a picture by its address.
        return f"{server.base_url}{player['game'][1:]}/board.png?share={player['share']['code']}&version={version}"
    elif wish != "board":
        happened = call(player, "POST", f"{player['game']}/play", content=message).text.partition("\n\n")[0]
    board = call(player, "GET", f"{player['game']}/board.txt", params={"wait": 60}).text
    return f"{happened}\n```\n{board}```"


for line in sys.stdin:
    who, _, said = (part.strip() for part in line.partition(":"))
    try:
        print(f"@{who} {answer(who, said)}" if who and said else "Type a name, a colon and a message.", flush=True)
    except ValueError as refusal:
        print(f"@{who} {refusal}", flush=True)
