from itertools import product

from core.rules.hardest import COMMONEST, MIN_FREQUENCY, HardWord, hardest


def words(frequencies, dropped=(), with_wk=False):
    return [hard.word for hard in hardest(frequencies, dropped, with_wk)]


def test_words_are_sorted_by_cost_then_frequency():
    ranking = hardest({"SUITE": 90, "BAZAR": 2, "PIZZA": 5}, (), with_wk=False)

    assert ranking == [HardWord("PIZZA", 20), HardWord("BAZAR", 20), HardWord("SUITE", 3)]


def test_a_word_that_hardly_occurs_is_left_out_however_few_the_words_are():
    assert words({"ZZZZ": MIN_FREQUENCY - 0.01, "JAZZ": MIN_FREQUENCY}) == ["JAZZ"]


def test_w_and_k_are_left_out_unless_asked_for():
    frequencies = {"KAYAK": 2, "WAGON": 2, "PIZZA": 2}

    assert words(frequencies) == ["PIZZA"]
    assert words(frequencies, with_wk=True) == ["KAYAK", "PIZZA", "WAGON"]


def test_at_most_three_words_share_an_ending_and_a_dropped_word_takes_no_seat():
    frequencies = {"ALLEZ": 9, "ASSEZ": 8, "VENEZ": 7, "TENEZ": 6, "SEREZ": 5, "SUITE": 2}

    assert words(frequencies, dropped={"ASSEZ"}) == ["ALLEZ", "VENEZ", "TENEZ", "SUITE"]


def test_the_commonest_words_are_taken_before_any_is_dropped():
    common = dict.fromkeys(["".join(letters) for letters in product("ESAIT", repeat=5)][: COMMONEST - 1], 9)

    assert words({**common, "PIZZA": 3, "BAZAR": 2}, dropped=common) == ["PIZZA"]
