from marshmallow import fields

from mucki.base.http.fields import Choice, Items, RequestSchema, ResponseSchema, doc, required
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.paging import AFTER, LimitQuery, example_page, page_of
from mucki.coach.lessons import LESSONS
from mucki.features.games.schemas.actions import MAX_BATCH, action_field
from mucki.features.games.schemas.games import Game
from mucki.features.lessons import service
from mucki.words import ENGLISH


class Lesson(ResponseSchema):
    id = fields.String(required=True)
    title = fields.String(required=True)
    task = required(fields.String, "One short sentence, in the language that was asked for.")
    goal = required(fields.String, "The cell that the mole must reach, or the danger card must go on.")


LessonPage = page_of("LessonPage", Lesson)


class LessonQuery(LimitQuery):
    after = Choice(LESSONS, metadata=AFTER)


class Attempt(RequestSchema):
    actions = Items(action_field(), 0, MAX_BATCH, load_default=list, metadata=doc("All, from the lesson's beginning."))


class LessonState(Lesson):
    status = required(fields.String, "`playing`, `solved`, or `missed` if nothing is left to do.")
    hint = required(fields.List, "The solution's next action, or none once the actions have left it.", action_field())
    game = required(
        fields.Nested, "The position, with the legal actions that the lesson offers. It is not stored.", Game
    )


def describe(additions: Additions) -> None:
    additions.examples |= {
        "LessonPage": example_page(service.summary("dig", ENGLISH)),
        "Attempt": {"actions": [{"type": "roll"}]},
        "LessonState": service.attempt("under", [], ENGLISH),
    }
