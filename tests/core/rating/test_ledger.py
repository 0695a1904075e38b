import math
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest

from core.rating import sheet as sheets
from core.rating.averages import DAYS_PER_MONTH
from core.rating.baseline import baselines
from core.rating.discipline import Discipline
from core.rating.ledger import Ledger
from core.rating.puzzle import RatedPuzzle
from core.rating.ranks import Rank
from core.rating.sheet import Sheet
from core.rules.variants import Variant

MONDAY = date(2027, 1, 4)
GHOSTS = (2, 3, 3, 4, 4, 4, 4, 5, 5, 6)


def day(number):
    return MONDAY + timedelta(days=number)


def word(number, size=5, typical=4):
    return RatedPuzzle(number, Variant.WORDLE, number, day(number), size, GHOSTS, typical)


def course(week):
    return RatedPuzzle(-week, Variant.COURSE, week, day(7 * week), 5)


def sheet(puzzle, first, best=None):
    players = sorted(first)
    columns = (players, [first[p] for p in players], [(best or first)[p] for p in players])
    return Sheet(puzzle, *(np.array(column, dtype=np.int32) for column in columns))


def ledger_of(*played):
    ledger = Ledger(Discipline.WORDLE)
    for each in played:
        ledger.rate(each)
    return ledger


def daily_ledger(results):
    """`results` gives each player's results from day 0 on."""
    days = range(max(map(len, results.values())))
    return ledger_of(
        *(sheet(word(n), {p: own[n] for p, own in results.items() if n < len(own)}) for n in days)
    )


def baseline(puzzle, past):
    return baselines(puzzle, np.array([1], dtype=np.int32), past, newcomer=99)[0]


def test_thirty_wins_in_three_rank_above_one_lucky_guess():
    lucky, steady = daily_ledger({1: [1], 2: [3] * 30}).standings(day(30))

    assert steady.rating > lucky.rating
    assert (lucky.listed, steady.listed, steady.provisional) == (False, True, False)


def test_twenty_wins_in_three_rank_above_a_hundred_in_five():
    good, constant = daily_ledger({1: [3] * 20, 2: [5] * 100}).standings(day(100))

    assert good.rating > constant.rating
    assert good.skill > constant.skill


def test_listing_skill_and_a_firm_rating_each_wait_for_their_number_of_games():
    standings = daily_ledger({games: [4] * games for games in (4, 5, 9, 10, 19, 20)}).standings(day(20))

    assert [each.games for each in standings if not each.listed] == [4]
    assert [each.games for each in standings if each.skill and each.rank] == [10, 19, 20]
    assert [each.games for each in standings if not each.provisional] == [20]
    assert standings[0].last_played == day(3)


def test_a_rating_follows_from_its_explanation():
    ledger = ledger_of(sheet(word(0), {1: 3, 2: 3, 3: 5, 4: 2}))

    explanation = ledger.explain(1, day(0))

    (entry,) = explanation.first.entries
    assert entry.percentile == pytest.approx((1 + 1 / 2 + 3 * 0.8) / (3 + 3))
    assert entry.observed.difficulty == pytest.approx((13 / 4 + 5) / 9)
    assert entry.value == pytest.approx(entry.percentile * (1 + 0.5 * 9 / 50 * (8.25 / 9 - 1)))
    assert explanation.rating == pytest.approx(1000 * (entry.value + 2.5) / (explanation.first.mass + 5))
    assert explanation.rating == pytest.approx(ledger.standings(day(0))[0].rating)


def test_a_faster_repeat_moves_the_best_portfolio_only():
    first = {1: 400, 2: 300}
    once = ledger_of(sheet(course(0), first)).explain(1, day(6))
    trained = ledger_of(sheet(course(0), first, best={1: 200, 2: 300})).explain(1, day(6))

    assert trained.first == once.first
    assert (once.best.entries[0].percentile, trained.best.entries[0].percentile) == (1.5 / 4, 2.5 / 4)
    assert trained.rating - once.rating == pytest.approx(1000 * 0.25 * (1 / 4) / 6)


@pytest.mark.parametrize(
    ("times", "best"), [([400], 400), ([400, 360], 400), ([400, 290], 334), ([400, 900, 200, 190], 260)]
)
def test_a_run_counts_fifteen_percent_slower_for_each_run_before_it(times, best):
    attempts = range(len(times), 0, -1)
    columns = (np.array(column, dtype=np.int32) for column in ([1] * len(times), attempts, times[::-1]))

    runs = Sheet.of_runs(course(0), *columns)

    assert (runs.first.tolist(), runs.best.tolist()) == ([400], [best])


