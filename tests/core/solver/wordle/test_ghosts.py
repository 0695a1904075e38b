from collections import Counter
from itertools import islice, permutations
from statistics import fmean

import pytest

from core.lexicon.lexicon import Lexicon
from core.solver.wordle.ghosts import ghost_results, known_words, typical_result

# Each guess rules out only itself, and all are equally likely.
RHYMES = [f"{letter}OULE" for letter in "BCFGHMPRST"]


def test_the_same_seed_gives_the_same_games_whatever_the_order_of_the_pool():
    pool = Lexicon().answers(5)

    results = ghost_results("PLAGE", pool, 1)

    assert len(results) == 200
    assert results == ghost_results("PLAGE", pool[::-1], 1)
    assert results != ghost_results("PLAGE", pool, 2)


def test_ghosts_use_what_they_have_seen():
    # Any rhyme rules out all the others. Trying words blindly would lose four games in ten.
    assert ghost_results("TAPIS", RHYMES, 1).count(7) < 10


def test_a_ghost_with_no_idea_plays_a_word_that_it_has_not_tried():
    assert set(ghost_results("MOTUS", ["PLAGE", "PLACE"], 1)) <= {1, 2, 3}
    assert 3 in ghost_results("MOTUS", ["PLAGE", "PLACE"], 1)


def test_a_ghost_who_runs_out_of_guesses_scores_seven():
    results = Counter(ghost_results("POULE", RHYMES, 1))

    assert set(results) == {1, 2, 3, 4, 5, 6, 7}
    assert results[7] == pytest.approx(80, abs=20)


def test_a_word_outside_the_pool_can_still_be_found():
    assert set(ghost_results("PLAGE", ["MOTUS", "MAISON"], 1)) == {1, 2}
    assert set(ghost_results("PLAGE", [], 1)) == {1}


def test_the_typical_result_is_the_mean_over_the_answers():
    assert typical_result(RHYMES, []) == pytest.approx(fmean([1, 2, 3, 4, 5, 6, 7, 7, 7, 7]), abs=0.1)
    assert typical_result(RHYMES, []) == typical_result(RHYMES[::-1], RHYMES)


def test_words_that_are_no_answers_are_guessed_but_never_the_secret():
    # Half of the first guesses go to the other word.
    assert typical_result(["TAPIS"], ["MOULE"]) == pytest.approx(1.5, abs=0.02)
    assert typical_result(["TAPIS"], RHYMES) == pytest.approx(
        fmean(ghost_results("TAPIS", RHYMES, 1)), abs=0.2
    )


@pytest.mark.parametrize("lists", [([], ["PLAGE"]), (["PLAGE", "MAISON"], []), (["PLAGE"], ["MAISON"])])
def test_a_typical_result_needs_answers_and_words_of_one_length(lists):
    with pytest.raises(ValueError, match="one length"):
        typical_result(*lists)


def test_ghosts_know_every_answer_and_the_other_words_used_once_in_a_million():
    assert known_words(["TAUPE"], {"AVAIT": 900, "ABATS": 1, "ABACA": 0.99}) == {"TAUPE", "AVAIT", "ABATS"}


def test_a_frequent_word_is_found_sooner_than_a_rare_one():
    frequencies = dict.fromkeys(RHYMES, 1) | {"FOULE": 1000}

    frequent, rare = (ghost_results(word, RHYMES, 1, frequencies=frequencies) for word in ("FOULE", "GOULE"))

    assert fmean(frequent) < fmean(rare) - 2
    assert typical_result(["FOULE"], RHYMES, frequencies=frequencies) == pytest.approx(
        fmean(frequent), abs=0.3
    )


def test_a_word_with_a_repeated_letter_is_tried_later():
    # The two share no letter, so neither has commoner letters than the other.
    assert typical_result(["BELLE"], ["TAPIS"]) > 1.85
    assert typical_result(["TAPIS"], ["BELLE"]) < 1.15


def test_a_word_of_common_letters_is_tried_sooner():
    common, rare = (ghost_results(word, ["TAPIS", *RHYMES], 1).count(1) for word in ("POULE", "TAPIS"))

    assert common > 3 * rare


def test_with_the_first_letter_given_no_guess_starts_with_another():
    words = ["BOUTON", "MOUTON", "MOULIN"]

    assert set(ghost_results("BOUTON", words, 1)) == {1, 2, 3}
    assert set(ghost_results("BOUTON", words, 1, first_letter_given=True)) == {1}
    assert set(ghost_results("MOULIN", words, 1, first_letter_given=True)) == {1, 2}


def test_each_answer_of_a_typical_result_gives_its_own_first_letter():
    assert typical_result(RHYMES, [], first_letter_given=True) == 1


@pytest.mark.parametrize("length", [6, 7, 8, 9])
def test_the_first_letter_saves_guesses_on_real_words(length):
    answers = Lexicon().answers(length)
    sample = list(enumerate(answers[:: len(answers) // 8]))

    plain, given = (
        fmean(fmean(ghost_results(word, answers, seed, first_letter_given=given)) for seed, word in sample)
        for given in (False, True)
    )

    assert 1.5 < given < plain - 0.2


def test_the_one_word_that_fits_comes_to_mind_less_readily_with_more_places_open():
    def found_second(others):
        """Any of the others rules out the rest."""
        results = ghost_results("ABCDEFGH", others, 1, frequencies=dict.fromkeys(others, 1000))
        return results.count(2) / (len(results) - results.count(1))

    three_open = found_second(["ABCDE" + "".join(letters) for letters in permutations("XYZ")])
    all_open = found_second(["".join(letters) for letters in islice(permutations("STUVWXYZ"), 6)])

    assert 0.2 < all_open < three_open - 0.05 < 0.6


def test_only_a_grid_with_no_letter_given_is_opened_with_a_prepared_word():
    free, given = (typical_result(["BELLE"], ["BRUIT"], first_letter_given=each) for each in (False, True))

    assert free > 1.95
    assert given == pytest.approx(1.5, abs=0.03)
