"""One account with as much stored data as the limits allow, and the largest request to each operation."""

import random
import re
from functools import partial
from typing import NamedTuple

from sqlalchemy import delete, insert, update

from mucki import engine
from mucki.base import codes
from mucki.base.jobs.queue import jobs
from mucki.features.accounts import queries as accounts
from mucki.features.accounts import word_list
from mucki.features.analysis import queries as analyses
from mucki.features.blocks import queries as blocks
from mucki.features.games import changes, of_account
from mucki.features.idempotency.tables import keys
from mucki.features.notifications.tables import deliveries
from mucki.match import playing, seating
from mucki.match.model import Change, Clock, Person, Seat, Setup
from tests.support.clubs import club_of, running, tournament_of
from tests.whole.access_table import SUBSCRIPTION, TABLE, WEBHOOK


class Size(NamedTuple):
    unfinished_games: int
    finished_games: int
    turns: int
    pupils: int
    rounds: int
    words: int


# No limit bounds an account's finished games or the refused words.
LARGEST = Size(unfinished_games=980, finished_games=5000, turns=10_000, pupils=290, rounds=20, words=30_000)
# Large enough that any loop over all of one kind stands out.
FOR_TESTS = Size(unfinished_games=300, finished_games=200, turns=600, pupils=100, rounds=1, words=1000)

SLOW_CLOCK = Clock(30 * 24 * 3600, "resign")
_OPTIONS = engine.Options("expert", max_turns=engine.MAX_TURNS)
_IN_FULL = {"include": "legal_actions,text"}


def crowded_board(number):
    """16 by 16, and another for each number. It has so many starts that a tunnel card can go on any soil cell."""
    cells = [["S" if (x + 2 * y) % 5 == 0 else "." for x in range(16)] for y in range(16)]
    cells[0][1] = "F"
    cells[15] = ["#" if number >> x & 1 else "." for x in range(16)]
    cells[14] = ["."] * 16
    cells[0][0] = cells[0][15] = "."
    return ["".join(row) for row in cells]


def start_game(ctx, players, setup, name=None):
    """In a write. With one player, it waits for a second."""
    seated = [(Seat("human"), Person(each, name=name)) for each in players] + [(Seat(), Person())] * (2 - len(players))
    secret, invite, now = "0" * 64, codes.new_code(codes.INVITE_LENGTH), ctx.now()
    change = seating.create(codes.new_id(), setup, seated, secret=secret, invite=invite, creator=players[0], now=now)
    return changes.save(ctx, None, change, now).game


def play_on(ctx, game, choose, until):
    """In a write. Plays without the API, and stores a hundred events at a time."""
    while not (game.match.is_over or until(game.match.position)):
        before, events = game, []
        while not (game.match.is_over or until(game.match.position) or (events and game.match.version % 100 == 0)):
            state = game.match.position
            game, more, _ = playing.play(game, [state.seat], [choose(state)], None, ctx.now())
            events += more
        game = changes.save(ctx, before, Change(game, events), ctx.now()).game
    return game


def _draw_or_turn(state):
    """Lays all the cards, and then only turns them, so that no mole arrives."""
    if state.phase == "act" and any(state.pile):
        return engine.Action("draw")
    if state.phase == "act":
        at, card = next((at, card) for at, card in state.cards.items() if card.open in ("NS", "EW"))
        return engine.Action("rotate", at=at, open="EW" if card.open == "NS" else "NS")
    return engine.legal_actions(state)[0]


def play_until_turn(ctx, game_id, turn):
    (game,) = of_account.lock_with_players(ctx, [game_id])
    return play_on(ctx, game, _draw_or_turn, lambda state: state.turn >= turn)


def crowded_game(ctx, players, number):
    """In a write. A public game in which the player on turn has thousands of legal actions."""
    game = start_game(ctx, players, Setup(engine.make_board(crowded_board(number)), _OPTIONS, "public"))
    return play_on(ctx, game, _draw_or_turn, lambda state: not any(state.pile) and state.points == 3)


def in_writes(ctx, times, do):
    """Calls `do(ctx, number)` for each number, fifty to a write."""
    for first in range(0, times, 50):
        ctx.write(lambda ctx, first=first: [do(ctx, number) for number in range(first, min(first + 50, times))])


def refused_words(number):
    rng = random.Random(number)
    return ["".join(rng.choices("bcdfghjkmnpqrstvwxz", k=rng.randint(5, 12))) for _ in range(number)]


def class_list(rows, columns):
    return "".join(f"{row + 1}. Pupil{',x' * (columns - 1)}\n" for row in range(rows))


