import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.databases import skip_without
from tests.support.servers import Server
from tests.web.visitors import AXE, DESKTOP, Visitor

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Browsers trust 127.0.0.1, but give a family's server on plain http none of these. Some phones lack the last.
PLAIN_HTTP = """
    delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard;
    delete Navigator.prototype.locks; delete Navigator.prototype.serviceWorker; delete window.SharedWorker;
"""

expect.set_options(timeout=30_000)


@pytest.fixture
def backend():
    return "sqlite"


# Not for the whole run: Playwright's event loop would be in the way of later tests that start their own.
@pytest.fixture(scope="module")
def chromium():
    if not (program := shutil.which("chromium")):
        skip_without("Chromium")
    if not AXE.exists():
        skip_without("axe-core (npm install)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="module")
def site(chromium, sqlite_databases):
    with Server(sqlite_databases.ready()) as server:
        yield server


@pytest.fixture
def visit(chromium, site):
    """`visit()` opens a browser with nothing stored. A console error, as any CSP violation is, fails the test."""
    visitors = []
    with ExitStack() as stack:

        def new(server=site, **options):
            defaults = {"viewport": DESKTOP, "locale": "en-GB", "reduced_motion": "reduce"}
            context = stack.enter_context(chromium.new_context(**defaults | options))
            context.add_init_script(PLAIN_HTTP)
            visitors.append(Visitor(context, server))
            return visitors[-1]

        yield new
    assert [error for visitor in visitors for error in visitor.errors] == []
