import math

import numpy as np
import pytest

from core.rating.portfolio import build, rating


def portfolio(percentiles, weights=1, months=0):
    size = len(percentiles)
    return build(np.array([percentiles]), np.full(size, weights, float), np.full(size, months, float))


def test_every_entry_counts_and_five_average_ones_are_added():
    assert portfolio([0.9, 0.8, 0.1, 0.7, 0.6, 0.5]).score == pytest.approx([(3.6 + 2.5) / (6 + 5)])


@pytest.mark.parametrize("games", [1, 5, 6, 7, 12, 100, 120, 400])
@pytest.mark.parametrize("luck", [[0.5], [0.1, 0.9], [0.1, 0.7, 0.7], [0.05, 0.3, 0.5, 0.7, 0.95]])
def test_players_who_beat_half_of_the_others_average_500_after_any_number_of_games(games, luck):
    percentiles = np.random.default_rng(0).choice(luck, (2000, games))

    scores = build(percentiles, np.ones(games), np.zeros(games)).score

    assert scores.mean() == pytest.approx(0.5, abs=0.005)


def test_only_the_last_120_puzzles_played_count():
    built = portfolio([1.0] * 30 + [0.2, math.nan] * 120)

    assert built.total == pytest.approx([24])


def test_entries_fade_after_three_months_and_expire_at_24():
    built = portfolio([0.8] * 4, months=[24, 18, 3, 0])

    assert built.values[0] == pytest.approx([math.nan, 0.8 * math.exp(-0.5), 0.8, 0.8], nan_ok=True)
    assert built.masses[0] == pytest.approx([0, math.exp(-0.5), 1, 1])


def test_hard_puzzles_count_for_more_but_give_no_free_points():
    assert portfolio([0.5] * 5, weights=1.2).score == pytest.approx([0.5])
    assert portfolio([0.9, 0.1], weights=[1.2, 1]).score > 0.5 > portfolio([0.9, 0.1], weights=[1, 1.2]).score


def test_playing_seldom_costs_nothing_and_stopping_does():
    seldom, stopped = (portfolio([0.5] * 3, months=ages) for ages in ([12, 6, 0], [20, 19, 18]))

    assert seldom.score == pytest.approx([0.5])
    assert stopped.score == pytest.approx((stopped.total + 2.5) / 8)
    assert stopped.score < 0.43


def test_a_cold_92nd_percentile_is_worth_more_than_a_60th_trained_up_to_95th():
    cold, untrained, trained = (portfolio([share], 1.175).total[0] for share in (0.92, 0.60, 0.95))

    assert round(rating(cold, cold)) == 1081
    assert round(rating(untrained, trained)) == 808
