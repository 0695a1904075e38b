import pytest

from core.rules.refusal import Reason, Refusal
from core.solver.hangman.position import Position
from core.solver.hangman.reverse import ReverseHangman

# The player thinks of CANARD.
STARTED = ReverseHangman(6).answer("E").answer("R", [5])


def test_answers_build_the_position():
    duel = STARTED.answer("A", [4, 2, 2])

    assert duel.position == Position("_A_AR_", "E")
    assert (duel.free_places, duel.lives_left, duel.over) == ((1, 3, 6), 5, False)


@pytest.mark.parametrize(
    ("letter", "places", "refusal"),
    [
        ("A", [2, 7], Refusal(Reason.PLACE_OUT_OF_RANGE, number=7)),
        ("A", [0, 2], Refusal(Reason.PLACE_OUT_OF_RANGE, number=0)),
        ("A", [5], Refusal(Reason.PLACE_TAKEN, "R", 5)),
        ("E", [1], Refusal(Reason.ALREADY_TRIED, "E")),
        ("R", [], Refusal(Reason.ALREADY_TRIED, "R")),
        ("AB", [], Refusal(Reason.NOT_LETTERS)),
    ],
)
def test_an_impossible_answer_is_refused(letter, places, refusal):
    assert STARTED.answer(letter, places) == refusal


def test_the_bot_wins_when_every_place_is_filled():
    duel = ReverseHangman(4).answer("A", [2, 4]).answer("P", [1, 3])

    assert (duel.won, duel.lost) == (True, False)
    assert duel.answer("E") == Refusal(Reason.GAME_OVER)


def test_the_sixth_miss_loses_and_can_be_undone():
    duel = STARTED
    for letter in "BFGHJ":
        assert not duel.over
        duel = duel.answer(letter)

    assert (duel.won, duel.lost) == (False, True)
    assert (duel.undo().over, duel.undo().position.missed) == (False, "EBFGH")


def test_the_bot_loses_when_the_alphabet_runs_out():
    duel = ReverseHangman(25)
    for place, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1):
        duel = duel.answer(letter, [place] if place < 25 else [])

    assert duel.lost


def test_a_new_duel_has_nothing_to_undo():
    assert ReverseHangman(4).undo() == Refusal(Reason.NOTHING_TO_UNDO)


@pytest.mark.parametrize("length", [3, 26])
def test_a_length_out_of_range_is_an_error(length):
    with pytest.raises(ValueError, match="4 to 25"):
        ReverseHangman(length)
