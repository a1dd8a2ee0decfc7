import pytest

from mucki.coach.lessons import LESSONS
from tests.support.backstage import everything_stored

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])
ROLL = {"type": "roll"}


def attempt(caller, name, *actions):
    return caller.post(f"/v1/lessons/{name}/attempt", {"actions": actions})


def test_each_lesson_is_solved_by_following_its_hints_and_nothing_is_stored(ctx, nobody):
    stored, lessons = everything_stored(ctx), nobody.every("/v1/lessons", limit=2)
    assert [lesson["id"] for lesson in lessons] == ["dig", "turn", "move", "under", "danger"]
    for lesson in lessons:
        played = []
        while (state := attempt(nobody, lesson["id"], *played))["status"] == "playing":
            played += [
                next(each for each in state["game"]["legal_actions"] if state["hint"][0].items() <= each.items())
            ]
        assert (state["status"], len(played)) == ("solved", len(LESSONS[lesson["id"]].solution))
    assert everything_stored(ctx) == stored


def test_a_lesson_is_over_after_five_actions_whichever_they_are(backend):
    for lesson in LESSONS.values():
        states = [lesson.begin()]
        for _ in range(5):
            playing = [state for state in states if lesson.standing(state) == "playing"][:40]
            states = [lesson.after(state, action) for state in playing for action in lesson.offers(state)]
        assert all(lesson.standing(state) != "playing" for state in states)


def test_another_way_gets_no_hint_and_can_miss_the_goal(nobody):
    back, forth = {"type": "run", "to": "b4"}, {"type": "run", "to": "b5"}
    assert attempt(nobody, "turn", ROLL, back)["hint"] == []
    missed = attempt(nobody, "turn", ROLL, back, forth, back)
    assert (missed["status"], missed["game"]["legal_actions"]) == ("missed", [])


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({"type": "run", "to": "b7"}, "illegal_action"),
        ({"type": "draw"}, "not_in_lesson"),
        ({"type": "resign"}, "not_in_lesson"),
    ],
)
def test_a_refusal_says_whether_the_rules_or_the_lesson_forbid_it(nobody, action, code):
    problem = nobody.refused("POST", "/v1/lessons/turn/attempt", {"actions": [ROLL, action]})
    assert (problem["code"], problem["index"]) == (code, 1)


def test_lessons_are_worded_in_the_language_asked_for(nobody):
    page = nobody.call("GET", "/v1/lessons", headers={"Accept-Language": "de"})
    assert page["items"][1]["title"] == "Karte drehen"
    assert nobody.refused("POST", "/v1/lessons/fly/attempt", {})["code"] == "not_found"
