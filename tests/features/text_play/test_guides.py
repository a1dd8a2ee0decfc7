"""The rules, `/llms.txt`, and boards without names."""

import re

import pytest

from mucki import notation, rulebook
from mucki.app import DOCUMENT
from mucki.engine.actions import POINTS
from mucki.features.games.schemas.actions import ACTIONS
from mucki.words import LANGUAGES
from tests.support.backstage import STRAIGHTS
from tests.support.playing import table
from tests.support.servers import ROOT


@pytest.fixture
def backend():
    return "sqlite"


def test_the_rules_are_the_manuals_page_in_the_callers_language(nobody):
    for asked, language in [("", "en"), ("fr-CA", "fr"), ("de", "de")]:
        response = nobody.request("GET", "/v1/rules", headers={"Accept-Language": asked})
        assert response.text == (ROOT / f"service/mucki/rulebook/{language}.md").read_text()
        assert response.headers["Content-Type"] == "text/markdown; charset=utf-8"
        assert (response.headers["Content-Language"], "Accept-Language" in response.headers["Vary"]) == (language, True)
        assert "](" not in response.text  # A link to another page of the manual would lead nowhere.


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_a_translation_has_the_same_parts_code_and_numbers(language):
    def outline(text):
        return [
            (re.findall(r"^(#+|-|\|) ", part, re.M), sorted(re.findall(r"```.*?```|`.*?`|\d+", part, re.S)))
            for part in text.split("\n\n")
        ]

    assert outline(rulebook.markdown(language)) == outline(rulebook.markdown())


def test_each_action_in_the_reference_has_its_rule_and_the_engines_cost():
    assert rulebook.rules_of_actions().keys() == ACTIONS.keys()
    for kind, schema in ACTIONS.items():
        rule, cost = DOCUMENT.as_json()["components"]["schemas"][type(schema).__name__]["description"].split(" Cost: ")
        assert f"| `{kind}` | {cost.rstrip('.')} | {rule} |" in rulebook.markdown()
        assert cost.startswith("all " if kind == "place_danger" else f"{POINTS.get(kind, 0)} point")


def test_each_move_in_the_rules_is_written_as_its_action():
    rows = re.findall(r"^\| `([^|]+)` \| `(\w+)` \|.*\|.*\|$", rulebook.markdown(), re.M)
    assert [kind for _, kind in rows] == [*ACTIONS]
    for typed, kind in rows:
        (command,) = notation.parse(typed)
        assert (command.as_action({"cards": {}, "turn": None}) or {"type": command.word})["type"] == kind


def test_llms_txt_follows_its_standard_and_its_links_lead_somewhere(nobody):
    text = nobody.request("GET", "/llms.txt").text
    head, *sections = text.split("\n## ")
    assert re.match(r"# mucki\n\n> .+\n\n", head)
    assert "\n#" not in head
    for line in (line for section in sections for line in section.splitlines()[1:] if line):
        assert nobody.http.get(re.fullmatch(r"- \[.+\]\((http.+?)\): .+", line)[1]).status_code == 200


def test_llms_txt_gives_the_moves_of_the_rules_with_their_costs(nobody):
    costs = dict(re.findall(r"^\| `(.+?)` \| (\w+) \|", nobody.request("GET", "/llms.txt").text, re.M))
    assert costs == {"hint": "0", "accept`, `decline": "0"} | dict(
        re.findall(r"^\| `(.+?)` \| `\w+` \| (\w+) .*\|.*\|$", rulebook.markdown(), re.M)
    )


def test_without_names_no_text_has_one_and_the_game_keeps_them(nobody):
    ada, bo = nobody.sign_up("Adelheid"), nobody.sign_up("Bonifaz")
    game, texts = table([ada, bo], options=STRAIGHTS), []
    path = f"/v1/games/{game['id']}"
    for caller, words, query in [
        (bo, "start e1", {"preview": True}),
        (bo, "start e1", {}),
        (ada, "start c1", {}),
        *((ada, words, {}) for words in ("roll", "draw", "hint", "lay c2 NS", "undo")),
        *((bo, words, {}) for words in ("help", "decline", "pause 3")),
        *((ada, words, {}) for words in ("accept", "resign")),
    ]:
        response = caller.request("POST", f"{path}/play", content=words, params={"names": False, **query})
        assert response.is_success, response.text
        texts += [response.text, *(each.request("GET", f"{path}/board.txt?names=false").text for each in (ada, bo))]

    assert not re.search("Adelheid|Bonifaz", everything := "".join(texts))
    assert all(words in everything for words in ("Red, you, must roll", "Red asks to take a move back", "Blue won."))
    assert "Bonifaz (blue) won." in ada.request("GET", f"{path}/board.txt").text
