"""Games in the states that the browser tests need, and one of every screen."""

import sqlite3
from contextlib import closing
from itertools import count

import psycopg

from tests.support import playing
from tests.support.apps import app_of
from tests.support.backstage import STRAIGHTS, number
from tests.support.clubs import club_of, pupils_of, running, tournament_of
from tests.web.tournament_scenes import TournamentScenes

LANE = {"rows": ["FFFFFFFF", "........", "........", "........", "S.S..S.S"]}
ROLL, DRAW, RESIGN = ({"type": kind} for kind in ("roll", "draw", "resign"))
LAY = {"type": "place_tunnel", "at": "c2", "open": "NS"}
ARRIVE = ROLL, DRAW, LAY, {"type": "run", "to": "c2"}, {"type": "run", "to": "c3"}
DAY = 86400


def in_database(server, statement, *values):
    if server.database_url.startswith("postgresql"):
        with psycopg.connect(server.database_url) as database:
            return database.execute(statement.replace("?", "%s"), values).fetchall()
    with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"), timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


def started(server, callers, chance=(), **body):
    """Before the first roll, which is the first caller's. The moles are on c1, e1, g1 and a1.

    `chance` has a label, the number of outcomes and those that are wanted. The last to join picks entropy that suits.
    Unless `options` are given, every card is a straight.
    """
    first, *others, last = callers
    seats = [{"kind": "me", "seen_mole": True}] + [{"kind": "open"}] * (len(callers) - 1)
    game = first.create(**{"seats": seats, "options": STRAIGHTS, **body})
    ((secret,),) = in_database(server, "SELECT secret FROM games WHERE id = ?", game["id"])

    def suits(entropy):
        salt = "," * (len(callers) - 1) + entropy
        return all(number(secret, salt, label, outcomes) in wanted for label, outcomes, wanted in chance)

    for caller in others:
        caller.join(game)
    last.join(game, entropy=next(filter(suits, map(str, count()))), another_seat=True)
    for caller, start in reversed(list(zip(callers, ("c1", "e1", "g1", "a1"), strict=False))):
        caller.act(game, {"type": "choose_start", "at": start})
    return first.game(game)


def die(value, turn=1):
    return f"die|{turn}", 3, [value - 1]


def after(caller, game, *actions):
    for action in actions:
        game = caller.act(game, action)
    return game


def with_a_drawn_card(server, roll=1, **body):
    """A game of two people in which the first has drawn a straight, which fits on c2."""
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    return ada, bo, after(ada, started(server, [ada, bo], [die(roll)], **body), ROLL, DRAW)


def lost_by_dawdling(server, loser, winner):
    """The loser could have run home in turn 3, and runs to and fro instead."""

    def run(*cells):
        return [{"type": "run", "to": cell} for cell in cells]

    board = {"rows": ["FFFFFFFFFFFF", "." * 12, "." * 12, "S.S.S.S....."]}
    game = started(server, [loser, winner], [die(3, turn) for turn in (1, 2, 3, 4)], board=board)
    for caller, file in ((loser, "c"), (winner, "e")):
        after(caller, game, ROLL, DRAW, {**LAY, "at": f"{file}2"}, DRAW, {**LAY, "at": f"{file}3"}, *run(f"{file}2"))
    after(loser, game, ROLL, *run("c3", "c2", "c3"))
    return after(winner, game, ROLL, *run("e3", "e4"))


def about_to_arrive(server, *callers):
    """A game that goes on for places. With `ARRIVE`, the first player reaches the finish."""
    board, options = (
        {"rows": ["........", "........", "FFFFFFFF", "........", "S.S.S.S."]},
        STRAIGHTS | {"finish": "all"},
    )
    return started(server, callers, [die(3)], board=board, options=options)


def propose(caller, game, kind, **more):
    """Gives the proposal's path, unless it has taken effect at once."""
    proposal = caller.post(f"/v1/games/{game['id']}/proposals", {"type": kind, **more})["proposal"]
    return proposal and f"/v1/games/{game['id']}/proposals/{proposal['id']}"


def actions_in(caller, game):
    return [event["action"]["type"] for event in caller.events(game) if event.get("turn") and "action" in event]


