"""Somebody at a browser. They act only by clicking and typing; the API is asked what a good move would be."""

import json

from playwright.sync_api import expect

from tests.support.callers import Caller
from tests.support.servers import ROOT, eventually

AXE = ROOT / "node_modules/axe-core/axe.min.js"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}
# What a browser's bars leave of a small phone, upright and on its side.
SHORT, SIDEWAYS = {"width": 360, "height": 560}, {"width": 568, "height": 270}
TOOLS = {"run": "run", "pass_under": "run", "rotate": "turn", "move_tunnel": "lift", "move_danger": "lift"}
# A phone widens its window to fit the page, so the width is the test's own. Boxes that scroll or clip count too.
TOO_WIDE = """width => [...document.querySelectorAll("html, dialog, .card, .player, button:not(.cell)")]
    .filter(box => box.scrollWidth > Math.min(width, box.clientWidth + 1)).map(box => box.outerHTML.slice(0, 200))"""
FAULTS = """async contrast => {
    const rules = {"color-contrast": {enabled: contrast}};
    const {violations} = await axe.run({preload: false, resultTypes: ["violations"], rules});
    return violations.flatMap(({nodes}) => nodes.map(node => [node.html, node.failureSummary]));
}"""
GLOWING = """cells => cells.filter(cell => {
    const {content, boxShadow} = getComputedStyle(cell, "::after");
    return content !== "none" && boxShadow !== "none";
}).map(cell => cell.dataset.cell)"""
SWITCH = """([stored, route]) => {
    localStorage.removeItem("mucki.session");
    Object.assign(localStorage, stored);
    document.querySelector("main").replaceChildren();
    history.pushState(null, "", `#/${route}`);
    dispatchEvent(new StorageEvent("storage"));
    dispatchEvent(new HashChangeEvent("hashchange"));
}"""


def is_read(request):
    return request.method == "GET" or "/v1/watch" in request.url


class Player:
    """Plays through `cell`, `control`, `settle` and `caller`, which each way of driving a browser gives."""

    def click(self, locator):
        locator.click()
        self.settle()

    def make(self, action):
        kind, cell = action["type"], action.get("at", action.get("to"))
        if kind in ("roll", "draw"):
            return self.click(self.control(kind))
        if TOOLS.get(kind, "run") != "run":
            self.click(self.control(TOOLS[kind]))
        if "from" in action:
            self.click(self.cell(action["from"]))
        self.click(self.cell(cell))
        for _ in range(3):
            if "open" in action and self.cell(cell).get_attribute("data-open") != action["open"]:
                self.click(self.control("turn-card"))
        return None

    def play_on(self, game):
        """Plays up to the next die or card, or to the end of the turn."""
        self.settle(game["version"])
        actions = self.caller.get(f"/v1/games/{game['id']}/hint", level="normal")["actions"]
        for action in actions:
            self.make(action)
        if actions[-1]["type"] not in ("roll", "draw"):
            self.click(self.control("confirm"))
        stored = self.caller.get(f"/v1/games/{game['id']}/events", after=game["version"], limit=len(actions))["items"]
        assert [event["action"] for event in stored] == [
            {key: value for key, value in action.items() if key not in ("version", "cost")} for action in actions
        ]


