"""A second tap does nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually
from tests.web.scenes import Screens, actions_in, die, in_database, started

# Of controls that differ only in their game or cell, one stands for all. The frame's links are tried on one screen.
CONTROLS = """([within, selector]) => [...document.querySelector(within)
        .querySelectorAll(selector)]
    .map((control, i) => [control, i])
    .filter(([control]) => control.checkVisibility({visibilityProperty: true}))
    .filter(([control]) => !control.matches('.garden:not(.editor *) [data-mark=""], [aria-disabled=true]'))
    .map(([control, i]) => [control.dataset.mark ?? (control.matches(".tile") ? "tile" : control.ariaLabel
        ?? (control.closest("label") ?? control).textContent.replace(/\\d/g, "")), i])"""
SELECTOR = "button, a, summary, [type=checkbox], [type=radio]"
WATCH = """addEventListener("pointerdown", ({target}) => noteTouch(target.matches(".shield") ? "shield" : "page"))"""
# These change nothing, except the last, which "Sign everybody out" sends once for each token.
MAY_REPEAT = ("/preview", "/boards/check", "/tokens/current")
AT_THE_TABLE = ("hosting", "laying")
ELSEWHERE = [name for name in Screens.NAMES if name not in AT_THE_TABLE]


@pytest.mark.parametrize(
    "screens", [AT_THE_TABLE, *(pytest.param(ELSEWHERE[part::3], marks=pytest.mark.long) for part in range(3))]
)
def test_every_button_of_every_screen_counts_once_when_it_is_tapped_twice(phone, site, screens):
    visitor, touched = phone(shield=True).watch_requests(), []
    page, visitor.expects_failed_requests = visitor.page, True
    page.expose_function("noteTouch", lambda what: touched.append(what))
    visitor.open("nowhere").sees("Nothing here")
    page.evaluate(WATCH)
    for name in screens:
        tap_everything_twice(visitor, name, touched)


def tap_everything_twice(visitor, name, touched):
    page = visitor.page

    def arrive():
        screens = Screens(visitor.server, ["Ada", "Bo", "Cy", "Di"])
        who, route, ready = screens.make(name)
        visitor.switch(who, route, unwritten_code=name == "settings", stored=screens.stored)
        page.wait_for_selector(ready)
        if screens.steps:
            screens.steps(visitor)
        for box in page.locator("input[required]").all():
            box.fill("Eve")
        return page.url

    def controls(within):
        return dict(page.evaluate(CONTROLS, [within, SELECTOR]))

    def arrive_with(label):
        """A tournament's first round is paired by lot, so its screen has other links each time."""
        return eventually(lambda: (url := arrive()) and label in controls(within) and url, 120, (name, label))

    def tap_twice(within, label):
        touched.clear()
        visitor.writes.clear()
        visitor.tap_twice(page.locator(within).locator(SELECTOR).nth(controls(within)[label]))
        page.title()  # Playwright hands over its events only during a call.
        changes = [url for url in visitor.writes if not any(part in url for part in MAY_REPEAT)]
        assert (touched, len(changes)) == (["page", "shield"], len(set(changes))), (name, label)

    url, within = arrive(), "body" if name == "signin" else "main"
    labels = [label for label in controls(within) if label != "API"]  # That link leaves the game.
    assert labels or name == "rules"
    for label in labels:
        if page.url != url or label not in controls(within):
            url = arrive_with(label)
        tap_twice(within, label)
        if page.locator("dialog[open]").count():
            assert visitor.writes == [], (name, label)
            *_, no, yes = controls("dialog")
            tap_twice("dialog", no)
            tap_twice(within, label)
            for choice in page.locator("dialog select[required]").all():
                choice.select_option(index=1)
            for box in page.locator("dialog [type=checkbox][required]").all():
                box.set_checked(True)
            tap_twice("dialog", yes)
        if [url for url in visitor.writes if not url.endswith(("/reactions", "/check"))]:
            url = arrive()


def test_a_second_tap_draws_no_card_and_rolls_no_die_of_the_next_player(phone, site):
    caller = site.sign_up("Ada")
    game = started(site, [caller, caller], [die(1)])
    family = phone(caller, shield=True).at(game)
    family.tap_twice(family.control("roll"), along=0.1)
    family.settle(game["version"] + 1)
    assert actions_in(caller, game) == ["roll"]
    family.click(family.control("draw"))
    family.click(family.cell("c2"))
    family.tap_twice(family.control("confirm"))
    family.sees("Ada (blue) – Your turn! Roll the die.")  # noqa: RUF001
    assert actions_in(caller, game) == ["roll", "draw", "place_tunnel"]


def test_a_second_tap_waits_for_a_slow_answer_and_a_key_counts_once_too(phone, site):
    caller = site.sign_up("Ada")
    game = started(site, [caller, caller], [die(3)])
    ada, held = phone(caller, shield=True).at(game), []
    ada.page.route("**/actions?*", lambda route: held.append(route), times=1)
    ada.settle()
    ada.page.clock.pause_at(ada.page.evaluate("Date.now()") / 1000 + 4)
    ada.control("roll").tap()
    ada.page.locator(".shield").tap()
    ada.page.clock.run_for(1200)
    expect(ada.page.locator(".shield")).to_have_count(1)
    ada.page.clock.resume()
    eventually(lambda: ada.page.title() and held)[0].continue_()
    ada.settle(game["version"] + 1)

    game = started(site, [caller, caller], [die(3)])
    ada.at(game).control("roll").focus()
    ada.page.clock.pause_at(ada.page.evaluate("Date.now()") / 1000 + 4)
    for pause, key in [(200, "press"), (200, "down"), (900, "down"), (0, "down")]:  # The last two are held down.
        getattr(ada.page.keyboard, key)("Enter")
        ada.settle(game["version"] + 1)
        ada.page.clock.run_for(pause)
    expect(ada.control("draw")).to_be_focused()
    assert actions_in(caller, game) == ["roll"]


def test_one_account_one_bot_and_no_cancelling_unasked(phone, site):
    ada = phone(shield=True).open()
    ada.type("What is your name?", "Only Once")
    # Two different buttons at the same instant, as two fingers would.
    ada.page.evaluate("document.querySelectorAll('.ways button:not(.way-someone)').forEach(button => button.click())")
    ada.sees("A new game")
    assert in_database(site, "SELECT count(*) FROM accounts WHERE name = 'Only Once'") == [(1,)]

    game = ada.caller.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}])
    ada.at(game).tap_twice(ada.control("bot"))
    ada.sees("Easy bot")
    ada.press("Cancel the game")
    ada.sees("Cancel this game for everybody?")
    ada.press("Not now")
    assert [player["kind"] for player in ada.game["players"]] == ["human", "bot", "open"]
    assert ada.game["status"] == "waiting"
