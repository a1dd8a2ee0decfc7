"""A whole game in Firefox and in WebKit. Playwright drives only its own builds of them, so this uses WebDriver."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By

from tests.support.callers import Caller
from tests.support.databases import skip_without
from tests.support.servers import eventually
from tests.web.conftest import NO_SHIELD
from tests.web.visitors import Player

NOTE_ERRORS = """window.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, event => errors.push(String(event.message ?? event.reason ?? event.blockedURI)));"""


def found(*programs):
    return next(filter(None, map(shutil.which, programs)), None) or skip_without(programs[0])


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = found("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(found("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    program, options = found("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [found("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment)) as driver:
                yield driver
        finally:
            screen.terminate()


class Control:
    """Found anew for each try, as the page may have drawn it again."""

    def __init__(self, driver, selector, by=By.CSS_SELECTOR):
        self.find = lambda: eventually(lambda: driver.find_elements(by, selector), message=selector)[0]

    def click(self):
        def has_clicked():
            try:
                self.find().click()
            except (StaleElementReferenceException, ElementClickInterceptedException):
                return False
            return True

        eventually(has_clicked)

    def get_attribute(self, name):
        return self.find().get_attribute(name)


class Driven(Player):
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    @property
    def caller(self):
        return Caller(self.server.http, json.loads(self.driver.execute_script("return localStorage['mucki.session']")))

    def cell(self, name):
        return Control(self.driver, f'[data-cell="{name}"]')

    def control(self, name):
        return Control(self.driver, f'[data-do="{name}"]')

    def with_text(self, text, tag="button"):
        return Control(self.driver, f'//{tag}[contains(., "{text}")]', By.XPATH)

    def settle(self, version=None):
        Control(self.driver, ".game[data-busy=false]" + (f'[data-version="{version}"]' if version else "")).find()


@pytest.mark.long
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_newcomer_plays_a_bot_to_the_end(server, browser, tmp_path):
    with browser() as driver:
        driver.set_window_size(1280, 1000)
        driver.get(server.url)
        driver.execute_script(NO_SHIELD + NOTE_ERRORS)
        ada = Driven(driver, server)
        ada.control("name").find().send_keys("Ada")
        ada.with_text("Play a bot").click()
        ada.with_text("s dig!").click()
        ada.settle()
        path = f"/v1/games/{driver.current_url.rpartition('/')[2]}"
        while (game := ada.caller.get(path, wait=30, include="text"))["status"] == "active":
            ada.play_on(game)

        assert game["end_reason"] == "arrival"
        ada.with_text(game["text"], "p").find()
        ada.with_text("Check the dice").click()
        ada.with_text("All fair!", "p").find()
        driver.save_screenshot(str(tmp_path / "result.png"))
        assert driver.execute_script("return errors") == []
