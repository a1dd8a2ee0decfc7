import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.databases import skip_without
from tests.support.servers import Server
from tests.web.visitors import AXE, DESKTOP, PHONE, Visitor

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Emulating a graphics card costs a tenth of the tests' time.
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
# Browsers trust 127.0.0.1, but give a family's server on plain http none of these. Some phones lack the last.
PLAIN_HTTP = """
    delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard;
    delete Navigator.prototype.locks; delete Navigator.prototype.serviceWorker; delete window.SharedWorker;
"""
# A test that knows what it taps need not rest between taps.
NO_SHIELD = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".shield { display: none }");
    document.adoptedStyleSheets = [sheet];
"""

expect.set_options(timeout=30_000)


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="module")
def programs():
    """The shell opens a page in half the time."""
    return "chromium-headless-shell", "chromium"


# Not for the whole run: Playwright's event loop would be in the way of later tests that start their own.
@pytest.fixture(scope="module")
def chromium(programs):
    if not (program := next(filter(None, map(shutil.which, programs)), None)):
        skip_without("Chromium")
    if not AXE.exists():
        skip_without("axe-core (npm install)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET + NO_GPU)


@pytest.fixture(scope="module")
def site(chromium, sqlite_databases):
    with Server(sqlite_databases.ready()) as server:
        yield server


@pytest.fixture
def visit(chromium, site):
    """`visit()` opens a browser with nothing stored. A console error, as any CSP violation is, fails the test."""
    visitors = []
    with ExitStack() as stack:

        def new(server=site, *, shield=False, https=False, **options):
            defaults = {"viewport": DESKTOP, "locale": "en-GB", "timezone_id": "UTC", "reduced_motion": "reduce"}
            context = stack.enter_context(chromium.new_context(**defaults | options))
            context.add_init_script(("" if https else PLAIN_HTTP) + ("" if shield else NO_SHIELD))
            if shield:
                context.clock.install()
            visitors.append(Visitor(context, server))
            return visitors[-1]

        yield new
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def phone(visit):
    """`phone(caller)` is a small touch screen on which that caller, if any, is signed in."""

    def new(caller=None, **options):
        visitor = visit(viewport=PHONE, has_touch=True, is_mobile=True, **options)
        return visitor.become(caller) if caller else visitor

    return new
