from collections import Counter
from math import log2

import numpy as np
import pytest

from core.rules.wordle import Row, hard_mode_breach, mark
from core.solver.wordle.solver import Solver, WordLists
from core.solver.wordle.weighted import advise_weighted

RHYMES = ["BOULE", "FOULE", "HOULE", "MOULE", "POULE"]
IDLE = ["AAAAA", "CCCCC", "DDDDD", "GGGGG", "IIIII"]


def advise(odds, *guesses, probes=(), familiar=None, hard=False, **apart):
    words = [*RHYMES, *probes]
    solver = Solver(WordLists(RHYMES[:1], words, words if familiar is None else familiar, **apart))
    rows = [Row(guess, mark(guess, "POULE")) for guess in guesses or ["ROULE"]]
    return advise_weighted(solver, np.array([odds.get(word, 1.0) for word in solver.table.words]), rows, hard)


def test_every_word_that_fits_is_a_candidate_likeliest_first():
    advice = advise({"MOULE": 3, "POULE": 2, "BOULE": 0.001})

    assert advice.candidates == ("MOULE", "POULE", "FOULE", "HOULE", "BOULE")
    assert (advice.others, advice.widened) == ((), False)


def test_a_likely_word_is_tried_at_once_and_even_odds_call_for_a_probe():
    assert advise({"MOULE": 30}, probes=["BFHMZ"]).best[0].word == "MOULE"
    assert advise({}, probes=["BFHMZ"]).best[0].word == "BFHMZ"


def test_bits_are_the_entropy_of_the_weighted_patterns():
    odds = {"BOULE": 5, "FOULE": 2, "HOULE": 1, "MOULE": 0.5, "POULE": 3}

    for guess in advise(odds, probes=["BFZZZ", "HMPZZ"]).best:
        shares = Counter()
        for word, weight in odds.items():
            shares[mark(guess.word, word)] += weight / sum(odds.values())

        assert guess.bits == pytest.approx(-sum(share * log2(share) for share in shares.values()))


def test_a_rare_word_is_only_shown_when_it_is_clearly_the_best():
    tied = advise({}, probes=["BFHMZ", "MHFBZ"], familiar=[*RHYMES, "MHFBZ"]).best

    assert [guess.word for guess in tied] == ["MHFBZ"]
    assert advise({}, probes=["BFHMZ"], familiar=RHYMES).best[0].word == "BFHMZ"


def test_hard_mode_is_respected():
    rows = [Row("ROULE", mark("ROULE", "POULE"))]

    assert not any(
        hard_mode_breach(rows, guess.word) for guess in advise({}, probes=["BFHMZ"], hard=True).best
    )


def test_near_the_end_a_sure_win_comes_first_and_the_last_guess_can_win():
    fifth, last = (advise({"MOULE": 4}, "ROULE", *IDLE[:idle], probes=["BFHMZ"]).best[0] for idle in (3, 4))

    assert (fifth.word, fifth.risk) == ("BFHMZ", 0)
    assert (last.word, last.risk) == ("MOULE", 0.5)


def test_a_sombre_word_is_listed_but_is_no_probe_and_a_withheld_one_is_only_counted():
    advice = advise({}, sombre=["COULE", "BFHMZ"], withheld=["SOULE"])

    assert (set(advice.candidates), advice.withheld) == ({*RHYMES, "COULE"}, 1)
    assert {guess.word for guess in advice.best} <= set(advice.candidates)
