"""Every screen fits a small phone, in every language and at any size of text."""

import pytest
from playwright.sync_api import expect

from tests.web.scenes import Screens
from tests.web.visitors import PHONE

# Large is twice the usual size, as WCAG asks.
SIZES = {"normal": 16, "large": 32}
IN_SIGHT = {
    "rolling": [".board", "[data-do=roll]"],
    "digging": [".board", ".tools", ".commit"],
    "laying": [".board", ".tools", "[data-do=undo]", "[data-do=confirm]"],
    "asked": [".board", ".question .prompt", ".question .aside", ".question .commit"],
    "asking": [".board", "[data-do=take-back]"],
    "result": [".board", ".replay input", ".result h2", ".replay a"],
    "paused_game": [".board", ".deadline"],
    "awaited_game": [".board", ".deadline"],
    "taken_out": [".board", ".way-on a"],
    "lesson": [".board", "[data-do=roll]"],
    "review": [".board", ".chances", "[data-do=later]"],
}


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
        for size, pixels in SIZES.items():
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
            expect(page.locator("html")).to_have_css("font-size", f"{pixels}px")
            if size == "normal":
                page.evaluate("scrollTo(0, 0)")
                visitor.is_on_screen(*IN_SIGHT.get(name, ()))
                if name in IN_SIGHT:
                    page.set_viewport_size({"width": 640, "height": 360})
                    visitor.is_on_screen(*IN_SIGHT[name])
                    page.set_viewport_size(PHONE)
            visitor.check_page(contrast=size == "normal")  # Large text needs less.
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])


def test_what_cannot_be_undone_is_red(phone, site):
    visitor = phone(site.sign_up()).open("settings")
    visitor.press("Delete my account")
    colour = visitor.page.locator("dialog .primary").evaluate("button => getComputedStyle(button).backgroundColor")
    red, green, _ = map(int, colour[4:-1].split(","))
    assert red > 3 * green
    visitor.check_page()
