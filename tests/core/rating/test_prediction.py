import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rating.improvement import Repeat, expected_ratio, global_ratios
from core.rating.prediction import Prediction, damped_trend, first_attempt, next_attempt, within


@pytest.mark.parametrize(
    ("given_numbers", "expected"),
    [
        ((3300, 1.15), Prediction(3795, 3226, 4364)),
        ((2000, 1.1, 0.95, 1.30), Prediction(2200, 1900, 2600)),
        ((1000, 1, 0.01, 9), Prediction(1000, 300, 3000)),
        ((1000, 1.2, 0.9, 1.1), Prediction(1200, 900, 1200)),
        ((2.5, 1), Prediction(3, 2, 3)),
    ],
)
def test_first_attempt(given_numbers, expected):
    assert first_attempt(*given_numbers) == expected


@pytest.mark.parametrize(
    ("times", "holt", "value"),
    [
        ([2000], 2000, 1800),
        ([300, 240], 205.68, 214),
        ([2200, 1900, 1700], 1548.376, 1537),
        ([300, 240, 210, 200, 190, 185], 167.4214, 167),
        ([600, 100], -186, 70),
    ],
)
def test_next_attempt_moves_from_the_ratio_to_the_trend(times, holt, value):
    assert damped_trend(times)[0] == pytest.approx(holt, abs=1e-4)
    assert next_attempt(times, 0.9).value == value


def test_the_range_is_a_quarter_either_way_for_a_steady_player():
    assert next_attempt([2000], 1) == Prediction(2000, 1500, 2500)


def test_the_range_widens_with_past_errors_but_never_starts_below_the_floor():
    assert next_attempt([600, 100], 0.9) == Prediction(70, 70, 220)


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.integers(50, 3000), min_size=1, max_size=12), st.floats(0.1, 5))
def test_a_prediction_lies_in_its_range_above_the_floor(times, ratio):
    prediction = next_attempt(times, ratio)

    assert 0.7 * min(times) - 0.5 <= prediction.low <= prediction.value <= prediction.high


def test_a_mean_of_2_9_is_not_told_with_a_range_that_starts_at_3():
    told = first_attempt(2.9, 1, 0.95, 1.3)

    assert (told.exact, told.low, told.high) == (3, 3, 4)


def test_a_mean_inside_its_range_keeps_its_decimal():
    assert within(first_attempt(3.6, 1, 0.8, 1.2), 1, 7).exact == 3.6


@settings(derandomize=True, max_examples=300)
@given(st.floats(1, 9), st.floats(0.5, 2), st.floats(0.4, 1.3), st.floats(0, 0.8))
def test_the_exact_value_is_always_in_the_range(baseline, difficulty, p25, spread):
    free = first_attempt(baseline, difficulty, p25, p25 + spread)

    for told in (free, within(free, 1, 7), within(free, 3, 9)):
        assert told.low <= told.exact <= told.high
        assert abs(told.value - told.exact) <= 0.5 + 1e-9


def test_a_daily_prediction_stays_within_what_the_game_can_give():
    held = within(first_attempt(6.5, 1.2, 0.9, 1.5), 1, 7)

    assert (held, held.exact) == (Prediction(7, 6, 7), 7)


@pytest.mark.parametrize(
    "call", [lambda: next_attempt([], 0.9), lambda: next_attempt([0], 0.9), lambda: first_attempt(-1, 1)]
)
def test_impossible_input_is_refused(call):
    with pytest.raises(ValueError, match="above 0"):
        call()


EVERYONE = global_ratios([Repeat(1, 40, 1.1)] * 5 + [Repeat(1, 1, 1.0)] * 6 + [Repeat(1, 5, 0.5)] * 4)


def test_a_personal_ratio_is_corrected_for_the_gap():
    assert expected_ratio(1, 30, [Repeat(1, 1, 0.95)] * 3, EVERYONE) == pytest.approx(1.045)


def test_a_personal_ratio_stands_alone_when_the_gap_has_too_few_samples():
    assert expected_ratio(1, 5, [Repeat(1, 1, 0.95)] * 3, EVERYONE) == 0.95


def test_under_three_plausible_repeats_at_this_step_everyones_ratio_is_used():
    own = [Repeat(1, 1, 0.95)] * 2 + [Repeat(1, 1, 5.1), Repeat(1, 1, 0.09), Repeat(2, 1, 0.95)]

    assert expected_ratio(1, 30, own, EVERYONE) == 1.1


@pytest.mark.parametrize(("gap", "ratio"), [(1, 1), (2, 1), (3, 0.9), (29, 0.9), (30, 1.1)])
def test_under_five_samples_for_the_gap_the_default_is_used(gap, ratio):
    assert expected_ratio(1, gap, [], EVERYONE) == ratio


def test_gaps_fall_in_four_bands():
    everyone = global_ratios([Repeat(1, gap, 1 + gap / 100) for gap in (1, 3, 10, 30)] * 5)

    ratios = [expected_ratio(1, gap, [], everyone) for gap in (2, 3, 9, 10, 29, 30, 400)]

    assert ratios == pytest.approx([1.01, 1.03, 1.03, 1.1, 1.1, 1.3, 1.3])


@pytest.mark.parametrize("ratio", [0.1, 5])
def test_ratios_from_a_tenth_to_five_are_kept(ratio):
    assert expected_ratio(1, 1, [Repeat(1, 1, ratio)] * 3, {}) == ratio


def test_repeats_after_the_fourth_run_share_one_ratio():
    everyone = global_ratios([Repeat(runs, 12, 0.8) for runs in range(4, 9)] + [Repeat(4, 12, 9)] * 9)

    assert [expected_ratio(runs, 10, [], everyone) for runs in (3, 4, 20)] == [0.9, 0.8, 0.8]
