from functools import partial

from mucki import engine
from mucki.base.http.call import Access, Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import page_of_fixed_list
from mucki.base.http.problems import NOT_FOUND
from mucki.coach.lessons import LESSONS
from mucki.features.games.problems import ILLEGAL_ACTION
from mucki.features.lessons import schemas, service
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(Tag("lessons", "Learning the game."), "/v1/lessons")
Route = partial(Operation, ROUTES, scope=None, optional_token=True)


def _known(call: Call, lesson_id: str) -> str:
    if lesson_id not in LESSONS:
        raise NOT_FOUND(Words("There is no such lesson. GET /v1/lessons lists them."))
    return lesson_id


@Route("GET", "", schemas.LessonPage, query=schemas.LessonQuery())
def list_lessons(call: Call) -> Json:
    """List the lessons

    In the order in which they are best taken.
    """
    return page_of_fixed_list([service.summary(name, call.translator) for name in LESSONS], "id", call.query)


@Route(
    "POST",
    "/<lesson_id>/attempt",
    schemas.LessonState,
    access=Access(_known, description="The lesson's id."),
    body=schemas.Attempt(),
    in_a_write=False,
    rate=Rate(Words("attempts at lessons"), 3000),
    errors=[ILLEGAL_ACTION, service.NOT_IN_LESSON],
)
def attempt_lesson(call: Call, lesson_id: str) -> Json:
    """Try a lesson

    Plays the actions from the lesson's position, and stores nothing. Send none to begin, and one more each time. The
    die and the card are always the same.
    """
    return service.attempt(lesson_id, [*map(engine.Action.from_json, call.body["actions"])], call.translator)
