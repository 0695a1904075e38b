from datetime import date, timedelta

import pytest

from core.rules.feasts import Feast, feast_on, season_of


@pytest.mark.parametrize(
    "sunday", ["1954-04-18", "1981-04-19", "2008-03-23", "2025-04-20", "2027-03-28", "2038-04-25"]
)
def test_easter_and_mardi_gras_move_with_the_moon(sunday):
    easter = date.fromisoformat(sunday)

    assert feast_on(easter) is Feast.EASTER
    assert feast_on(easter - timedelta(47)) is Feast.MARDI_GRAS


def test_a_year_has_each_of_at_least_twelve_feasts_once():
    feasts = [feast for offset in range(365) if (feast := feast_on(date(2027, 1, 1) + timedelta(offset)))]

    assert sorted(feasts) == sorted(Feast)
    assert len(feasts) >= 12


def test_easter_wins_a_day_that_it_shares():
    assert (feast_on(date(2028, 4, 1)), feast_on(date(2029, 4, 1))) == (Feast.APRIL_FOOLS, Feast.EASTER)


def test_seasons_are_whole_months():
    seasons = [season_of(date(2027, month, 1)) for month in range(1, 13)]

    assert seasons == ["winter"] * 2 + ["spring"] * 3 + ["summer"] * 3 + ["autumn"] * 3 + ["winter"]