class Visitor(Player):
    def __init__(self, context, server):
        self.server, self.page = server, context.new_page()
        self.errors, self.expects_failed_requests = [], False
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.requested, self.writes, self._open_streams = [], [], set()

    def watch_requests(self):
        """Only where it is needed, as it slows every page's loading."""
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.on(
            "request", lambda request: is_read(request) or self.writes.append(f"{request.method} {request.url}")
        )
        self.page.on("response", lambda answer: "/stream?" in answer.url and self._open_streams.add(answer.request))
        for end in ("requestfinished", "requestfailed"):
            self.page.on(end, lambda request: self._open_streams.discard(request))
        return self

    def _note(self, message):
        excused = self.expects_failed_requests and message.text.startswith("Failed to load resource")
        if message.type == "error" and not excused:
            self.errors.append(message.text)

    def open(self, route=""):
        self.page.goto(f"{self.server.url}/#/{route}")
        return self

    def at(self, game):
        return self.open(f"games/{game['id']}")

    def new_tab(self):
        tab = Visitor(self.page.context, self.server)
        tab.errors = self.errors
        return tab.watch_requests()

    def holds(self, stream):
        self.page.title()  # Playwright hands over its events only during a call.
        return any(stream in request.url for request in self._open_streams)

    def become(self, caller):
        return self.store(session=caller.account)

    def store(self, **values):
        """As an earlier visit would have left them, and nothing else."""
        self.page.goto(f"{self.server.url}/web/icon.svg")
        stored = {f"mucki.{key}": json.dumps(value) for key, value in values.items()}
        self.page.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored); }", stored)
        return self

    def switch(self, caller, route, *, unwritten_code=False, stored=()):
        """As if another tab had signed somebody else in, which is much quicker than loading the page anew."""
        values = dict(stored) | ({"session": caller.account} if caller else {})
        if caller and unwritten_code and "recovery_code" in caller.account:
            values[f"recovery.{caller.id}"] = caller.account["recovery_code"]
        self.page.evaluate(SWITCH, [{f"mucki.{key}": json.dumps(value) for key, value in values.items()}, route])

    @property
    def caller(self):
        return Caller(self.server.http, json.loads(self.page.evaluate("localStorage.getItem('mucki.session')")))

    @property
    def game(self):
        self.page.wait_for_url("**/#/games/*")
        return self.caller.game({"id": self.page.url.rsplit("/", 1)[1]})

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).last.click()

    def confirm(self, name):
        self.press(name)
        self.page.locator("dialog").get_by_role("button", name=name).click()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).last.fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def misses(self, text):
        expect(self.page.get_by_text(text)).to_have_count(0)

    def cell(self, name):
        return self.page.locator(f"[data-cell={json.dumps(name)}]")

    def control(self, name):
        return self.page.locator(f"[data-do={json.dumps(name)}]")

    def settle(self, version=None):
        at_version = f'[data-version="{version}"]' if version else ""
        self.page.wait_for_selector(f".game[data-busy=false]{at_version}")

    def check_page(self, *, contrast=True):
        """No fault for axe, and nothing wider than the window."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        faults = self.page.evaluate(FAULTS, contrast)
        assert faults == [], (self.page.url, faults)
        self.check_width()

    def check_width(self):
        too_wide = self.page.evaluate(TOO_WIDE, self.page.viewport_size["width"])
        assert too_wide == [], (self.page.url, too_wide)

    def is_on_screen(self, *selectors):
        for selector in selectors:
            expect(self.page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    def glowing_cells(self):
        return self.page.locator(".cell").evaluate_all(GLOWING)

    def tap_often(self, locator, times, pause=450):
        """On one spot, whatever lies there. The page's time passes only between the taps."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 4)
        locator.tap(trial=True)
        box = locator.bounding_box()
        for _ in range(times):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.clock.run_for(pause)
        self.page.clock.resume()

    def hold(self, pattern):
        """Keeps the next such request from the server. Gives a function that waits for it, and gives its route."""
        held = []
        self.page.route(pattern, lambda route: held.append(route), times=1)
        return lambda: eventually(lambda: self.page.title() and held)[0]

    def tap_twice(self, locator, along=0.5):
        """The second tap comes 200 ms after the first, on whatever is then at that spot."""
        clock = self.page.clock  # The page's time stands still, so that a busy machine cannot stretch the pause.
        clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 4)
        locator.tap(trial=True)
        box = locator.evaluate("control => control.getClientRects()[0].toJSON()")
        spot = box["x"] + box["width"] * along, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*spot)
        self.page.wait_for_timeout(150)
        clock.run_for(200)
        self.page.touchscreen.tap(*spot)
        clock.resume()
