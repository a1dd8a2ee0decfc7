"""Every screen fits a small phone, upright and on its side, in every language and at any size of text."""

import pytest
from playwright.sync_api import expect

from tests.web.scenes import Screens
from tests.web.visitors import PHONE, SHORT, SIDEWAYS

# Large is twice the usual size, as WCAG asks.
SIZES = {"normal": 16, "large": 32}
IN_SIGHT = {
    "rolling": [".board", "[data-do=roll]"],
    "digging": [".board", ".tools", ".commit"],
    "laying": [".board", ".tools", "[data-do=undo]", "[data-do=confirm]"],
    "asked": [".board", ".question .prompt", ".question .aside", ".question .commit"],
    "asking": [".board", "[data-do=take-back]"],
    "hinted": [".board", ".prompt", ".tools", ".commit"],
    "watching": [".board", ".next-game"],
    "arrived": [".board", ".aside", "[data-do=roll]"],
    "result": [".board", ".result h2", ".result .primary"],
    "rematch": [".board", ".result .lead", ".result .primary"],
    "declined": [".result .primary"],
    "setup": [".setup .primary"],
    "paused_game": [".board", ".deadline"],
    "awaited_game": [".board", ".deadline"],
    "taken_out": [".board", ".way-on a"],
    "lesson": [".board", ".task p", "[data-do=roll]", ".commit"],
    "review": [".board", ".chances", "[data-do=later]", "[data-do=try]"],
}
WINDOWS = SIDEWAYS, {"width": 640, "height": 360}, SHORT, PHONE
# In pixels, on the 7 by 7 garden and the 8 by 8 orchard, with three players and a clock.
SMALLEST_CELLS = {"digging": (34, 40, 38, 44), "hinted": (30, 36, 33, 38)}
COVERED = """() => [...document.querySelectorAll("main :is(button, .button, select)")].filter(control => {
    const {x, y, width, height} = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("main :is(button, a, select)");
    return control.checkVisibility({visibilityProperty: true}) && top && top !== control && !top.closest(".question");
}).map(control => control.outerHTML.slice(0, 200))"""


def check_every_window(visitor, name):
    page = visitor.page
    for number, window in enumerate(WINDOWS):
        page.set_viewport_size(window)
        page.evaluate("scrollTo(0, 0)")
        visitor.is_on_screen(*IN_SIGHT.get(name, ()))
        visitor.check_width()
        assert page.evaluate(COVERED) == [], (name, window)
        if name in SMALLEST_CELLS:
            assert visitor.cell("a1").bounding_box()["width"] >= SMALLEST_CELLS[name][number], (name, window)
        if name == "result" and window not in (SHORT, SIDEWAYS):
            visitor.is_on_screen(".replay input", ".replay a")


@pytest.mark.parametrize(
    ("locale", "scheme"),
    [("de-AT", "dark"), *(pytest.param(locale, "light", marks=pytest.mark.long) for locale in ("en-GB", "fr-CA"))],
)
def test_every_screen_fits_and_has_no_fault_for_axe(phone, site, locale, scheme):
    screens, visitor = Screens(site), phone(locale=locale, color_scheme=scheme)
    page, visitor.expects_failed_requests = visitor.open("nowhere").page, True
    page.wait_for_selector(".result")
    browser = page.context.new_cdp_session(page)
    for name in Screens.NAMES:
        who, route, ready = screens.make(name)
        visitor.switch(who, route, unwritten_code=True, stored=screens.stored)
        page.wait_for_selector(ready)
        if screens.steps:
            screens.steps(visitor)
        expect(page.locator(".shield.over")).to_have_count(0)  # Buttons are pale under it.
        for size, pixels in SIZES.items():
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
            expect(page.locator("html")).to_have_css("font-size", f"{pixels}px")
            if size == "normal":
                check_every_window(visitor, name)
            visitor.check_page(contrast=size == "normal")  # Large text needs less.
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])


def test_what_cannot_be_undone_is_red(phone, site):
    visitor = phone(site.sign_up()).open("settings")
    visitor.press("Delete my account")
    colour = visitor.page.locator("dialog .primary").evaluate("button => getComputedStyle(button).backgroundColor")
    red, green, _ = map(int, colour[4:-1].split(","))
    assert red > 3 * green
    visitor.check_page()
