from dataclasses import replace

import numpy as np
import pytest

from core.rating.departures import DEPARTURES
from core.rules.variants import Variant
from tools.simulate.scores import (
    first_predictions,
    mean_ratings,
    rank_correlation,
    rate,
    scores,
    standing_among,
)
from tools.simulate.seasons import ATTENDING, Word, draw_season, strategies

EASY, HARD = (2, 3, 3, 3, 4, 4, 4, 5), (3, 4, 4, 5, 5, 5, 6, 7)
BANK = [Word(5, ghosts, 4.2, ghosts) for ghosts in (EASY, HARD)]


@pytest.fixture(scope="module")
def rated():
    season = draw_season(Variant.WORDLE, BANK, players=100, days=120, seed=0)
    return season, rate(season, DEPARTURES)


def test_rank_correlation_sees_order_only_and_shares_ties():
    assert rank_correlation(np.array([1, 2, 3]), np.array([-1, -10, -1000])) == pytest.approx(-1)
    assert rank_correlation(np.array([1, 2, 3, 4]), np.array([1, 1, 2, 2])) == pytest.approx(0.8**0.5)


def test_the_rating_finds_skill_where_total_points_find_attendance(rated):
    season, ledger = rated

    found = scores(season, ledger, 120)

    assert rank_correlation(season.skill, found["Rating"]) > 0.7
    assert rank_correlation(season.skill, found["Total points"]) < 0.4


@pytest.mark.parametrize(("players", "seeds"), [(200, 2), (6, 15)])
def test_an_average_players_mean_rating_stays_within_15_points_from_5_games_to_120(players, seeds):
    seasons = (draw_season(Variant.WORDLE, BANK, players, 120, seed, spread=0) for seed in range(seeds))

    means = np.mean([mean_ratings(season, (5, 6, 7, 12, 30, 120)) for season in seasons], axis=0)

    assert np.ptp(means) < 15
    assert means == pytest.approx(500, abs=15)


def gain(season, ledger, strategy, days):
    crowd = scores(season, ledger, days)["Rating"]
    gamed, plain = (scores(each, ledger, days)["Rating"] for each in strategies(season, 0)[strategy])
    return (standing_among(crowd, gamed) - standing_among(crowd, plain)).mean()


def test_a_month_of_attendance_gains_under_three_percentile_points():
    season = draw_season(Variant.WORDLE, BANK, players=2000, days=30, seed=0)

    assert abs(gain(season, rate(season, DEPARTURES), ATTENDING, 30)) < 3


@pytest.mark.parametrize("strategy", ["Hard days only", "Easy days only"])
def test_choosing_ones_days_gains_under_three_percentile_points(rated, strategy):
    assert gain(*rated, strategy, 120) < 3


def test_the_handicap_takes_a_good_part_off_the_gain_from_running_a_course_again(rated):
    season, ledger = rated
    without = rate(season, replace(DEPARTURES, repeat_handicap_percent=0))

    strategy = "7 runs a course, not 1"
    assert gain(season, ledger, strategy, 120) < gain(season, without, strategy, 120) - 2


def test_a_range_between_quartiles_holds_half_of_the_times(rated):
    _, ledger = rated

    runs = [(told, time) for variant, told, time in first_predictions(ledger, 0) if variant is Variant.COURSE]

    assert np.mean([told.low <= time <= told.high for told, time in runs]) == pytest.approx(0.5, abs=0.08)
