"""The modules that need no screen, run in the browser as they are served."""

import hashlib
import hmac

import pytest

from mucki import engine
from mucki.bots import LEVELS
from mucki.features.players.reactions import REACTIONS
from tests.support import playing


@pytest.fixture
def run(visit):
    """`run(module, "(module, argument) => ...", argument)`"""
    page = visit().open().page
    return lambda module, function, argument=None: page.evaluate(
        f"async argument => ({function})(await import('/web/js/{module}.js'), argument)", argument
    )


def test_the_page_words_all_that_it_names_itself_and_its_plurals_follow_the_language(run):
    groups = {"bot": LEVELS, "reaction": REACTIONS, "colour": engine.COLOURS, "board": engine.BOARDS}
    values = [[group, value] for group, values in groups.items() for value in values]
    assert all(run("core/i18n", "({word}, values) => values.map(each => word(...each))", values))

    in_language = """({plural, inContext, t}, language) => {
        localStorage.setItem("mucki.language", JSON.stringify(language));
        const members = [0, 1, 2].map(count => plural("{count} member", "{count} members", count));
        return [...members, t("Undo"), inContext("side of a card", "up")].join("|");
    }"""
    assert [run("core/i18n", in_language, language) for language in ("en", "fr", "de")] == [
        "0 members|1 member|2 members|Undo|up",
        "0 membre|1 membre|2 membres|Annuler|haut",
        "0 Mitglieder|1 Mitglied|2 Mitglieder|Zurück|oben",
    ]


def test_sha256_and_hmac_agree_with_hashlib_at_every_length_around_a_block(run):
    messages = [bytes((7 * i + length) % 256 for i in range(length)) for length in range(200)]
    digests = run(
        "core/sha256",
        "({sha256, hmac}, all) => all.map(m => Uint8Array.from(m)).map(m => [[...sha256(m)], [...hmac(m, m)]])",
        [list(message) for message in messages],
    )
    assert digests == [[list(hashlib.sha256(m).digest()), list(hmac.digest(m, m, "sha256"))] for m in messages]


def test_the_check_of_the_dice_names_the_event_that_was_changed(run, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    game = playing.play([ada, bo], playing.table([ada, bo]), until=playing.in_phase("place_tunnel"))
    game = ada.act(game, {"type": "resign"})
    events = ada.events(game)
    piles = {str(event["seq"]): ada.game(game, version=event["seq"]) for event in events}

    def first_wrong(events):
        check = "({checkChance}, [fairness, events, piles]) => checkChance(fairness, events, async at => piles[at])"
        return run("game/fairness", check, [game["fairness"], events, piles])["wrong"]

    assert first_wrong(events) is None
    for field, forged in {"commitment": "0" * 64, "starter": 1, "die": 4, "card": "joker"}.items():
        victim = next(event for event in events if field in event)
        assert first_wrong([{**e, field: forged} if e is victim else e for e in events]) == victim["seq"]
