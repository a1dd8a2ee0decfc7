import re

import pytest

from mucki.bots import LEVELS
from mucki.words import LANGUAGES, Translator, Words
from tests.support.servers import ROOT

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

BLANK = [
    "\u3164",
    "\u2800",
    "\uffa0",
    "\u115f\u1160",
    "\u200b \u2800",
    "\ufe0f",
    "\u034f",
    "\u0301",
    "\U000e0041",
    "\u180e",
]
LIKE_A_BOT = [
    "Hard bot",
    " EASY  BOT!",
    "N\u043erm\u0430l b\u03bft",
    "Hard\u3164bot",
    "Ha\u200brd b0t",
    "Robot facile",
    "\u0397ard bot",
    "\uff28árd-Bot",
]
WELCOME = [
    *(
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "🇩🇪",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ),
    *("می\u200cروم", "ශ්\u200dරී", "민준", "⠁⠙⠁", "Abbot", "Bot", "Ada's hard bot"),
]


@pytest.mark.parametrize(("names", "cause"), [(BLANK, "can be seen"), (LIKE_A_BOT, "the server's bots")])
def test_a_name_that_shows_as_nothing_or_as_a_bots_is_refused_wherever_one_is_given(nobody, ada, bo, names, cause):
    game = bo.create(visibility="public")
    for name in names:
        for caller, method, path, body in [
            (nobody, "POST", "/v1/accounts", {"name": name}),
            (ada, "PATCH", "/v1/me", {"name": name}),
            (ada, "POST", "/v1/games", {"seats": [{"kind": "me", "name": name}, {"kind": "open"}]}),
            (ada, "POST", f"/v1/games/{game['id']}/join", {"name": name}),
        ]:
            assert cause in caller.refused(method, path, body)["detail"], ascii(name)


def test_a_token_may_be_named_after_a_bot(ada):
    ada.call("PATCH", "/v1/me/tokens/current", {"name": "Hard bot"})
    assert [token["name"] for token in ada.every("/v1/me/tokens")] == ["Hard bot"]


def test_emoji_and_the_joiners_that_scripts_need_stay(nobody):
    assert [nobody.sign_up(name).account["name"] for name in WELCOME] == WELCOME


def test_a_bot_is_marked_where_no_name_reaches(ada):
    game = ada.create(seats=[{"kind": "me", "name": "a bot: Hard bot"}, {"kind": "bot", "level": "hard"}])
    for picture in ("txt", "svg"):
        marked = re.findall(r"Seat (\d), a bot:", ada.request("GET", f"/v1/games/{game['id']}/board.{picture}").text)
        assert marked == ["1"]


def test_the_web_games_names_for_the_bots_are_taken_too(nobody):
    english = re.findall(r't\("(\w\w+ bot)"\)', (ROOT / "service/mucki/web/js/core/terms.js").read_text())
    assert len(english) == len(LEVELS)
    for name in {Translator(language).translate(Words(each)) for each in english for language in LANGUAGES}:
        assert "the server's bots" in nobody.refused("POST", "/v1/accounts", {"name": name})["detail"]
