from math import log2

import pytest

from core.solver.wordle.analysis import analyse
from core.solver.wordle.solver import Solver, WordLists

RHYMES = ["BOULE", "FOULE", "HOULE", "MOULE"]


@pytest.fixture
def solver():
    return Solver(WordLists([*RHYMES, "PIANO"], ["BFHZZ", "ROULE"]))


def test_each_step_counts_candidates_and_bits(solver):
    steps = analyse(solver, ["ROULE", "BOULE", "MOULE"], "MOULE", hard=False).steps

    assert [(step.before, step.after) for step in steps] == [(5, 4), (4, 3), (3, 1)]
    assert steps[1].bits_expected == pytest.approx(0.8113, abs=1e-4)
    assert steps[1].bits_gained == pytest.approx(log2(4 / 3))


def test_skill_falls_with_the_guesses_wasted(solver):
    def second(word):
        return analyse(solver, ["ROULE", word], "MOULE", hard=False).steps[1]

    # BFHZZ finishes in 2 guesses, BOULE in 2.5, and a word that tells nothing in 3.
    assert [second(word).skill for word in ("BFHZZ", "BOULE", "ZZZZZ")] == [99, 50, 0]
    assert second("BOULE").best.word == "BFHZZ"


def test_in_hard_mode_a_guess_is_only_compared_with_legal_ones(solver):
    step = analyse(solver, ["ROULE", "HOULE"], "MOULE", hard=True).steps[1]

    assert (step.skill, step.best.word) == (99, "HOULE")


def test_a_needless_risk_of_losing_lowers_the_skill():
    solver = Solver(WordLists(RHYMES[:3], ["BFZZZ"]))
    idle = ["AAAAA", "CCCCC", "DDDDD", "GGGGG"]

    early, late = (analyse(solver, [*idle[:turn], "BOULE"], "HOULE", False).steps[-1] for turn in (1, 4))

    assert (early.skill, late.skill) == (99, 33)


def test_luck_ranks_the_result_among_those_possible(solver):
    def luck(guess, answer):
        return analyse(solver, ["ROULE", guess], answer, hard=False).steps[1].luck

    assert luck("BOULE", "BOULE") == 87  # better than three of four, and tied with itself
    assert luck("BOULE", "MOULE") == 37
    assert luck("BFHZZ", "MOULE") == 50  # every answer would have left one word


def test_a_word_that_the_solver_may_not_advise_is_never_named_the_best(solver):
    step = analyse(solver, ["ROULE", "MHFZZ"], "MOULE", hard=False).steps[1]

    assert (step.skill, step.best.word) == (99, "BFHZZ")


def test_the_solver_plays_the_same_word_and_the_repr_hides_it(solver):
    analysis = analyse(solver, ["ROULE"], "MOULE", hard=False)

    assert analysis.solver_game[0].word == solver.best([])[0].word
    assert analysis.solver_game[-1].word == "MOULE"
    assert "MOULE" not in repr(analysis)


@pytest.mark.parametrize("idle", range(5))
def test_a_word_that_fits_every_clue_is_judged_as_a_candidate(idle):
    solver = Solver(WordLists(["POULE", "PIANO"], ["COULE", "ROULE", "TIGRE"]))
    before = ["ROULE", *["ZZZZZ"] * idle]

    fitting, careless = (
        analyse(solver, [*before, word], "POULE", False).steps[-1] for word in ("COULE", "TIGRE")
    )

    assert (fitting.before, fitting.skill, fitting.outside_pool) == (1, 99, True)
    assert (careless.skill, careless.outside_pool) == (0, False)


def test_a_forced_last_guess_does_not_lift_the_mean_but_missing_it_lowers_it(solver):
    def analysis(*guesses):
        return analyse(solver, guesses, "PIANO", hard=False)

    assert analysis("ROULE", "PIANO").skill == analysis("ROULE").steps[0].skill < 99
    assert analysis("ROULE", "BOULE", "PIANO").skill == analysis("ROULE").skill / 2
