import struct
from xml.etree import ElementTree

import psutil
import pytest

from mucki.features.games import pictures as service
from tests.support.backstage import rigged
from tests.support.playing import table

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

SVG = "{http://www.w3.org/2000/svg}"


def test_the_picture_shows_each_version_and_a_name_stays_text(ctx, nobody, bo):
    name = '<img onerror="alert(1)">&]]>'
    ada = nobody.sign_up(name)
    game = ada.act(rigged(ctx, [ada, bo], dice=(2,)), {"type": "roll"})
    game = ada.act(game, {"type": "draw"})
    ada.act(game, {"actions": [{"type": "place_tunnel", "at": "c2", "open": "NS"}, {"type": "run", "to": "c2"}]})

    def picture(**query):
        return ElementTree.fromstring(ada.request("GET", f"/v1/games/{game['id']}/board.svg", params=query).content)

    def mole_on(svg, cell):
        return "".join(svg.find(f"{SVG}g[@id='{cell}']").itertext())

    now, before = picture(), picture(version=game["version"])
    assert [mole_on(now, "c2"), mole_on(now, "c1"), mole_on(before, "c1")] == ["R", "", "R"]
    assert now.find(f"{SVG}g[@id='c2']/{SVG}path").get("d") == "M30 30V0M30 30V60"
    assert f"Seat 0: {name} (red), on c2" in now.itertext()
    assert not any(element.tag.endswith("img") for element in now.iter())


@pytest.mark.slow
def test_the_png_is_drawn_once_for_each_version_language_and_name(ctx, ada, bo, monkeypatch, background):
    drawn, run = [], service._pool.run
    monkeypatch.setattr(service._pool, "run", lambda *call: drawn.append(call) or run(*call))
    game = rigged(ctx, [ada, bo], dice=(2,))

    def png(caller=ada, **query):
        answer = caller.request("GET", f"/v1/games/{game['id']}/board.png", params=query)
        assert answer.headers["Content-Type"] == "image/png"
        return answer.content

    (first,) = {each.result() for each in [background(png, caller) for caller in (ada, bo) * 3]}
    assert (first[:8], struct.unpack(">II", first[16:24]), len(drawn)) == (b"\x89PNG\r\n\x1a\n", (780, 810), 1)
    ada.act(game, {"type": "roll"})
    assert png(version=game["version"]) == first
    pictures = {first, png(), png(lang="de")}
    ada.call("PATCH", "/v1/me", {"name": "<\u674e> & \U0001f994"})
    assert len(pictures | {png()}) == len(drawn) == 4

    monkeypatch.setattr(service, "MOST_BYTES_KEPT", len(first) * 3 // 2)
    png(lang="fr")
    png()
    assert len(drawn) == 6


def test_moves_go_on_while_the_drawing_process_is_stuck(server, background):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo])
    path = f"/v1/games/{game['id']}/board.png"
    others = set(psutil.Process(server.process.pid).children(recursive=True))
    ada.request("GET", path)
    (drawer,) = [
        each for each in set(psutil.Process(server.process.pid).children(recursive=True)) - others if each.nice() == 19
    ]
    drawer.suspend()
    pictures = [background(ada.request, "GET", f"{path}?version={version}") for version in (1, 2)]
    bo.act(game, {"type": "choose_start", "at": "e1"})
    assert not any(picture.done() for picture in pictures)
    drawer.resume()
    assert [picture.result().status_code for picture in pictures] == [200, 200]
