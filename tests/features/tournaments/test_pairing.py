"""Seeded tournaments of every size up to 40, with withdrawals, late entries and returns, held to the promises."""

import random
from collections import Counter
from itertools import combinations, permutations, product

import pytest

from mucki.features.tournaments import pairing, scoring
from mucki.features.tournaments.lookahead import most_rounds
from mucki.features.tournaments.pairing import Field
from mucki.features.tournaments.scoring import FORFEIT, PLAYED, Pairing, Result, halves_of_all
from mucki.features.tournaments.spreadsheet import as_text


def rounds_of(pair, size, rng, *, leaving, coming=0, most=99, announced=0):
    """Gives each field with its next round. The last of those is empty, unless `most` is reached.

    `coming` is the chance after each round of a return, for each who has left, and in a Swiss of a late entry too.
    """
    field = Field(rng.sample(range(size), size), set(), [], rounds=announced)

    def outcome(each):
        return FORFEIT if {each.first, each.second} & field.withdrawn else PLAYED

    for _ in range(most):
        paired = pair(field)
        yield field, paired
        if not paired:
            return
        results = (rng.choices([(2, 0), (0, 2), (1, 1), (0, 0)], [55, 38, 5, 2])[0] for _ in paired)
        played = [
            each._replace(game_id="game" if outcome(each) == PLAYED else None).decided(Result(outcome(each), result))
            if each.is_open
            else each
            for each, result in zip(paired, results, strict=True)
        ]
        leavers = {entrant for entrant in field.playing if rng.random() < leaving}
        field = field._replace(history=field.history + played, withdrawn=field.withdrawn | leavers)
        if coming:
            returning = {entrant for entrant in sorted(field.withdrawn) if rng.random() < coming}
            late = [len(field.entrants)] if pair is pairing.swiss and rng.random() < coming else []
            field = field._replace(
                entrants=field.entrants + late, withdrawn=field.withdrawn - returning, newcomers={*returning, *late}
            )


def who(paired):
    return [entrant for each in paired for entrant in (each.first, each.second) if entrant is not None]


def meetings(pairings):
    """A bye is a meeting with None."""
    return [frozenset((each.first, each.second)) for each in pairings]


def starts_beyond_half(pairings):
    played = [each for each in pairings if each.second is not None and (each.game_id or each.is_open)]
    balance = Counter(each.first for each in played)
    balance.subtract(each.second for each in played)
    return balance


def all_rounds(players, met):
    """By trying every one."""
    if not players:
        yield []
        return
    first, *rest = players
    for other in (other for other in rest if frozenset((first, other)) not in met):
        yield from ([(first, other), *more] for more in all_rounds([each for each in rest if each != other], met))


def badness(pairs, field):
    halves, balance = halves_of_all(field.history), starts_beyond_half(field.history)
    games = [pair for pair in pairs if None not in pair]
    bye = sum(halves[entrant] for pair in pairs if None in pair for entrant in pair)
    unfair = sum(balance[one] * balance[other] >= 4 for one, other in games)
    return unfair, bye, sum((halves[one] - halves[other]) ** 2 for one, other in games)


@pytest.mark.parametrize("size", range(2, 41))
def test_a_swiss_keeps_its_promises(size):
    for seed in range(12 if size <= 10 else 2):
        rng, leaving = random.Random(f"{size}/{seed}"), 0.06 * (seed % 2)
        for field, paired in rounds_of(pairing.swiss, size, rng, leaving=leaving, most=12 if size <= 10 else 7):
            everything = meetings([*field.history, *paired])
            assert len(set(everything)) == len(everything)
            assert sorted(who(paired)) in ([], sorted(field.playing))
            assert sum(each.second is None for each in paired) == (len(field.playing) % 2 if paired else 0)
            if field.next_round <= len(field.playing) // 2:
                assert paired
                assert max(map(abs, starts_beyond_half([*field.history, *paired]).values())) <= 2
            if 2 <= len(field.playing) <= 10:
                players = field.playing + [None] * (len(field.playing) % 2)
                best = min(
                    (badness(each, field) for each in all_rounds(players, meetings(field.history))), default=None
                )
                assert (badness([each[2:4] for each in paired], field) if paired else None) == best
        assert pairing.swiss(field) == paired


@pytest.mark.parametrize("size", [*range(2, 13), 17, 24, 31])
def test_late_entrants_and_those_who_return_are_paired_at_once_and_get_no_bye(size):
    newcomers = 0
    for seed in range(10 if size < 9 else 3):
        rng, rounds = random.Random(f"{size}/{seed}"), max(3, pairing.usual_swiss_rounds(size))
        for field, paired in rounds_of(
            pairing.swiss, size, rng, leaving=0.1, coming=0.5, most=rounds, announced=rounds
        ):
            everything, newcomers = meetings([*field.history, *paired]), newcomers + len(field.newcomers)
            assert len(set(everything)) == len(everything)
            assert sorted(who(paired)) in ([], sorted(field.playing))
            assert paired or field.next_round > len(field.playing) // 2
            if resting := [each for each in paired if each.second is None and each.first in field.newcomers]:
                assert resting[0].first_halves == 0
                met = meetings(field.history) + [frozenset((each, None)) for each in field.newcomers]
                assert next(all_rounds([None, *field.playing], met), None) is None
    assert newcomers


