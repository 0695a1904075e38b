from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from statistics import fmean

import pytest

from core.errors import OperatorError
from core.lexicon.lexicon import Lexicon
from core.rules.difficulty import Tier, tier_of
from core.rules.feasts import Feast, feast_on, season_of
from core.rules.rotation import FEAST_MIN_CHOICE, Calendar, Candidate, Drawn, next_words

DEFAULT_LENGTHS = (5, 6, 7, 5, 6, 7, 8)
FIVES = (5,) * 7
MONDAY = date(2027, 1, 4)
CHRISTMAS = date(2027, 12, 25)
WORDS = ["".join(letters) for letters in product("ABC", repeat=5)]


def run(calendar, days, start=MONDAY, history=()):
    history = list(history)
    for offset in range(days):
        history.append(calendar.draw(start + timedelta(offset), history))
    return history


def of_five_letters(pool, seed=b"seed"):
    return Calendar(seed, FIVES, lambda length: pool)


def plain(count, score=30):
    return [Candidate(word, score) for word in WORDS[:count]]


def words(history):
    return [drawn.word for drawn in history]


def weekly_means(history):
    mondays = (start for start, drawn in enumerate(history[:-6]) if drawn.day.weekday() == 0)
    return [fmean(drawn.score for drawn in history[start : start + 7]) for start in mondays]


@pytest.fixture(scope="module")
def pools():
    return {length: Lexicon().candidates(length) for length in range(5, 9)}


@pytest.fixture(scope="module")
def shipped(pools):
    return {candidate.word: candidate for pool in pools.values() for candidate in pool}


@pytest.fixture(scope="module")
def ten_years(pools):
    return run(Calendar(b"seed", DEFAULT_LENGTHS, pools.get), 3653)


def test_each_weekday_has_its_length(ten_years):
    assert all(len(drawn.word) == DEFAULT_LENGTHS[drawn.day.weekday()] for drawn in ten_years)


def test_every_week_of_ten_years_is_balanced(ten_years):
    means = weekly_means(ten_years)

    assert 28 <= min(means) < max(means) <= 34


@pytest.mark.parametrize("weekday", range(1, 7))
def test_a_calendar_may_start_on_any_weekday(pools, weekday):
    history = run(Calendar(bytes([weekday]), DEFAULT_LENGTHS, pools.get), 60, MONDAY + timedelta(weekday))

    assert all(28 <= mean <= 34 for mean in weekly_means(history))


def test_the_days_before_the_first_do_not_make_it_extreme(pools):
    sunday = MONDAY + timedelta(6)
    firsts = [Calendar(bytes([seed]), DEFAULT_LENGTHS, pools.get).draw(sunday, []) for seed in range(8)]

    assert min(drawn.score for drawn in firsts) < 50


def test_other_lengths_are_balanced_around_their_own_mean(pools):
    usual = round(fmean(candidate.score for candidate in pools[8]))

    means = weekly_means(run(Calendar(b"seed", (8,) * 7, pools.get), 210))

    assert all(abs(mean - usual) <= 3 for mean in means)


def test_the_ten_year_mix_of_tiers(ten_years):
    tiers = Counter(tier_of(drawn.score) for drawn in ten_years)
    percent = {tier: 100 * tiers[tier] / len(ten_years) for tier in Tier}

    assert 55 <= percent[Tier.FACILE] <= 68
    assert 29 <= percent[Tier.COSTAUD] <= 42
    assert 1 <= percent[Tier.DIFFICILE] <= 4
    assert percent[Tier.EXPERT] < 1


@pytest.mark.parametrize("seed", [b"one", b"two", b"three"])
def test_a_few_default_days_a_year_are_expert(pools, seed):
    four_years = run(Calendar(seed, DEFAULT_LENGTHS, pools.get), 1461)

    assert 1 <= sum(tier_of(drawn.score) is Tier.EXPERT for drawn in four_years) / 4 <= 6


def test_no_word_returns_until_its_pool_is_spent_and_then_the_oldest_does(ten_years, pools):
    assert sum(len(drawn.word) == 5 for drawn in ten_years) > len(pools[5])
    for length, pool in pools.items():
        drawn = [word for word in words(ten_years) if len(word) == length]
        first_round, second_round = drawn[: len(pool)], drawn[len(pool) :]

        assert len(set(first_round)) == len(first_round)
        assert second_round == first_round[: len(second_round)]


def test_three_words_still_give_a_fourth_day():
    drawn = words(run(of_five_letters(plain(3)), 9))

    assert sorted(drawn[:3]) == WORDS[:3]
    assert drawn == drawn[:3] * 3


def test_a_word_added_to_a_spent_pool_comes_next():
    history = run(of_five_letters(plain(3)), 5)

    assert of_five_letters(plain(4)).draw(MONDAY + timedelta(5), history).word == WORDS[3]


def test_an_empty_pool_is_the_operators_to_fix():
    with pytest.raises(OperatorError, match="5 letters"):
        of_five_letters([]).draw(MONDAY, [])