class Screens(TournamentScenes):
    """`make(name)` sets one up anew. It gives who is signed in, the address, and a selector of what is drawn last.

    `stored` has what the device must have kept. `steps`, if set, is what the visitor then does to reach the screen.
    """

    NAMES = (
        *("welcome", "invite", "dead_invite", "signin", "rules", "nowhere"),
        *("setup", "editor", "settings", "hosting", "guest", "rolling", "digging", "laying", "watching"),
        *("mail_link", "asked", "asking", "hinted", "arrived", "declined", "removed", "rematch"),
        *("cancelled", "not_mine", "lobby", "result", "offer", "home"),
        *("people", "profile", "lesson", "review"),
        *("clubs", "club", "roster", "class_list", "cards_address", "cards", "who"),
        *("new_tournament", "tournament", "projector"),
        *TournamentScenes.TOURNAMENT_NAMES,
    )
    SLOW = {"clock": {"seconds_per_turn": 3 * DAY, "on_timeout": "resign"}}  # noqa: RUF012

    def __init__(self, server, names=("Maximiliane-Josephine", "Wolfgang Amadeus", "Bartholomäus", "W" * 40)):
        self.server = server
        self.me, self.bo, self.cy, self.di = self.everybody = [server.sign_up(name) for name in names]

    def make(self, name):
        self.stored, self.steps = {"pupils": None, "class_tablet": None}, None
        still = {
            "welcome": (None, "", ".hero"),
            "dead_invite": (None, "join/NONE", ".result"),
            "signin": (None, "signin", ".narrow"),
            "mail_link": (self.me, "signin?mail_code=AAAA-AAAA-AAAA-AAAA-AAAA", ".sign-in .big"),
            "rules": (None, "rules", ".strip"),
            "lesson": (None, "learn/danger", "[data-lesson]"),
            "nowhere": (None, "nowhere", ".result"),
            "setup": (self.me, "new/public", ".seat"),
            "editor": (self.me, "editor", ".verdict.good"),
            "clubs": (None, "clubs", ".pair"),
            "not_mine": (self.me, "games/nosuchgame", ".narrow"),
        }
        return still.get(name) or getattr(self, name)()

    def _at(self, game, selector=".game[data-busy=false]"):
        return self.me, f"games/{game['id']}", selector

    def _offer(self):
        game = self.bo.act(started(self.server, [self.me, self.bo]), RESIGN)
        return self.bo.post(f"/v1/games/{game['id']}/rematch")

    def invite(self):
        return None, f"join/{self.di.create(**self.SLOW)['invite']}", ".table-preview"

    def settings(self):
        self.me.post("/v1/me/tokens", {"name": "Tablet"})
        app_of(self.me)
        started(self.server, [self.bo, self.me], **self.SLOW)
        return self.me, "settings", ".score"

    def hosting(self):
        game = self.me.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 3], **self.SLOW)
        return self._at(self.cy.join(game), ".table-preview")

    def guest(self):
        return self._at(self.me.join(self.bo.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 2])), ".table-preview")

    def rolling(self):
        return self._at(started(self.server, [self.me, self.di], **self.SLOW))

    def digging(self):
        game = started(self.server, [self.me, self.bo, self.cy], [die(3)], **self.SLOW)
        return self._at(after(self.me, game, ROLL, DRAW, LAY))

    def laying(self):
        self.steps = lambda visitor: visitor.click(visitor.cell("c2"))
        return self._at(after(self.me, started(self.server, self.everybody, [die(3)]), ROLL, DRAW))

    def hinted(self):
        """Three players on the largest built-in board."""
        seats = [{"kind": "me", "seen_mole": True}, {"kind": "open"}, {"kind": "open"}]
        game = self.cy.join(self.bo.join(self.me.create(seats=seats, board="orchard", **self.SLOW)))
        for caller, start in ((self.cy, "a8"), (self.bo, "h8"), (self.me, "a1")):
            caller.act(game, {"type": "choose_start", "at": start})
        self.steps = lambda visitor: (visitor.control("hint").click(), visitor.page.wait_for_selector(".suggested"))
        return self._at(self.me.act(game, ROLL))

    def arrived(self):
        return self._at(after(self.bo, about_to_arrive(self.server, self.bo, self.me, self.cy), *ARRIVE))

    def declined(self):
        playing.finished(self.me, self.di)
        game = self.me.create(seats=[{"kind": "me"}, {"kind": "invited", "account": self.di.id}], **self.SLOW)
        self.di.post(f"/v1/games/{game['id']}/decline")
        return self._at(game, ".result button")

    def removed(self):
        game = self.me.join(self.bo.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 2]))
        self.bo.post(f"/v1/games/{game['id']}/remove", {"account": self.me.id})
        return self._at(game, ".result")

    def rematch(self):
        return self._at({"id": self._offer()["rematch_of"]}, ".result .lead")

    def watching(self):
        started(self.server, [self.me, self.bo])
        return self._at(after(self.bo, started(self.server, [self.bo, self.me]), ROLL), ".panel .next-game")

    def asked(self):
        game = after(self.di, started(self.server, [self.di, self.me], [die(1)], **self.SLOW), ROLL, DRAW, LAY)
        self.me.act(game, ROLL)
        propose(self.di, game, "take_back")
        return self._at(game, ".question .aside")

    def asking(self):
        game = after(self.me, started(self.server, [self.me, self.bo], [die(1)], **self.SLOW), ROLL, DRAW, LAY)
        self.bo.post(f"{propose(self.me, game, 'pause')}/accept")
        return self._at(game, "[data-do=take-back]")

    def cancelled(self):
        return self._at(self.me.post(f"/v1/games/{self.me.create()['id']}/cancel"), ".result")

    def lobby(self):
        self.di.create(visibility="public", **self.SLOW)
        return self.me, "lobby", ".tile"

    def result(self):
        game = after(self.me, started(self.server, [self.me, self.bo, self.cy]), ROLL, DRAW, LAY)
        self.cy.act(game, RESIGN)
        return self._at(self.bo.act(game, RESIGN), ".replay")

    def review(self):
        return self.me, f"review/{lost_by_dawdling(self.server, self.me, self.di)['id']}", ".chances"

    def offer(self):
        return self._at(self._offer(), ".table-preview")

    def people(self):
        playing.finished(self.me, self.di)
        self.cy.call("PATCH", "/v1/me", {"listed": True})
        self.me.call("PUT", f"/v1/me/blocks/{self.cy.id}")
        return self.me, "people", "main:has(.somebody):has(.tiles button)"

    def profile(self):
        playing.finished(self.me, self.di, rated=True)
        return self.me, f"players/{self.di.id}", ".chart"

    def _class(self):
        club = club_of(self.me, self.bo, name=self.di.account["name"])
        return club, pupils_of(self.me, club, *(each.account["name"] for each in (self.cy, self.di)))

    def _cup(self):
        club, pupils = self._class()
        entrants = [each.id for each in pupils]
        return club, tournament_of(self.me, self.me, club=club["id"], entrants=entrants, rounds=1, name=club["name"])

    def club(self):
        club, _ = self._cup()
        self.cy.post("/v1/clubs/join", {"code": club["code"]})
        return self.me, f"clubs/{club['id']}", ".member"

    def roster(self):
        return self.me, f"roster/{self._class()[0]['id']}", "textarea"

    def class_list(self):
        club = club_of(self.me)
        pupils_of(self.me, club, "Anna M.", "Ben K.", "Mia Lang")
        rows = [("First name", "Last name"), ("Anna", "Müller"), ("Ben", "Klein"), ("Mia", "Lang"), ("Ole", "W" * 30)]

        def paste(visitor):
            visitor.control("names").fill("\n".join("\t".join([*"123456", *row, "01.02.2017"]) for row in rows))
            visitor.page.locator(".setup .primary").click()
            visitor.page.wait_for_selector(".roster")

        self.steps = paste
        return self.me, f"roster/{club['id']}", "textarea"

    def cards_address(self):
        club, pupils = self._class()
        self.stored[f"cards.{self.me.id}"] = {club["id"]: {each.id: each.account["code"] for each in pupils}}
        self.steps = lambda visitor: visitor.page.locator("main summary").click()
        return self.me, f"cards/{club['id']}", "main summary"

    def cards(self):
        def give_address(visitor):
            visitor.page.locator("main summary").click()
            visitor.control("address").fill("https://mucki.primary-school.example")
            visitor.page.keyboard.press("Enter")
            visitor.page.wait_for_selector(".qr")

        scene, self.steps = self.cards_address(), give_address
        return scene

    def who(self):
        self.stored |= {"pupils": [self._class()[1][-1].account], "class_tablet": True}
        self.steps = lambda visitor: visitor.page.locator("main summary").click()
        return self.me, "who", "body:has(#adult button) .children button"

    def new_tournament(self):
        return self.me, f"new-tournament/{self._class()[0]['id']}", ".choose-pupils"

    def tournament(self):
        return self.me, self._cup()[1].removeprefix("/v1/"), ".pairing"

    def projector(self):
        _, cup = self._cup()
        (game,) = running(self.me, cup)
        self.me.post(f"{cup}/games/{game['id']}/settle", {"result": "draw"})
        return self.me, f"standings/{cup.split('/')[-1]}", ".winners"

    def home(self):
        self._offer()
        game = started(self.server, [self.me, self.bo], **self.SLOW)
        self.bo.post(f"/v1/games/{game['id']}/reactions", {"reaction": "good_luck"})
        return self.me, "", "main:has(.tile.mine):has(.note .lead):has(.note a)"
