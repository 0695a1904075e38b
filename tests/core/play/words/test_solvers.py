import pytest

from core.lexicon.lexicon import Lexicon
from core.play.words.solvers import WordleSolvers
from core.rules.wordle import Row, mark
from core.solver.wordle.autoplay import play_all

LEXICON = Lexicon()


@pytest.fixture(scope="module")
def solvers():
    return WordleSolvers(LEXICON)


def rows_for(answer, *guesses):
    return [Row(guess, mark(guess, answer)) for guess in guesses]


def with_overrides(tmp_path, *lines):
    path = tmp_path / "overrides.csv"
    path.write_text("\n".join(["word,rule,reason", *lines]))
    return WordleSolvers(Lexicon(path))


def test_candidates_are_the_answers_that_fit_commonest_first(solvers):
    (row,) = rows = rows_for("TASSE", "ASSIS")

    left = solvers.remaining(5, rows)

    assert "TASSE" in left.candidates
    assert set(left.candidates) == {word for word in LEXICON.answers(5) if mark("ASSIS", word) == row.marks}
    for words in (left.candidates, left.others):
        frequencies = [LEXICON.frequencies(5).get(word, 0) for word in words]
        assert frequencies == sorted(frequencies, reverse=True)


@pytest.mark.parametrize(("word", "near"), [("GARCE", "FARCE"), ("TAPIN", "LAPIN")])
def test_an_offensive_word_is_neither_listed_nor_advised(solvers, word, near):
    for rows in (rows_for(word, near), rows_for(word, word)):
        advice = solvers.advise(5, rows)

        assert word not in (*advice.candidates, *advice.others, *(guess.word for guess in advice.best))


@pytest.mark.parametrize("length", [4, 7, 10])
def test_following_the_hints_wins_with_full_skill(solvers, length):
    answer, guesses = LEXICON.answers(length)[100], []
    while answer not in guesses:
        guesses.append(solvers.advise(length, rows_for(answer, *guesses)).best[0].word)

    analysis = solvers.analyse(guesses, answer)

    assert len(guesses) <= 5
    assert {step.skill for step in analysis.steps} == {99}
    assert [row.word for row in analysis.solver_game] == guesses


def test_in_hard_mode_the_hints_get_out_of_every_trap_of_four_letters(solvers):
    # CAFE, CAGE, CAKE, CASE, CAVE: once CA_E is known, each guess can only try one of them.
    assert max(len(rows) for _, rows in play_all(solvers.solver(4), hard=True)) == 6


def test_a_better_opener_shows_more_bits_and_more_skill(solvers):
    good, fair, poor = (solvers.analyse([word], "PLAGE").steps[0] for word in ("CRANE", "MOTUS", "KIWIS"))

    assert 5.5 < good.bits_expected < 6.1
    assert 99 > good.skill > fair.skill > poor.skill > 0
    assert poor.best == solvers.advise(5, []).best[0]


def test_a_game_is_still_analysed_once_its_words_have_left_the_lists(solvers):
    analysis = solvers.analyse(["QQQQQ", "TARIE", "ZORGL"], "ZORGL")

    assert analysis.steps[0].before == len(LEXICON.answers(5)) + 1
    assert analysis.steps[-1].after == 1
    assert analysis.solver_game[-1].word == "ZORGL"
    assert solvers.remaining(5, rows_for("ZORGL", "ZORGL")).count == 0


def test_overrides_change_the_candidates_and_the_openers_are_worked_out_anew(tmp_path, solvers):
    advice = with_overrides(tmp_path, "plage,ban,").advise(5, [])
    shipped = solvers.advise(5, [])

    assert set(shipped.candidates) - set(advice.candidates) == {"PLAGE"}
    assert advice.best != shipped.best
    assert advice.best[0].expected_guesses == pytest.approx(shipped.best[0].expected_guesses, abs=0.03)


@pytest.mark.parametrize("length", [3, 11])
def test_other_lengths_are_refused(solvers, length):
    with pytest.raises(ValueError, match="4 to 10"):
        solvers.advise(length, [])