def test_the_seed_alone_decides_the_order():
    first = run(of_five_letters(plain(50)), 20)

    assert run(of_five_letters(plain(50)[::-1]), 20) == first
    assert run(of_five_letters(plain(50), b"other"), 20) != first


def test_removing_a_word_leaves_the_others_in_order():
    before = words(run(of_five_letters(plain(50)), 20))
    edited = [candidate for candidate in plain(50) if candidate.word != before[3]]

    assert words(run(of_five_letters(edited), 19)) == before[:3] + before[4:]


def test_a_restart_with_other_lengths_goes_on_from_the_stored_days(pools):
    stored = run(Calendar(b"seed", FIVES, pools.get), 10)

    history = run(Calendar(b"seed", DEFAULT_LENGTHS, pools.get), 25, MONDAY + timedelta(10), stored)

    assert len(set(words(history))) == 35
    assert all(28 <= mean <= 34 for mean in weekly_means(history[14:]))


def test_suitable_words_come_sooner():
    pool = [Candidate(word, 30, 0.9 if index % 2 else 0.5) for index, word in enumerate(WORDS)]

    assert sum(WORDS.index(word) % 2 for word in words(run(of_five_letters(pool), 50))) > 35


def test_an_expert_word_within_seven_days_of_an_expert_day_becomes_difficile():
    history = run(of_five_letters(plain(30, score=80)), 15)

    assert [drawn.score for drawn in history] == [80, *[74] * 6, 80, *[74] * 6, 80]


def test_every_feast_of_the_first_years_has_a_word_of_its_theme(ten_years, shipped):
    assert all(drawn.feast is feast_on(drawn.day) for drawn in ten_years[: 3 * 365])
    assert all(drawn.feast in shipped[drawn.word].feasts for drawn in ten_years if drawn.feast)
    assert all(drawn.feast is None for drawn in ten_years if not feast_on(drawn.day))


def with_theme(count):
    themed = [replace(candidate, feasts=frozenset({Feast.CHRISTMAS})) for candidate in plain(count)]
    return themed + plain(len(WORDS))[count:]


def test_a_theme_too_narrow_to_keep_the_secret_is_not_used():
    assert of_five_letters(with_theme(FEAST_MIN_CHOICE)).draw(CHRISTMAS, []).feast is Feast.CHRISTMAS
    assert of_five_letters(with_theme(FEAST_MIN_CHOICE - 1)).draw(CHRISTMAS, []).feast is None


def test_ordinary_days_leave_a_feast_enough_words():
    history = run(of_five_letters(with_theme(12)), 220, CHRISTMAS - timedelta(219))

    assert history[-1].feast is Feast.CHRISTMAS


def test_balance_comes_before_a_feast():
    pool = [replace(candidate, score=100) if candidate.feasts else candidate for candidate in with_theme(12)]

    assert of_five_letters(pool).draw(CHRISTMAS, []).score == 30


def test_seasonal_words_fall_in_their_season_without_bunching(ten_years, shipped):
    seasonal = [drawn for drawn in ten_years if shipped[drawn.word].season]
    by_month = Counter((drawn.day.year, drawn.day.month) for drawn in seasonal if drawn.day.year < 2032)

    assert fmean(shipped[drawn.word].season is season_of(drawn.day) for drawn in seasonal) > 0.75
    assert by_month.total() > 100
    assert max(by_month.values()) < 12


def test_days_left_counts_to_the_last_unused_word():
    pools = {5: plain(10), 6: [Candidate("MAISON", 23), Candidate("JARDIN", 30)]}
    calendar = Calendar(b"seed", (5, 5, 5, 5, 5, 5, 6), pools.get)

    assert calendar.days_left([]) == {5: 11, 6: 14}
    assert calendar.days_left(run(calendar, 8)) == {5: 3, 6: 6}
    assert calendar.days_left(run(calendar, 14)) == {5: 0, 6: 0}


def test_a_logged_day_shows_no_word():
    assert "PLAGE" not in repr([Drawn(MONDAY, "PLAGE", 20), Candidate("PLAGE", 20)])


def test_a_rotation_gives_every_word_then_the_oldest():
    used = []
    for _ in range(5):
        used += next_words(b"seed", "course", WORDS[:10], used, 4)

    assert sorted(used[:10]) == WORDS[:10]
    assert used[10:] == used[:10]


def test_each_seed_and_purpose_has_its_own_rotation():
    orders = {tuple(next_words(seed, purpose, WORDS, [], 5)) for seed in (b"1", b"2") for purpose in "ab"}

    assert len(orders) == 4


def test_a_rotation_avoids_words_while_it_has_others():
    assert next_words(b"seed", "course", ["AMI", "BAL"], ["BAL"], 2, avoid={"AMI"}) == ["BAL", "BAL"]
    assert next_words(b"seed", "course", ["AMI"], [], 1, avoid={"AMI"}) == ["AMI"]


def test_an_empty_rotation_is_the_operators_to_fix():
    with pytest.raises(OperatorError, match="no word"):
        next_words(b"seed", "course", [], [], 1)
