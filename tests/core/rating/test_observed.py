from datetime import date

import pytest

from core.rating.observed import Label, Observed, observe
from core.rating.puzzle import RatedPuzzle
from core.rules.variants import Variant

WORD = RatedPuzzle(1, Variant.WORDLE, 1, date(2027, 1, 4), 5, ghosts=(3, 4, 5, 6, 7), typical=4)
COURSE = RatedPuzzle(2, Variant.COURSE, 1, date(2027, 1, 4), 5)


def test_ghosts_count_as_five_samples_in_a_daily_mean():
    observed = observe(WORD, [0.5, 0.5, 2])

    assert observed.samples == 8
    assert observed.difficulty == pytest.approx((3 + 5 * 1.25) / 8)


def test_indices_above_five_are_left_out():
    assert observe(WORD, [5, 5.01]) == observe(WORD, [5])


def test_a_course_is_of_middling_difficulty_until_five_indices_give_a_median():
    assert observe(COURSE, [1.2, 1.3, 1.4, 4]) == Observed(1, 4)
    assert observe(COURSE, [1.1, 1.2, 1.3, 1.4, 4]) == Observed(1.3, 5)


def test_quartiles_are_the_ghosts_until_twenty_players():
    few, enough = observe(WORD, [0.5, 2] * 9 + [1]), observe(WORD, [0.5, 2] * 10)

    assert (few.p25, few.p75) == (1, 1.5)
    assert (enough.p25, enough.p75) == (0.5, 2)


def test_each_label_starts_at_its_cut():
    cuts = (0.75, 0.90, 1.10, 1.25, 1.45)

    assert [Observed(cut, 50).label for cut in cuts] == list(Label)[1:]
    assert [Observed(cut - 0.001, 50).label for cut in cuts] == list(Label)[:-1]
