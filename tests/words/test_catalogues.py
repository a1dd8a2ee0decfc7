"""Every message is in every catalogue, and nothing reaches a person that is not a message."""

import ast
import pickle
import re
import runpy
from string import Formatter

import pytest

from mucki import engine
from mucki.words import Moment, Translator, Words, all_of, plural
from tests.support.servers import ROOT

SCRIPT = runpy.run_path(ROOT / "scripts/update_catalogues.py")


@pytest.fixture(scope="module")
def marked():
    return {message.id for message in SCRIPT["marked"]() if message.id}


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def faults(catalogue, marked):
    found = {message.id: message for message in catalogue if message.id}
    yield from (f"missing: {message}" for message in marked - found.keys())
    yield from (f"not in the source: {message}" for message in found.keys() - marked)
    for message in filter(lambda message: message.id, catalogue):
        pairs = zip(message.id, message.string, strict=True) if message.pluralizable else [(message.id, message.string)]
        for english, translated in pairs:
            if message.fuzzy or not translated:
                yield f"not translated: {english}"
            elif blanks(english) != blanks(translated):
                yield f"other blanks: {english}"


@pytest.mark.slow
@pytest.mark.parametrize("language", SCRIPT["CATALOGUES"])
def test_the_catalogue_has_every_message(marked, language):
    catalogue = SCRIPT["read"](SCRIPT["CATALOGUES"][language])
    assert list(faults(catalogue, marked)) == [], "Run scripts/update_catalogues.py, and translate what it adds."

    del catalogue["Roll the die."]
    catalogue["Not found"].string, catalogue["{name} resigns."].string = "", "{nom} abandonne."
    assert len(list(faults(catalogue, marked))) == 3


@pytest.mark.slow
def test_no_refusal_is_worded_outside_the_catalogues():
    """mypy holds problems to `Words`. These take any text."""
    unmarked = []
    for path in SCRIPT["SOURCE"].rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call)):
            name = ast.unparse(call.func)
            if name in ("ValidationError", "NotJson", "UnusableJson"):
                unmarked += [each for each in call.args[:1] if isinstance(each, ast.Constant | ast.JoinedStr)]
            elif name.startswith("validate."):
                (error,) = [keyword.value for keyword in call.keywords if keyword.arg == "error"]
                unmarked += [error] if isinstance(error, ast.Constant | ast.JoinedStr) else []
            elif name == "Words" and "words" not in path.parts:
                unmarked += [] if isinstance(call.args[0], ast.Constant) else [call]
    assert list(map(ast.unparse, unmarked)) == []


@pytest.mark.slow
def test_a_count_before_a_noun_has_a_singular_too(marked):
    assert [text for text in marked if isinstance(text, str) and re.search(r"{count} [a-z]+s\b", text)] == []
    with pytest.raises(engine.InvalidSetup) as refusal:
        engine.make_board(["F...", ".", "....", "S..S"])
    assert " a 1 case. " in Translator("fr").translate(refusal.value.args[0])
    assert " hat 1 Feld. " in Translator("de").translate(refusal.value.args[0])


def test_words_are_english_until_they_are_read_and_a_name_is_never_translated():
    words = Words("{name} resigns.").format(name=all_of(["Somebody", "{deed}", Words("Somebody")]))
    assert words == "Somebody, {deed} and Somebody resigns."
    assert Translator("de").translate(pickle.loads(pickle.dumps(words))) == "Somebody, {deed} und Jemand gibt auf."
    points = [plural("{count} point", "{count} points", count) for count in (0, 1, 2)]
    assert points == ["0 points", "1 point", "2 points"]
    assert list(map(Translator("fr").translate, points)) == ["0 point", "1 point", "2 points"]


@pytest.mark.parametrize(
    ("translator", "expected"),
    [
        (Translator(), "31 March 2027 at 22:59 (UTC)"),
        (Translator("fr", "Europe/Paris"), "1 avril 2027 à 00:59 (Europe/Paris)"),
        (Translator("de", "America/St_Johns"), "31. März 2027 um 20:29 Uhr (America/St_Johns)"),
    ],
)
def test_a_time_is_in_the_readers_zone_and_never_later_than_it_is(translator, expected):
    assert re.sub(r"\s", " ", translator.translate(Moment("2027-03-31T22:59:59.999Z"))) == expected
