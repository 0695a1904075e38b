from itertools import product

import pytest

from core.lexicon.lexicon import Lexicon
from core.play.coaching.pools import Pools
from core.play.words.solvers import WordleSolvers
from core.rules.first_letter import FirstLetterGrid
from core.rules.wordle import Grid, Row, mark
from core.solver.coach.analysis import analyse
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
    for words in (left.candidates, [word for word in left.others if word not in LEXICON.offensive]):
        frequencies = [LEXICON.frequencies(5).get(word, 0) for word in words]
        assert frequencies == sorted(frequencies, reverse=True)


def named(advice):
    return {*advice.candidates, *advice.others, *(guess.word for guess in advice.best)}


@pytest.mark.parametrize(("word", "near"), [("GARCE", "FARCE"), ("TAPIN", "LAPIN")])
def test_a_crude_word_is_counted_but_never_named(solvers, word, near):
    for rows, advise in product(
        (rows_for(word, near), rows_for(word, word)), (solvers.advise, solvers.advise_elsewhere)
    ):
        advice = advise(5, rows)

        assert word not in named(advice)
        assert advice.withheld >= 1


def test_a_sombre_word_is_listed_when_it_fits(solvers):
    assert "DEUIL" in LEXICON.offensive
    for advise in (solvers.advise, solvers.advise_elsewhere):
        assert "DEUIL" in named(advise(5, rows_for("DEUIL", "SEUIL")))


def test_elsewhere_every_valid_word_that_fits_is_a_candidate_and_common_ones_lead(solvers):
    rows = rows_for("FEMME", "TARIE", "MOULE")
    fitting = {word for word in LEXICON.valid(5) if rows == rows_for(word, "TARIE", "MOULE")}

    advice = solvers.advise_elsewhere(5, rows)

    assert set(advice.candidates) == fitting - LEXICON.withheld
    assert {"FEMME", "HYMNE"} <= set(advice.candidates[:3])


@pytest.mark.parametrize("length", [6, 9])
def test_with_a_first_letter_the_hints_keep_it_and_are_found_no_fault_with(solvers, length):
    answer, guesses = LEXICON.answers(length)[300], []
    first = answer[0]
    while answer not in guesses:
        advice = solvers.advise(length, rows_for(answer, *guesses), first=first)
        assert {word[0] for word in named(advice)} == {first}
        guesses.append(advice.best[0].word)

    grid = FirstLetterGrid(answer, tuple(guesses))
    verdicts = [step.verdict for step in analyse(Pools(LEXICON).drawn(answer), grid).steps]

    pool = sum(word[0] == first for word in LEXICON.answers(length))
    assert len(verdicts[0].words_left) == solvers.remaining(length, [], first=first).count == pool
    assert not any(verdict.fault for verdict in verdicts)
    assert solvers.own_game(grid) == grid.guesses
    assert solvers.letter_to_try(length, [], first=first) != first


def test_the_chats_advice_never_loses_in_hard_mode(solvers):
    assert max(len(rows) for _, rows in play_all(solvers.solver(5).for_people(), hard=True)) <= 6


@pytest.mark.parametrize("length", [4, 7, 10])
def test_following_the_hints_wins_without_a_fault(solvers, length):
    answer, guesses = LEXICON.answers(length)[100], []
    while answer not in guesses:
        guesses.append(solvers.advise(length, rows_for(answer, *guesses)).best[0].word)

    grid = Grid(answer, tuple(guesses))

    assert len(guesses) <= 5
    assert not any(step.verdict.fault for step in analyse(Pools(LEXICON).drawn(answer), grid).steps)
    assert solvers.own_game(grid) == grid.guesses


def test_in_hard_mode_the_hints_get_out_of_every_trap_of_four_letters(solvers):
    # CAFE, CAGE, CAKE, CASE, CAVE: once CA_E is known, each guess can only try one of them.
    assert max(len(rows) for _, rows in play_all(solvers.solver(4), hard=True)) == 6


def test_the_solver_has_no_game_of_its_own_on_a_word_that_has_left_the_lists(solvers):
    assert solvers.own_game(Grid("ZORGL")) == ()
    assert solvers.remaining(5, rows_for("ZORGL", "ZORGL")).count == 0


def test_overrides_change_the_candidates_and_the_openers_are_worked_out_anew(tmp_path, solvers):
    advice = with_overrides(tmp_path, "plage,ban,").solver(5).advise([])
    shipped = solvers.solver(5).advise([])

    assert set(shipped.candidates) - set(advice.candidates) == {"PLAGE"}
    assert advice.best != shipped.best
    assert advice.best[0].expected_guesses == pytest.approx(shipped.best[0].expected_guesses, abs=0.03)


@pytest.mark.parametrize("length", [3, 11])
def test_other_lengths_are_refused(solvers, length):
    with pytest.raises(ValueError, match="4 to 10"):
        solvers.advise(length, [])