class World:
    """`owner` leads a club, in which `rival` is a member. They have played each other a lot."""

    def __init__(self, ctx, nobody, size):
        self.owner, self.rival = owner, rival = nobody.sign_up("Ada"), nobody.sign_up("Bo")
        self.club = club_of(owner, rival)
        self.ids = {"club_id": self.club["id"], "lesson_id": "dig", "mail_id": "x", "account": rival.id}
        self.ids["proposal_id"] = "0" * 20
        self.ids["webhook_id"] = owner.post("/v1/me/webhooks", WEBHOOK | {"url": f"{nobody.http.base_url}/none"})["id"]
        self._add_games(ctx, size)
        self._add_club(size)
        subscription = SUBSCRIPTION | {"endpoint": f"{nobody.http.base_url}/none"}
        self.ids["subscription_id"] = owner.post("/v1/me/push-subscriptions", subscription)["id"]
        self.ids["token_id"] = [owner.post("/v1/me/tokens") for _ in range(90)][-1]["id"]
        self.ids["share_id"] = owner.post(f"/v1/games/{self.crowded.id}/shares")["id"]
        ctx.write(partial(self._add_rows, size))

    def _add_games(self, ctx, size):
        both = [self.owner.id, self.rival.id]

        def finished(ctx, _):
            game = start_game(ctx, both, Setup(engine.make_board("garden"), _OPTIONS, rated=True), name="Nickname")
            play_on(ctx, game, lambda state: engine.RESIGN if state.turn else _draw_or_turn(state), lambda _: False)

        def unfinished(ctx, number):
            setup = Setup(engine.make_board(crowded_board(number)), _OPTIONS, "public", clock=SLOW_CLOCK)
            accounts.lock(ctx.db, *both)
            if number % 2:
                start_game(ctx, both, setup)
            else:
                self.waiting = start_game(ctx, both[:1], setup)

        def long(ctx):
            setup = Setup(engine.make_board("garden"), engine.Options("junior", max_turns=size.turns), "public")
            game = play_on(ctx, start_game(ctx, both, setup), _draw_or_turn, lambda _: False)
            for first in range(1, size.turns + 1, 50):
                reached = analyses.Progress(game.match.version - size.turns + first + 49, "made up")
                analyses.add(ctx.db, game.id, reached, [*map(_analysed_turn, range(first, first + 50))])
            return game

        in_writes(ctx, size.finished_games, finished)
        in_writes(ctx, size.unfinished_games, unfinished)
        self.long = ctx.write(long)
        self.crowded = ctx.write(lambda ctx: crowded_game(ctx, [self.owner.id] * 2, 0))

    def _add_club(self, size):
        owner, pupils = self.owner, []
        for first in range(0, size.pupils, 200):
            names = [f"Pupil {number}" for number in range(first, min(first + 200, size.pupils))]
            pupils += owner.post(f"{self.club['path']}/pupils", {"names": names})["items"]
        self.pupils, self.entrants = pupils, [pupil["id"] for pupil in pupils[:200]]
        terms = {"club": self.club["id"], "entrants": self.entrants, "rounds": 20}
        self.unstarted = tournament_of(owner, start=False, **terms).rpartition("/")[2]
        path = tournament_of(owner, **terms)
        for _ in range(size.rounds - 1):
            for game in owner.every(f"{path}/games", round=owner.get(path)["round"]):
                owner.post(f"{path}/games/{game['id']}/settle", {"result": "draw"})
        self.ids["tournament_id"], self.pairing = path.rpartition("/")[2], running(owner, path)[0]["id"]

    def _add_rows(self, size, ctx):
        for _ in range(990):
            blocks.add(ctx.db, self.owner.id, codes.new_id(), ctx.now(), None)
        add_key, key = insert(keys), {"request_hash": "", "subject": "game:none", "details": "{}"}
        for number in range(size.finished_games * 5):
            ctx.db.execute(add_key, {"account_id": self.owner.id, "key": str(number), "created_at": ctx.now(), **key})
        word_list.add(ctx, refused_words(size.words))
        ctx.db.execute(update(deliveries).values(status="delivered"))
        ctx.db.execute(delete(jobs).where(jobs.c.kind == "delivery"))

    def largest_requests(self):
        """By operation, what differs from the access table's request. Those that destroy something come last."""
        long, waiting, pupil = {"game_id": self.long.id}, {"game_id": self.waiting.id}, self.pupils[-1]["id"]
        page, text = {"limit": 500} | _IN_FULL, {"limit": 500, "include": "text"}
        turn = _draw_or_turn(self.crowded.match.position).to_json()
        terms = {"name": "Cup", "club": self.club["id"], "entrants": self.entrants}
        name = "".join(chr(0x3300 + number) for number in range(39)) + "\ufdfa"  # Each is several letters in one.
        states = {"include": "state,legal_actions,text"}
        return {
            "sign_up": Asked(body={"name": name}),
            "get_game": Asked(query=_IN_FULL),
            "get_record": Asked(long),
            "get_analysis": Asked(long),
            "list_events": Asked(long, text | states),
            "list_turns": Asked(long, text),
            "stream_events": Asked(long, states | {"after": max(0, self.long.match.version - 300)}),
            "list_my_events": Asked(query=text | states),
            "stream_my_events": Asked(query=states),
            "watch": Asked(body={"resources": [{"path": f"/v1/games?limit={500 - n}"} for n in range(100)]}),
            "list_my_games": Asked(query=page | {"my_turn": "true"}),
            "list_public_games": Asked(query=page),
            "list_club_games": Asked(query=page),
            "list_tournament_games": Asked(query=page),
            "check_board": Asked(body={"rows": ["." * 200] * 200}),
            "create_game": Asked(query=_IN_FULL, body={"board": {"rows": crowded_board(9999)}}),
            "preview": Asked(query=_IN_FULL, body=turn),
            "act": Asked(query=_IN_FULL, body=turn),
            "propose": Asked(query=_IN_FULL, body={"type": "pause"}),
            "play_in_words": Asked(body="move " * 400),
            "rematch": Asked(long),
            "add_pupils": Asked(body={"roster": class_list(200, 140)}),
            "make_cards": Asked(body={"recovery_codes": [each["recovery_code"] for each in self.pupils[:200]]}),
            "create_tournament": Asked(body=terms),
            "start_tournament": Asked({"tournament_id": self.unstarted}),
            **dict.fromkeys(("pause_tournament", "resume_tournament"), Asked({"tournament_id": self.unstarted})),
            "settle_game": Asked({"game_id": self.pairing}),
            "withdraw_from_tournament": Asked(body={"account": self.entrants[0]}),
            "add_entrant": Asked(body={"account": self.entrants[0]}),
            "make_last_round": Asked(),
            "replace_invite": Asked(waiting),
            "cancel_game": Asked(waiting),
            **dict.fromkeys(("rename_pupil", "replace_pupil_code", "export_pupil"), Asked({"account": pupil})),
            "release_pupil": Asked({"account": pupil}),
            "delete_pupil": Asked({"account": self.entrants[1]}),
            "give_role": Asked(body={"role": "member"}),
            **dict.fromkeys(("block_player", "abort_tournament", "remove_member", "delete_webhook"), Asked()),
            **dict.fromkeys(("close_club", "delete_me"), Asked()),
        }

    def ask_everything(self, rules):
        """Calls each operation with odd input and then with the largest good input. Yields each one's name and status.

        `rules` has the application's routes by operation. One that is new is asked as in the access table.
        """
        special = self.largest_requests()
        for name in [*sorted(rules.keys() - special.keys()), *special]:
            asked, (method,) = special.get(name, Asked()), rules[name].methods - {"HEAD", "OPTIONS"}
            ids = {"game_id": self.crowded.id, "code": self.waiting.invite, **self.ids, **(asked.ids or {})}
            path = re.sub("<(.+?)>", lambda found, ids=ids: ids[found[1]], rules[name].rule)
            body = TABLE[name][0] if asked.body is None else asked.body
            query = asked.query or ({"limit": 500} if name.startswith("list_") else {})
            for odd in _odd_bodies(body) if body is not None else ():
                self._ask(method, path, content=odd)
            yield name, self._ask(method, path, params=query, json=body, headers=_ODD_HEADERS)

    def _ask(self, method, path, headers=None, **more):
        with self.owner.http.stream(method, path, headers=self.owner.headers | (headers or {}), **more) as response:
            for piece in response.iter_raw():
                if "/me/stream" in path and b"id: 400\n" in piece:
                    break
        return response.status_code


class Asked(NamedTuple):
    ids: dict | None = None
    query: dict | None = None
    body: object = None


_ODD_HEADERS = {"If-None-Match": "a" + " " * 8000 + "b" + "," * 7000, "Accept-Language": "a;q=0.5," * 1000}


def _odd_bodies(body):
    """Each is nearly 64 KiB, and is refused."""
    yield "{" + ",".join(f'"{number:x}":0' for number in range(7000)) + "}"
    yield '{"a":[' + ",".join(["{}", "1.5", "1"] * 7000) + "]}"
    for field in body if isinstance(body, dict) else ():
        yield f'{{"?":0,"{field}":"a' + "\u0301\u0316" * 16_000 + '"}'


def _analysed_turn(number):
    figures = {"chances": [0.5, 0.5], "luck": 0.01, "loss": 0.0, "merit": 0.02, "verdict": "best", "better": None}
    return {"number": number, "seat": number % 2, "automatic": False, "interrupted": False, "version": number} | figures
