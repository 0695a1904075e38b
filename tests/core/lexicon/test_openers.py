from dataclasses import replace

import pytest

from core.lexicon.lexicon import Lexicon
from core.lexicon.openers import shipped_openers
from core.play.words.solvers import word_lists
from core.solver.wordle.patterns import LENGTHS


@pytest.mark.parametrize("length", LENGTHS)
def test_the_shipped_openers_are_those_of_the_shipped_lists(length):
    lists = word_lists(Lexicon(), length)

    openers = shipped_openers(lists)

    assert set(openers) == {False, True}, "the lists have changed: run python -m tools.openers"
    assert {opener.word for best in openers.values() for opener in best} <= set(lists.guesses)


def test_they_are_not_used_for_other_lists():
    lists = word_lists(Lexicon(), 5)

    assert shipped_openers(replace(lists, answers=lists.answers[1:])) == {}
    assert shipped_openers(replace(lists, guesses=lists.guesses[1:])) == {}
