from playwright.sync_api import expect

from tests.support.manual import blocks
from tests.web.other_origins import static_site
from tests.web.scenes import LAY, with_a_drawn_card

EMBED = """([game, code]) => {
    window.heard = [];
    window.source = new EventSource(`${game}/stream?share=${code}`);
    source.onmessage = ({data}) => heard.push(JSON.parse(data).seq);
    window.widthOf = name => new Promise(done => {
        const picture = Object.assign(document.createElement("img"), {src: `${game}/${name}?share=${code}`});
        picture.onload = picture.onerror = () => done(picture.naturalWidth);
    });
}"""
WIDTHS = "Promise.all(['board.svg', 'board.png'].map(widthOf))"


def test_a_friend_watches_by_the_link_until_any_player_stops_it(phone, site):
    ada, bo, game = with_a_drawn_card(site)
    player, friend = phone(ada).at(game), phone(locale="fr")
    player.press("Share")
    link = player.page.get_by_label("Link for watching").input_value()
    player.check_page()
    player.page.reload()
    player.sees("This game is shared")
    player.press("Share")
    expect(player.page.get_by_label("Link for watching")).to_have_value(link)

    friend.page.goto(link)
    friend.settle(game["version"])
    friend.settle(ada.act(game, LAY)["version"])
    expect(friend.page.locator(".player bdi")).to_have_text(["Rouge", "Bleu"])
    friend.misses("Ada")
    friend.check_page()
    assert friend.page.url == link
    friend.page.get_by_role("link", name="Règles").click()
    expect(friend.page).to_have_url(f"{site.url}/#/rules")
    friend.page.go_back()
    friend.settle()

    other, friend.expects_failed_requests = phone(bo).at(game), True
    other.press("Stop sharing")
    other.press("Stop sharing")
    friend.sees("plus partagée")
    other.sees("Let others watch")


def test_event_source_and_img_work_on_another_origin_and_stop_when_the_code_is_revoked(visit, site, tmp_path):
    ada, _, game = with_a_drawn_card(site)
    path = f"/v1/games/{game['id']}"
    share, visitor = ada.post(f"{path}/shares"), visit()
    page, visitor.expects_failed_requests = visitor.page, True
    with static_site(tmp_path) as origin:
        page.goto(origin)
        page.evaluate(EMBED, [site.url + path, share["code"]])
        assert page.evaluate(WIDTHS) == [520, 780]
        version = ada.act(game, LAY)["version"]
        page.wait_for_function(f"heard.length === {version}")

        ada.call("DELETE", f"{path}/shares/{share['id']}")
        ada.act(game, {"type": "resign"})
        page.wait_for_function("source.readyState === EventSource.CLOSED")
        assert page.evaluate("heard") == list(range(1, version + 1))
        page.reload()  # A document keeps the pictures that it has shown.
        page.evaluate(EMBED, [site.url + path, share["code"]])
        assert page.evaluate(WIDTHS) == [0, 0]
    assert share["code"] not in site.log


def test_the_manuals_page_shows_the_picture_and_hears_the_events(visit, site, tmp_path):
    ada, _, game = with_a_drawn_card(site)
    code = ada.post(f"/v1/games/{game['id']}/shares")["code"]
    (html,) = blocks("docs/records.md", "html")
    html = html.replace("https://mucki.example.org", site.url).replace("ID", game["id"]).replace("CODE", code)
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{html}')
    page = visit().page
    with static_site(tmp_path) as origin, page.expect_console_message(lambda message: "MessageEvent" in message.text):
        page.goto(origin)
    assert page.evaluate("document.images[0].naturalWidth") == 780
