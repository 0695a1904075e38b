from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from core.rating.progression import Margin, Trend, progression_of

FIRST = date(2027, 1, 4)


def games(margins, a_day=1):
    return [Margin(FIRST + timedelta(n // a_day), margin) for n, margin in enumerate(margins)]


@pytest.mark.parametrize("margin", [-2.3, 0, 1.1])
def test_a_steady_players_curve_is_flat_however_well_they_play(margin):
    progression = progression_of(games([margin] * 30))

    assert [point.guesses for point in progression.curve] == pytest.approx([0] * 24)
    assert (progression.since, progression.trend) == (FIRST, Trend.STEADY)


@pytest.mark.parametrize("count", [10, 30, 120])
def test_luck_is_seldom_called_a_trend(count):
    rng = Random(0)

    trends = Counter(progression_of(games(rng.gauss(-1, 1) for _ in range(count))).trend for _ in range(100))

    assert trends[Trend.STEADY] >= 96


@pytest.mark.parametrize(("change", "trend"), [(1, Trend.RISING), (-1, Trend.FALLING)])
def test_a_change_of_one_guess_shows(change, trend):
    rng = Random(0)

    progression = progression_of(games(rng.gauss(change * (n >= 40), 1) for n in range(80)))

    assert progression.trend is trend
    assert progression.curve[0].guesses * change < 0 < progression.curve[-1].guesses * change


def test_a_curve_has_one_point_a_day_and_needs_two():
    assert progression_of([]) is None
    assert progression_of(games([0] * 8, a_day=2)) is None
    assert [(point.day - FIRST).days for point in progression_of(games([0] * 12, a_day=2)).curve] == [3, 4, 5]
