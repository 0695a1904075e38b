import doctest

import pytest

from core.rating import prediction, skill
from core.rating.ranks import Rank, rank_of
from core.rating.skill import difficulty_weight, percentile
from core.rules.variants import Variant


def test_beating_38_of_49_rivals_on_a_demanding_puzzle_is_an_entry_of_85():
    share, weight = percentile(38, 0, 50), difficulty_weight(1.18, 50)

    assert share == pytest.approx(38 / 49)
    assert (round(share, 2), round(weight, 2), round(share * weight, 2)) == (0.78, 1.09, 0.85)


def test_ghosts_count_as_three_more_rivals():
    assert percentile(3, 1, 6, ghost_share=0.7) == pytest.approx(0.70)
    assert percentile(3, 1, 6, ghost_share=0.1) == pytest.approx(3.8 / 8)


def test_a_lone_player_is_measured_against_the_ghosts_or_else_in_the_middle():
    assert percentile(0, 0, 1, ghost_share=0.9) == pytest.approx(0.9)
    assert percentile(0, 0, 1) == 0.5


@pytest.mark.parametrize(
    ("difficulty", "samples", "weight"),
    [(1.18, 50, 1.09), (1.35, 50, 1.175), (1.35, 5000, 1.175), (1.4, 25, 1.1), (0.8, 50, 0.9), (2, 0, 1)],
)
def test_weight_grows_with_difficulty_and_with_samples_up_to_fifty(difficulty, samples, weight):
    assert difficulty_weight(difficulty, samples) == pytest.approx(weight)


@pytest.mark.parametrize("counts", [(5, 0, 5), (3, 2, 5), (-1, 0, 5), (0, 0, 0)])
def test_impossible_counts_are_refused(counts):
    with pytest.raises(ValueError, match="other players"):
        percentile(*counts)


def test_an_impossible_difficulty_is_refused():
    with pytest.raises(ValueError, match="above 0"):
        difficulty_weight(0, 10)


@pytest.mark.parametrize(
    ("game", "cuts"),
    [
        (Variant.WORDLE, (0.36, 0.47, 0.55, 0.62, 0.67, 0.72)),
        (Variant.HANGMAN, (0.35, 0.46, 0.54, 0.62, 0.69, 0.76)),
    ],
)
def test_under_thirty_players_ranks_start_at_fixed_cuts(game, cuts):
    assert [rank_of(game, cut, 40, 28, 29) for cut in cuts] == list(Rank)[1:]
    assert [rank_of(game, cut - 0.001, 40, 28, 29) for cut in cuts] == list(Rank)[:-1]


def test_from_thirty_players_ranks_start_at_shares_of_players_below():
    above = [99 - below for below in (15, 40, 65, 85, 95, 99)]

    assert [rank_of(Variant.WORDLE, 0.1, 40, each, 100) for each in above] == list(Rank)[1:]
    assert [rank_of(Variant.WORDLE, 0.9, 40, each + 1, 100) for each in above] == list(Rank)[:-1]
    assert rank_of(Variant.WORDLE, 0.9, 40, 29, 30) is Rank.BRONZE


@pytest.mark.parametrize("tied", [1, 3, 100])
def test_at_most_one_player_in_five_has_the_lowest_rank_however_badly_they_all_play(tied):
    for ranked in range(1, 70):
        skills = [place // tied / 1000 for place in range(ranked)]
        above = [sum(other > skill for other in skills) for skill in skills]

        ranks = [
            rank_of(Variant.WORDLE, skill, 40, n, ranked) for skill, n in zip(skills, above, strict=True)
        ]

        assert ranks.count(Rank.BRONZE) <= ranked / 5


@pytest.mark.parametrize("ranked", [6, 1000])
def test_the_three_highest_ranks_need_forty_entries(ranked):
    assert rank_of(Variant.WORDLE, 0.9, 39, 0, ranked) is Rank.PLATINE
    assert rank_of(Variant.WORDLE, 0.9, 40, 0, ranked) is Rank.LEGENDE


@pytest.mark.parametrize("module", [skill, prediction])
def test_the_examples_of_public_functions_hold(module):
    outcome = doctest.testmod(module)

    assert outcome.attempted >= 2
    assert not outcome.failed