@pytest.mark.parametrize("size", range(3, 13))
def test_whoever_returns_to_a_round_robin_has_their_old_place(size):
    played = [paired for _, paired in rounds_of(pairing.round_robin, size, random.Random(size), leaving=0.1, coming=1)]
    met = meetings(each for paired in played for each in paired if each.second is not None)
    assert Counter(met) == Counter(map(frozenset, combinations(range(size), 2)))


@pytest.mark.parametrize("size", [*range(2, 17), 20])
def test_a_swiss_plays_every_round_that_it_can_announce(size):
    for rounds in {pairing.usual_swiss_rounds(size), most_rounds(size)}:
        for seed in range(40 if size <= 8 else 4):
            played = rounds_of(pairing.swiss, size, random.Random(seed), leaving=0, most=rounds, announced=rounds)
            assert sum(bool(paired) for _, paired in played) == rounds, seed


def test_after_a_withdrawal_the_search_still_finds_the_longest_series():
    """The leaver's opponent must never get the bye, or another entrant would run out of opponents."""
    first = [each.decided(Result(PLAYED, (2, 0))) for each in pairing.swiss(Field(range(10), rounds=9))]
    history = [first[0], *(each.decided(Result(PLAYED, (1, 1))) for each in first[1:])]
    while paired := pairing.swiss(Field(range(10), {first[0].first}, history, rounds=9)):
        history += [each.decided(Result(PLAYED, (1, 1))) if each.is_open else each for each in paired]
    assert history[-1].round == 9


def test_the_bye_goes_to_nobody_who_has_won_by_forfeit():
    history = [
        Pairing(1, 1, 0, 1, "game").decided(Result(FORFEIT, (2, 0))),
        Pairing(1, 2, 2, 3, "game").decided(Result(PLAYED, (2, 0))),
        Pairing(1, 3, 4, 5, "game").decided(Result(PLAYED, (2, 0))),
    ]
    for entrants in permutations((0, 2, 4)):
        assert pairing.swiss(Field(entrants, (), history))[-1].first != 0


@pytest.mark.parametrize("size", range(2, 41))
def test_a_round_robin_keeps_its_promises(size):
    for leaving in (0, 0.02):
        *_, (field, _) = rounds = list(rounds_of(pairing.round_robin, size, random.Random(size), leaving=leaving))
        assert all(sorted(who(paired)) == list(range(size)) for _, paired in rounds[:-1])
        met = meetings(field.history)
        assert len(set(met)) == len(met)
        assert {frozenset(pair) for pair in combinations(field.playing, 2)} <= set(met)
        assert not any(each.first_halves for each in field.history if each.second is None)
        assert max(map(abs, starts_beyond_half(field.history).values()), default=0) <= (3 if field.withdrawn else 1)


@pytest.mark.slow
def test_a_large_swiss_is_as_close_as_if_all_were_tried_against_all(monkeypatch):
    for field, paired in rounds_of(pairing.swiss, 71, random.Random(1), leaving=0.01, most=7):
        with monkeypatch.context() as patch:
            patch.setattr(pairing, "SMALL_FIELD", 200)
            best = pairing.swiss(field)
        assert badness([each[2:4] for each in paired], field) == badness([each[2:4] for each in best], field)


def test_those_who_are_kept_apart_meet_only_where_nothing_else_is_left():
    for size in (4, 70):
        blocks = {(0, other) for other in range(1, size - 1)}
        assert frozenset((0, size - 1)) in meetings(pairing.swiss(Field(range(size), kept_apart=blocks)))
    assert len(pairing.swiss(Field(range(4), kept_apart={(0, 1), (0, 2), (0, 3)}))) == 2


def test_a_name_stays_text_in_a_spreadsheet():
    names = {"Zoë B.": "Zoë B.", "李": "李", "=1+1": "'=1+1", "@A1": "'@A1", "007": "'007", "TRUE": "'TRUE"}
    names |= {"a;=1+1": "a;'=1+1", 'a, "-2': "a, \"'-2", "Jean-Luc": "Jean-Luc", "": ""}
    assert {name: as_text(name) for name in names} == names


def next_round(size, history, gone):
    return [
        each if each.second is None or gone & {each.first, each.second} else each._replace(game_id="game")
        for each in pairing.round_robin(Field(range(size), gone, history))
    ]


def unplayed(each, opened, gone):
    if each.second is None:
        return each
    wins = [entrant in opened if each.game_id else entrant not in gone for entrant in (each.first, each.second)]
    return each.decided(Result(FORFEIT, tuple(2 * won for won in wins), tuple(wins) if each.game_id else (None, None)))


@pytest.mark.parametrize("size", range(4, 10))
def test_a_round_robins_first_games_stand_if_some_children_open_their_second_and_then_all_leave(size):
    won = Result(PLAYED, (2, 0), present=(True, True))
    first = [each.decided(won) if each.game_id else each for each in next_round(size, [], set())]
    games = [(each.first, each.second, None) for each in next_round(size, first, set()) if each.game_id]
    for openers in product(*games):
        if size == 4 and None not in openers:
            continue  # If these two have met, nothing shows that they left too. The other two then left early.
        history, gone, opened = [*first], set(), set(openers)
        while paired := next_round(size, history, gone):
            history += (latest := [unplayed(each, opened, gone) for each in paired])
            if scoring.is_unattended(latest):
                break
            gone, opened = gone | scoring.absentees(latest), set()
        counted = scoring.counted("round_robin", history, gone)
        assert all(each.counts for each in counted if each.outcome == PLAYED), openers
