from statistics import fmean

import pytest

from core.lexicon.lexicon import Lexicon
from core.play.puzzles.ghosts import Ghosts
from core.rules.variants import Variant
from core.solver.wordle.ghosts import ghost_results

LEXICON = Lexicon()
GHOSTS = Ghosts(LEXICON)


def test_wordle_ghosts_do_worse_than_someone_who_knows_the_answers_and_their_mean_is_the_typical_result():
    answers = LEXICON.answers(5)
    sample = list(enumerate(answers[::40]))

    ordinary = fmean(fmean(GHOSTS.results(Variant.WORDLE, word, seed)) for seed, word in sample)
    informed = fmean(fmean(ghost_results(word, answers, seed)) for seed, word in sample)

    assert ordinary > informed + 0.2
    assert GHOSTS.typical_result(Variant.WORDLE, 5) == pytest.approx(ordinary, abs=0.15)


def test_hangman_ghosts_play_hangman():
    results = GHOSTS.results(Variant.HANGMAN, "JUKEBOX", 0)

    assert min(results) >= 3
    assert max(results) == 9
