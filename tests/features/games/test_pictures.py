from xml.etree import ElementTree

import pytest

from tests.support.backstage import rigged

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
