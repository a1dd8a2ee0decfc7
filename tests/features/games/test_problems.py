from typing import get_args

from mucki.features.games.problems import as_problem
from mucki.match.refusal import Cause, Refused


def test_every_refusal_of_a_match_has_its_problem():
    codes = {cause: as_problem(Refused(cause, "Advice.")).kind.code for cause in get_args(Cause)}
    renamed = {cause: code for cause, code in codes.items() if code != cause}
    assert renamed == {
        "seat_not_named": "invalid_request",
        "reseated_too_often": "limit_reached",
        "no_such_proposal": "not_found",
    }
