"""Chooses which tests run. The fixtures are in `support/fixtures.py`."""

import gc
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
# Their tests start browsers, servers or other programs, so --quick does not even collect them.
SLOW_FOLDERS = ("cli", "client", "deploy", "web", "whole")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Also run the long forms of slow tests, Firefox and WebKit.")
    parser.addoption("--quick", action="store_true", help="Skip PostgreSQL, browsers, real servers and slow tests.")


def pytest_configure(config):
    """The engine's tests use no fixture, so they run without the server's libraries."""
    asked = [Path(config.invocation_params.dir, argument).resolve() for argument in config.args]
    if not all(path.is_relative_to(TESTS / "engine") for path in asked):
        pytest.register_assert_rewrite("tests.support.fixtures")
        config.pluginmanager.import_plugin("tests.support.fixtures")


def pytest_ignore_collect(collection_path, config):
    is_slow = collection_path.parent == TESTS and collection_path.name in SLOW_FOLDERS
    return (is_slow and config.getoption("--quick")) or None


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        return (_is_long(item) and not config.getoption("--long")) or (config.getoption("--quick") and _is_slow(item))

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]


def pytest_collection_finish():
    """All that is imported by now lives for good, so the garbage collector need not walk it again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


def _is_long(item):
    backends = [backend for mark in item.iter_markers("long_on") for backend in mark.args]
    return item.get_closest_marker("long") or (backends and item.callspec.params["backend"] in backends)


def _is_slow(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return (
        item.get_closest_marker("slow")
        or any(isinstance(value, str) and value == "postgresql" for value in parameters)
        or {"serve", "postgresql_databases"} & set(item.fixturenames)
    )
