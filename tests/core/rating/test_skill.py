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
        (Variant.WORDLE, (0.45, 0.53, 0.59, 0.63, 0.68, 0.72)),
        (Variant.HANGMAN, (0.41, 0.54, 0.62, 0.69, 0.74, 0.79)),
    ],
)
def test_under_thirty_players_ranks_start_at_fixed_cuts(game, cuts):
    assert [rank_of(game, cut, 40, 0, 29) for cut in cuts] == list(Rank)[1:]
    assert [rank_of(game, cut - 0.001, 40, 28, 29) for cut in cuts] == list(Rank)[:-1]


def test_from_thirty_players_ranks_start_at_shares_of_players_below():
    shares = (25, 50, 70, 85, 95, 99)

    assert [rank_of(Variant.WORDLE, 0.1, 40, below, 100) for below in shares] == list(Rank)[1:]
    assert [rank_of(Variant.WORDLE, 0.9, 40, below - 1, 100) for below in shares] == list(Rank)[:-1]
    assert rank_of(Variant.WORDLE, 0.9, 40, 0, 30) is Rank.PASSIONNE


@pytest.mark.parametrize("ranked", [6, 1000])
def test_expert_and_above_need_forty_entries(ranked):
    assert rank_of(Variant.WORDLE, 0.9, 39, ranked - 1, ranked) is Rank.AVANCE
    assert rank_of(Variant.WORDLE, 0.9, 40, ranked - 1, ranked) is Rank.LEGENDE


@pytest.mark.parametrize("module", [skill, prediction])
def test_the_examples_of_public_functions_hold(module):
    outcome = doctest.testmod(module)

    assert outcome.attempted >= 2
    assert not outcome.failed
