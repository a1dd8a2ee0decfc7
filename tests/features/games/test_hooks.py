"""The three steps around a stored change keep to their parts, and docs/architecture.md lists them."""

import re

import pytest
from sqlalchemy import UpdateBase

from mucki import game_hooks
from mucki.features.games.changes import GAME_AMENDMENT, GAME_CHECK
from tests.support.clubs import club_of
from tests.support.playing import challenge_of, finished
from tests.support.servers import ROOT


def test_the_docs_list_every_function_in_its_order():
    section = (ROOT / "docs/architecture.md").read_text().partition("### What a stored move triggers")[2]
    listed = re.findall(r"`\w+\.(\w+)`", section[section.index("| step") : section.index("\n## ")])
    assert listed == [each.__name__ for each in (*game_hooks.CHECKS, *game_hooks.AMENDMENTS, *game_hooks.EFFECTS)]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_checks_and_amendments_write_nothing(ctx, ada, bo):
    statements = []

    def watched(function):
        def call(ctx, update):
            execute = ctx.db.execute
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(ctx.db, "execute", lambda *query: statements.append(query[0]) or execute(*query))
                return function(ctx, update)

        return call

    for hook in (GAME_CHECK, GAME_AMENDMENT):
        ctx.hooked(hook)[:] = map(watched, ctx.hooked(hook))
    club_of(ada, bo)
    finished(ada, bo, rated=True)
    ada.create(**challenge_of(bo))
    assert statements
    assert [statement for statement in statements if isinstance(statement, UpdateBase)] == []
