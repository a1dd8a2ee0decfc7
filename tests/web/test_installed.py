"""The web game as an installed app."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.pushes import Device
from tests.support.receivers import receiver
from tests.support.servers import ROOT, eventually
from tests.web.scenes import LAY, with_a_drawn_card

# No browser maker's push service can be reached, so the browser is handed the address of the test's own.
SUBSCRIBING = """
    const subscription = {toJSON: () => (%s), unsubscribe: async () => delete localStorage.subscribedWith};
    PushManager.prototype.getSubscription = async () => localStorage.subscribedWith ? subscription : null;
    PushManager.prototype.subscribe = async options => {
        localStorage.subscribedWith = options.applicationServerKey;
        return subscription;
    };
"""
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
SHOWN = "navigator.serviceWorker.ready.then(r => r.getNotifications()).then(all => all.map(n => [n.tag, n.body]))"
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent("notificationclick", {notification});
    tap.waitUntil = work => work.catch(() => {});  // Only a real tap may raise a window.
    dispatchEvent(tap);
}"""

COUNT_NOTICES = "() => { self.shown = 0; registration.showNotification = async () => self.shown++; }"
RENEW = """async subscription => {
    let key, work;
    registration.pushManager.subscribe = async options => (key = options.applicationServerKey) && subscription;
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), {waitUntil: promise => work = promise}));
    await work;
    return key;
}"""


@pytest.fixture(scope="module")
def programs():
    """The shell shows no notifications."""
    return ["chromium"]


def wait_until_installed(page):
    eventually(lambda: page.evaluate(CONTROLLED))


def test_one_tap_subscribes_and_every_push_is_shown_a_tap_opens_it_and_a_renewal_is_sent(phone, serve):
    server = serve(webhooks_allow_private="true")
    ada, bo, game = with_a_drawn_card(server)
    visitor = phone(server=server, https=True, permissions=["notifications"])
    page, context, visitor.expects_failed_requests = visitor.page, visitor.page.context, True
    browser, registrations = context.new_cdp_session(page), []
    browser.on("ServiceWorker.workerRegistrationUpdated", lambda update: registrations.extend(update["registrations"]))
    browser.send("ServiceWorker.enable")
    with receiver(status=201) as service:
        device = Device(service.url)
        context.add_init_script(SUBSCRIBING % json.dumps(device.subscription))
        visitor.become(bo).open().sees("Tell me")
        visitor.check_page()
        visitor.press("Tell me")
        visitor.sees("This device tells you")
        ada.act(game, LAY)
        (push,) = device.open(eventually(lambda: service.received))
    assert page.evaluate("localStorage.subscribedWith") == push["key"]

    def deliver(item):
        to = {"origin": server.url, "registrationId": registrations[-1]["registrationId"]}
        browser.send("ServiceWorker.deliverPushMessage", {**to, "data": json.dumps(item)})

    deliver(push["item"])
    assert eventually(lambda: page.evaluate(SHOWN)) == [[game["id"], "It is your turn against Ada (red)."]]
    context.service_workers[0].evaluate(TAP)
    visitor.settle()
    assert page.url.endswith(f"/#/games/{game['id']}")
    worker = context.service_workers[0]
    worker.evaluate(COUNT_NOTICES)
    deliver(push["item"])  # Its game is on the screen now.
    eventually(lambda: worker.evaluate("self.shown") == 1)

    renewed = Device(f"{service.url}/renewed").subscription
    assert worker.evaluate(RENEW, renewed) == push["key"]
    (new,) = [each for each in bo.every("/v1/me/push-subscriptions") if each["endpoint"] == renewed["endpoint"]]
    bo.call("DELETE", f"/v1/me/push-subscriptions/{new['id']}")

    visitor.open("settings").press("Turn off")
    visitor.sees("Tell me")
    assert bo.every("/v1/me/push-subscriptions") == []
    visitor.press("Tell me")
    visitor.sees("Turn off")
    visitor.switch(ada, "settings")
    visitor.sees("Tell me")
    eventually(lambda: not page.evaluate("localStorage.subscribedWith"))
    assert worker.evaluate(RENEW, renewed) is None


def test_it_can_be_installed_opens_without_its_server_and_never_runs_stale_code(phone, serve, tmp_path, monkeypatch):
    for folder in ("service", "migrations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "service"))

    def upgrade(old, new):
        """The file keeps its size and its time."""
        words = tmp_path / "service/mucki/web/js/core/terms.js"
        before = words.stat()
        words.write_text(words.read_text().replace(old, new))
        os.utime(words, ns=(before.st_atime_ns, before.st_mtime_ns))
        server.start()

    server = serve()
    visitor = phone(server.sign_up(), server=server, https=True).open()
    page, visitor.expects_failed_requests = visitor.page, True
    wait_until_installed(page)
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    for icon in server.nobody.get("/web/app.webmanifest")["icons"]:
        assert server.http.get(icon["src"]).content[16:20] == int(icon["sizes"].split("x")[0]).to_bytes(4)

    server.kill()
    page.reload()
    visitor.sees("No connection")
    visitor.check_page()
    upgrade("Play a bot", "Race a bot")
    visitor.sees("Race a bot")

    visitor.type("Got a code?", "half of it")
    server.kill()
    with page.expect_response("**/web/build"):
        upgrade("Race a bot", "Beat a bot")
    expect(page.get_by_label("Got a code?")).to_have_value("half of it")
    answered = []
    page.on("response", lambda answer: answered.append(answer.url))
    page.on("domcontentloaded", lambda _: answered.clear())
    with page.expect_event("load"):
        page.get_by_role("link", name="Rules").click()
    visitor.open().sees("Beat a bot")
    # A restart that is over before the new page has opened its stream would break nothing.
    eventually(lambda: page.title() and any("/me/stream" in url for url in answered))

    server.kill()
    upgrade("Beat a bot", "Meet a bot")
    visitor.sees("Meet a bot")

    def caches_on_the_next_visit():
        """Chromium may keep the old worker for minutes while a page uses it."""
        page.goto("about:blank")
        page.goto(f"{server.url}/web/icon.svg")
        return page.evaluate("caches.keys()")

    current = f"mucki-{server.nobody.get('/web/build')}"
    eventually(lambda: current in page.evaluate("caches.keys()"))
    eventually(lambda: caches_on_the_next_visit() == [current])