@pytest.mark.parametrize(("days_later", "recent_form"), [(685, False), (695, True)])
def test_in_a_skill_an_entry_weighs_half_after_22_months_and_a_half(days_later, recent_form):
    old = [sheet(replace(word(n), day=day(0)), {1: 6}) for n in range(8)]
    new = [sheet(word(days_later - n), {1: 2}) for n in (3, 2, 1, 0)]

    assert (ledger_of(*old, *new).standings(day(days_later))[0].skill > 0.5) is recent_form


def test_the_anonymous_are_rivals_but_have_no_standing_and_take_no_place_in_the_ranks():
    ledger = daily_ledger({1: [4] * 10} | {player: [2] * 10 for player in range(2, 32)})

    among_all = ledger.standings(day(10))[0]
    (alone,) = ledger.standings(day(10), anonymous=range(2, 32))

    assert alone.rating == among_all.rating < 300
    assert among_all.rank is Rank.BRONZE
    assert alone.rank is Rank.ARGENT  # nobody is above
    assert ledger.standings(day(10))[1].rank is Rank.PLATINE  # nobody is above, of 31
    assert ledger.standings(day(10), anonymous=range(3, 32))[1].rank is Rank.OR  # fixed cuts


def test_numbers_do_not_depend_on_how_players_are_grouped(monkeypatch):
    results = {p: np.random.default_rng(p).integers(1, 8, 5 + p).tolist() for p in range(1, 12)}
    together = daily_ledger(results).standings(day(20))
    monkeypatch.setattr(sheets, "PLAYERS_PER_TABLE", 3)

    assert daily_ledger(results).standings(day(20)) == together


def test_a_daily_baseline_is_the_mean_at_that_size_from_five_results():
    past = [sheet(word(n), {1: result}) for n, result in enumerate([3, 3, 3, 4, 7])]
    other_size = sheet(word(5, size=8), {1: 1})

    assert baseline(word(6), [*past, other_size]) == pytest.approx(4)
    assert baseline(word(6), past[:4]) == 99


def test_a_puzzle_is_no_part_of_its_own_baseline():
    assert baseline(word(4), [sheet(word(n), {1: 3}) for n in range(9)]) == 99


def test_a_new_size_is_scaled_from_the_others():
    past = [sheet(word(n, size=5, typical=4), {1: 5}) for n in range(5)]

    assert baseline(word(6, size=8, typical=3), past) == pytest.approx(3 * 5 / 4)


def test_old_results_count_less_in_a_baseline():
    past = [sheet(word(0), {1: 7})] + [sheet(word(500 + n), {1: 3}) for n in range(4)]
    old = math.exp(-(504 / DAYS_PER_MONTH - 3) / 13.5)

    assert baseline(word(504), past) == pytest.approx((7 * old + 12) / (old + 4))


def test_a_course_baseline_is_a_median_from_three_first_runs():
    past = [sheet(course(week), {1: time}, best={1: 100}) for week, time in enumerate([300, 900, 320])]

    assert baseline(course(3), [*past, sheet(word(1), {1: 3})]) == 320
    assert baseline(course(3), past[:2]) == 99


def test_a_newcomer_to_courses_is_measured_against_the_median_of_all_first_runs():
    ledger = ledger_of(sheet(course(0), dict.fromkeys(range(1, 7), 200)))

    verdict = ledger.rate(sheet(course(1), dict.fromkeys(range(1, 6), 300)))

    assert (verdict.newcomer, verdict.observed.difficulty) == (200, 1.5)


def test_an_abandoned_run_is_ranked_but_sets_no_baseline_or_difficulty():
    ledger = ledger_of(replace(sheet(course(0), {1: 1500}), abandoned=(1,)))
    times = dict.fromkeys(range(1, 6), 240) | dict.fromkeys(range(6, 12), 1500)

    verdict = ledger.rate(replace(sheet(course(1), times), abandoned=tuple(range(6, 12))))

    assert (verdict.newcomer, verdict.observed.difficulty, verdict.observed.samples) == (240, 1, 5)
    assert ledger.explain(6, day(13)).first.entries[0].percentile == (5 / 2 + 1.5) / 13
