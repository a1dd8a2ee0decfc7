from mucki.base.http.problems import ProblemType
from mucki.features.tournaments.queries import Tournament
from mucki.words import Words

NOT_WAITING = ProblemType(409, "tournament_not_waiting", Words("The tournament is past its start"))
NOT_ACTIVE = ProblemType(409, "tournament_not_active", Words("The tournament has not started"))
IS_OVER = ProblemType(409, "tournament_over", Words("The tournament is over"))
IS_PAUSED = ProblemType(409, "tournament_paused", Words("The tournament is paused"))
IS_FULL = ProblemType(409, "tournament_full", Words("The tournament is full"))
REMOVED = ProblemType(403, "removed", Words("The organiser has removed you"))
HAS_NO_CODE = ProblemType(409, "club_tournament", Words("A club's tournament has no code"))
TOO_FEW = ProblemType(409, "too_few_entrants", Words("The tournament has too few entrants"))
ROUND_NOT_OVER = ProblemType(409, "round_not_over", Words("The round is not over"))
NO_ROUND_LEFT = ProblemType(409, "no_round_left", Words("The tournament has no further round"))


def check_waiting(tournament: Tournament) -> None:
    if tournament.status != "waiting":
        raise NOT_WAITING(Words("The tournament has begun, or is over. Wait for the next one."))


def check_active(tournament: Tournament) -> None:
    check_not_over(tournament)
    if tournament.status == "waiting":
        raise NOT_ACTIVE(Words("Start the tournament first."))


def check_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise IS_OVER(Words("The tournament is over. Only the results of its games can still be corrected."))
