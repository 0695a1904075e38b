from statistics import fmean

import pytest

from core.lexicon.lexicon import Lexicon
from core.lexicon.typical import shipped_result
from core.play.puzzles.ghosts import Ghosts
from core.rules.variants import DAILY_VARIANTS, Variant
from core.solver.wordle.ghosts import ghost_results
from core.variants.table import DECLARATIONS

LEXICON = Lexicon()
GHOSTS = Ghosts(LEXICON)


def test_wordle_ghosts_do_worse_than_someone_who_knows_the_answers_and_their_mean_is_the_typical_result():
    answers = LEXICON.answers(5)
    sample = list(enumerate(answers[::40]))

    ordinary = fmean(fmean(GHOSTS.results(Variant.WORDLE, word, seed)) for seed, word in sample)
    informed = fmean(fmean(ghost_results(word, answers, seed)) for seed, word in sample)

    assert ordinary > informed + 0.2
    assert shipped_result(Variant.WORDLE, 5) == pytest.approx(ordinary, abs=0.15)


@pytest.mark.parametrize("size", [6, 9])
def test_ghosts_of_the_first_letter_grid_are_given_that_letter(size):
    answers = LEXICON.answers(size)
    sample = list(enumerate(answers[:: len(answers) // 20]))

    mean = fmean(fmean(GHOSTS.results(Variant.FIRST_LETTER, word, seed)) for seed, word in sample)

    typical = shipped_result(Variant.FIRST_LETTER, size)
    assert typical == pytest.approx(mean, abs=0.25)
    assert typical < shipped_result(Variant.WORDLE, size) - 0.1


def test_hangman_ghosts_play_hangman():
    results = GHOSTS.results(Variant.HANGMAN, "JUKEBOX", 0)

    assert min(results) >= 3
    assert max(results) == 9


@pytest.mark.parametrize("variant", DAILY_VARIANTS)
def test_the_shipped_typical_results_are_those_of_the_shipped_lists(variant):
    size = DECLARATIONS[variant].daily_lengths[-1]
    shipped = shipped_result(variant, size)

    assert shipped == pytest.approx(GHOSTS.mean_result(variant, size), abs=1e-4), (
        "run python -m tools.typical"
    )


@pytest.mark.parametrize("size", [6, 7, 8, 9])
def test_with_the_first_letter_ghosts_take_as_many_guesses_as_people_at_every_length(size):
    assert shipped_result(Variant.FIRST_LETTER, size) == pytest.approx(3.37, abs=0.17)
