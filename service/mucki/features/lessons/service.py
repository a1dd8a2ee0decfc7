from collections.abc import Sequence

from mucki import engine
from mucki.base.http.problems import ProblemType
from mucki.coach.lessons import LESSONS, NotOffered
from mucki.features.games.problems import ILLEGAL_ACTION
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Game, Match, Person, Seat, Setup
from mucki.match.times import rfc3339
from mucki.words import Translator, Words

NOT_IN_LESSON = ProblemType(422, "not_in_lesson", Words("Not in this lesson"))

_SEATS = (Seat("human", "red"), Seat("human", "blue"))
_LEARNER = "learner"


def summary(name: str, translator: Translator) -> Json:
    lesson = LESSONS[name]
    return {
        "id": name,
        "title": translator.translate(lesson.title),
        "task": translator.translate(lesson.task),
        "goal": lesson.goal,
    }


def attempt(name: str, actions: Sequence[engine.Action], translator: Translator) -> Json:
    lesson = LESSONS[name]
    state = lesson.begin()
    for index, action in enumerate(actions):
        try:
            state = lesson.after(state, action)
        except engine.IllegalAction as refusal:
            raise ILLEGAL_ACTION(refusal.words, reason=refusal.reason, index=index) from None
        except NotOffered:
            detail = Words("The lesson does not offer that now. Take one of its legal actions, or begin again.")
            raise NOT_IN_LESSON(detail, index=index) from None
    return summary(name, translator) | {
        "status": lesson.standing(state),
        "hint": [action.to_json() for action in lesson.hint(actions)],
        "game": _as_game(name, state, lesson.offers(state), len(actions) + 1),
    }


def _as_game(name: str, state: engine.State, offered: list[engine.Action], version: int) -> Json:
    """In the shape of any game, so that a front end draws it with the code that it has."""
    setup = Setup(state.board, state.options, hints=False)
    match = Match(setup, "", _SEATS, version, rfc3339(0), state.status, state=state)
    game = Game(name, match, (Person(_LEARNER, name="Red"), Person(name="Blue")), "", None, None, 0)
    view = views.game_view(game, views.Viewer(_LEARNER))
    view["players"][0]["account"] = None
    return view | {"legal_actions": [views.action_view(state, action, version) for action in offered]}
