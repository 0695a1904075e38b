"""The rules of a room's game: what is known, who brought it, and one member's share."""

from collections import Counter
from random import Random

import pytest

from core.rules.fair_share import has_had_their_share, has_had_their_turn
from core.rules.first_letter import FirstLetterSetup
from core.rules.hangman import HangmanSetup
from core.rules.knowledge import knowledge_of
from core.rules.points import FOR_THE_WORD, contributions
from core.rules.wordle import SHARED_GUESSES, Grid, GridSetup, Mark, mark


def points(setup, *played):
    brought = contributions(setup, [move for _, move in played], [player for player, _ in played])
    return {player: (each.found, each.placed, each.points) for player, each in brought.items()}


def test_only_the_first_to_find_or_to_place_a_letter_scores():
    played = (1, "TARIE"), (2, "TAIRE"), (3, "CRANE"), (2, "PLAGE")

    assert points(GridSetup("PLAGE"), *played) == {1: ("EA", "E", 3), 2: ("PLG", "PLG", 11), 3: ("", "A", 1)}


def test_a_second_copy_of_a_letter_is_a_find_of_its_own():
    assert points(GridSetup("MERLE"), (1, "ETAIN"), (2, "EPEES")) == {1: ("E", "", 1), 2: ("E", "", 1)}


def test_given_letters_earn_nothing():
    assert points(FirstLetterSetup("JARDIN"), (1, "JOUETS")) == {1: ("", "", 0)}
    assert points(HangmanSetup("BANANE", "N"), (1, "A"), (2, "Z"), (3, "BANANE")) == {
        1: ("AA", "AA", 4),
        2: ("", "", 0),
        3: ("BE", "BE", 9),
    }


def test_a_word_is_worth_the_same_however_it_is_shared(lexicon):
    rng = Random(1)
    for length in (5, 7, 9) * 10:
        moves = rng.sample(lexicon.answers(length), rng.randint(1, SHARED_GUESSES))
        brought = contributions(GridSetup(moves[-1], tries=20), moves, rng.choices(range(4), k=len(moves)))

        assert sum(each.points for each in brought.values()) == 2 * length + FOR_THE_WORD


def test_the_summary_rules_out_the_same_words_as_the_rows(lexicon):
    def fits(word, known):
        counts = Counter(word)
        return (
            all(shown in ("_", letter) for shown, letter in zip(known.pattern, word, strict=True))
            and all(letter not in out for letter, out in zip(word, known.not_here, strict=True))
            and counts >= Counter(known.pattern.replace("_", "") + known.to_place)
            and all(counts[letter] == known.count(letter) for letter in known.no_more)
            and all(known.keys.get(letter) is not Mark.ABSENT for letter in word)
        )

    rng, words = Random(2), lexicon.answers(5)
    for _ in range(40):
        answer, *guesses = rng.sample(words, rng.randint(2, 5))
        grid = Grid(answer, tuple(guesses))
        known, rows = knowledge_of(grid), grid.rows

        left = [word for word in words if all(mark(row.word, word) == row.marks for row in rows)]
        assert [word for word in words if fits(word, known)] == left


@pytest.mark.parametrize(
    ("movers", "waits"), [([], False), ([1], False), ([2, 1, 1], True), ([1, 1, 2], False)]
)
def test_a_turn_is_a_few_moves_in_a_row(movers, waits):
    assert has_had_their_turn(movers, 1, in_a_row=2) is waits


@pytest.mark.parametrize(
    ("setup", "most"),
    [
        (GridSetup("AAAAA", tries=20), 6),
        (GridSetup("AAAAA"), 3),
        (HangmanSetup("AAAAA"), 3),
        (HangmanSetup("AAAAA", lives=3), 2),
    ],
)
def test_a_share_is_a_lead_in_misses_over_the_next_member(setup, most):
    def waits(movers):
        moves = tuple(letter * 5 for letter in "BCDEFGHIJK"[: len(movers)])
        return has_had_their_share(setup.board(moves), moves, movers, 1)

    assert (waits([1] * (most - 1)), waits([1] * most), waits([*[1] * most, 2])) == (False, True, False)
