from dataclasses import replace
from statistics import fmean

import pytest

from core.rules.first_letter import FirstLetterGrid
from core.rules.wordle import Grid, hard_mode_breach
from core.solver.coach.position import Pool, luck_of

RHYMES = ("BOULE", "FOULE", "HOULE", "MOULE")


@pytest.fixture
def pool():
    return Pool([*RHYMES, "PIANO"], ["BFHZZ", "ROULE"])


def test_a_guess_that_leaves_one_word_in_every_case_has_no_luck(pool):
    for answer in RHYMES:
        grid = Grid(answer, ("ROULE", "BFHZZ"))

        assert pool.positions(grid)[1].luck(grid.rows[1]) == pytest.approx(0)


def test_finding_the_word_among_several_is_lucky_and_missing_it_unlucky(pool):
    def luck(answer):
        grid = Grid(answer, ("ROULE", "BOULE"))
        return pool.positions(grid)[1].luck(grid.rows[1])

    assert luck("BOULE") == pytest.approx(-3 * luck("MOULE"))
    assert luck("BOULE") > 1


@pytest.mark.parametrize("empty", [Grid(""), FirstLetterGrid("")], ids=["plain", "first letter"])
def test_over_all_the_answers_a_way_of_playing_has_no_luck_at_all(pools, empty):
    pool = Pool(pools.of_length(6).answers[::12], pools.of_length(6).table.words[::4])

    def game(answer):
        grid = replace(empty, answer=answer)
        while not grid.over:
            # The last word that fits, which is seldom an answer.
            guess = pool.table.words[pool.positions(grid)[-1].fitting[-1]]
            grid = replace(grid, guesses=(*grid.guesses, guess))
        return grid

    lucks = [luck_of(pool, game(answer)) for answer in pool.answers]

    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 0.5


def test_playing_the_word_at_once_is_worth_what_that_opener_is_worth_on_any_day(pools):
    pool = pools.of_length(5)
    start = pool.positions(Grid("PLAGE"))[0]

    assert 1 + luck_of(pool, Grid("PLAGE", ("PLAGE",))) == pytest.approx(start.price("PLAGE"))
    assert start.price("PLAGE") > start.best[1] > 3.3


def test_after_the_sixth_guess_a_miss_costs_one_more_however_many_words_are_left(pool):
    position = pool.positions(Grid("MOULE", ("ROULE", "AAAAA", "CCCCC", "DDDDD", "GGGGG")))[-1]

    assert position.price("BOULE") == pytest.approx(1 + 3 / 4)


def test_the_best_guess_is_a_test_unless_hard_mode_forbids_it(pool):
    easy, hard = (Grid("MOULE", ("ROULE",), hard) for hard in (False, True))

    assert pool.positions(easy)[-1].best[0] == "BFHZZ"
    assert hard_mode_breach(hard.rows, pool.positions(hard)[-1].best[0]) is None


def test_on_a_first_letter_grid_every_word_starts_with_that_letter(pools):
    for position in pools.of_length(7).positions(FirstLetterGrid("POISSON", ("PARTIES",))):
        assert {word[0] for word in (*position.words_left, position.best[0])} == {"P"}
