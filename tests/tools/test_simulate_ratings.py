from dataclasses import replace

import numpy as np
import pytest

from core.rating.departures import DEPARTURES
from core.rules.variants import Variant
from tools.simulate.scores import first_predictions, rank_correlation, rate, scores, standing_among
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


@pytest.mark.parametrize(
    ("strategy", "without"),
    [
        ("Hard days only", {"weighted_places": False}),
        ("7 runs a course, not 1", {"repeat_handicap_percent": 0}),
        (ATTENDING, {"drops_round_up": False}),
    ],
)
def test_each_departure_takes_a_good_part_off_the_gain_that_it_is_there_for(rated, strategy, without):
    season, ledger = rated

    def gain(ledger):
        crowd = scores(season, ledger, 120)["Rating"]
        gamed, plain = (scores(each, ledger, 120)["Rating"] for each in strategies(season, 0)[strategy])
        return (standing_among(crowd, gamed) - standing_among(crowd, plain)).mean()

    assert gain(ledger) < gain(rate(season, replace(DEPARTURES, **without))) - 2


def test_a_range_between_quartiles_holds_half_of_the_times(rated):
    _, ledger = rated

    runs = [(told, time) for kind, told, time in first_predictions(ledger, 0) if kind is Variant.COURSE]

    assert np.mean([told.low <= time <= told.high for told, time in runs]) == pytest.approx(0.5, abs=0.08)
