import itertools
import subprocess
import sys

import pytest

from core.lexicon.letter_model import load_letter_model
from core.solver.hangman.blind import guess_blind
from core.solver.hangman.letter_model import EDGE, SYMBOLS, LetterModel
from core.solver.hangman.position import Position
from tools.letter_model import count_runs


@pytest.fixture(scope="module")
def model():
    return load_letter_model()


def chance_of(model, word):
    state, chance = model.start, 1.0
    for symbol in map(SYMBOLS.index, word + EDGE):
        chance *= float(model.chance[state, symbol])
        state = model.next_state[state, symbol]
    return chance


def test_after_any_context_every_letter_is_possible_and_chances_sum_to_one(model):
    assert model.chance.min() > 0
    assert model.chance.sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_the_model_tells_contexts_apart_by_their_fourth_letter_back():
    model = LetterModel.from_counts(count_runs({"BALLE": 100, "CALLO": 100}))

    assert chance_of(model, "BALLE") > 5 * chance_of(model, "BALLO")
    assert chance_of(model, "CALLO") > 5 * chance_of(model, "CALLE")


@pytest.mark.parametrize("position", [Position("_A__ON", "ERS"), Position("P_RT__"), Position("__E_", "AS")])
def test_chances_agree_with_trying_every_spelling(model, position):
    template = position.pattern.replace("_", "{}")
    fillings = itertools.product(position.untried, repeat=3)
    spellings = {word: chance_of(model, word) for word in itertools.starmap(template.format, fillings)}
    total = sum(spellings.values())
    exact = {
        letter: sum(chance for word, chance in spellings.items() if letter in word) / total
        for letter in position.untried
    }

    guess = guess_blind(model, position)

    assert guess.letter == max(exact, key=exact.get)
    for letter, chance in [(guess.letter, guess.chance), *guess.runners_up]:
        assert chance == pytest.approx(exact[letter], abs=0.02)
    there = sum(chance for word, chance in spellings.items() if word[guess.place - 1] == guess.letter)
    assert guess.place_chance == pytest.approx(there / total, abs=0.02)


def test_it_completes_a_word_that_does_not_exist(model):
    guess = guess_blind(model, Position("BLORMIQ_E"))

    assert (guess.letter, guess.place) == ("U", 8)


@pytest.mark.parametrize(
    "position", [Position("ZXQWKJ" * 4 + "_"), Position("_" * 25, "AEIOU"), Position("__", SYMBOLS[2:])]
)
def test_it_has_a_letter_for_positions_that_are_nothing_like_french(model, position):
    guess = guess_blind(model, position)

    assert guess.letter in position.untried
    assert 0 < guess.chance <= 1
    assert position.pattern[guess.place - 1] == "_"


def test_a_finished_word_is_an_error(model):
    with pytest.raises(ValueError, match="no letter left"):
        guess_blind(model, Position("PAPA"))


def test_it_opens_no_data_file_but_the_letter_model():
    script = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from core.lexicon.letter_model import load_letter_model
from core.solver.hangman.blind import guess_blind
from core.solver.hangman.reverse import ReverseHangman
guess_blind(load_letter_model(), ReverseHangman(6).position)
"""
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    paths = opened.replace("\\", "/").splitlines()

    assert [path.split("/lexicon/data/")[1] for path in paths if "/lexicon/data/" in path] == [
        "letter_model.tsv"
    ]
