"""Tie-breaks, worked out by hand from FIDE's rules."""

from mucki.features.tournaments.ranking import standings
from mucki.features.tournaments.scoring import BYE, FORFEIT, PLAYED, Pairing, Result, counted

# "+-" is a win by forfeit against an absentee, and "+w" against an entrant who had withdrawn before.
RESULTS = {
    "10": Result(PLAYED, (2, 0), (True, True)),
    "==": Result(PLAYED, (1, 1), (True, True)),
    "+-": Result(FORFEIT, (2, 0), (True, False)),
    "+w": Result(FORFEIT, (2, 0)),
}


def table(system, *rounds, withdrawn=""):
    """A round is written as "AB10 CD== E", where E has the bye. Gives each entrant's rank, points and tie-break."""
    pairings = [
        Pairing(number, board, each[0], each[1], None if "w" in each else "game").decided(RESULTS[each[2:]])
        if each[1:]
        else Pairing(number, board, each, None).decided(Result(BYE, (2 * (system == "swiss"), 0)))
        for number, written in enumerate(rounds, 1)
        for board, each in enumerate(written.split())
    ]
    entrants = sorted(filter(str.isupper, set("".join(rounds))))
    places = standings(system, entrants, counted(system, pairings, withdrawn), withdrawn)
    return {entrant: (rank, halves / 2, quarters / 4) for entrant, rank, halves, quarters in places}


def test_a_bye_counts_as_a_game_against_an_equal_but_for_half_the_rounds_at_most():
    places = table("swiss", "AB10 CD10 E", "EA10 BC10 D", "CE10 AD10 B")
    # E: 1.5 for the bye, and 2 each for A and C. Without the bye's share, E would be fourth.
    assert places == {"E": (1, 2, 5.5), "B": (1, 2, 5.5), "A": (3, 2, 5), "C": (3, 2, 5), "D": (5, 1, 5)}


def test_a_bye_alone_is_not_better_than_a_win():
    assert table("swiss", "AB10 C") == {"A": (1, 1, 0), "C": (1, 1, 0), "B": (3, 0, 1)}


def test_a_leavers_missed_rounds_are_draws_for_their_opponents_and_a_forfeit_is_capped_by_the_opponent():
    places = table("swiss", "AB10 CD10", "AC10 DB+-", "AD10 C", withdrawn="B")
    # For opponents, B has 0.5. D's forfeit counts for that, and not for D's own 1.
    assert places == {"A": (1, 3, 3.5), "C": (2, 2, 5.5), "D": (3, 1, 5.5), "B": (4, 0, 3)}


def test_in_a_round_robin_a_forfeit_counts_like_a_game_if_the_leaver_has_played_half():
    places = table("round_robin", "DA10 BC==", "BD10 AC10", "CD+w AB10", withdrawn="D")
    assert places == {"A": (1, 2, 3), "B": (2, 1.5, 1.75), "C": (2, 1.5, 1.75), "D": (4, 1, 2)}


def test_and_none_of_their_results_count_if_they_have_played_less():
    places = table("round_robin", "DA10 BC10", "BD+w AC10", "CD+w AB10", withdrawn="D")
    assert places == {"A": (1, 2, 1), "B": (2, 1, 0), "C": (3, 0, 0), "D": (4, 0, 0)}
