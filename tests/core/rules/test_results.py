import pytest

from core.rules.hangman import Hangman, HangmanSetup
from core.rules.wordle import Grid, GridSetup

WRONG = ("TARIE", "CRANE", "ELEVE", "VASTE", "ESSAI", "TASSE")


@pytest.mark.parametrize(
    ("board", "hints", "result"),
    [
        (Grid("PLAGE", (*WRONG[:2], "PLAGE")), 0, 3),
        (Grid("PLAGE", (*WRONG[:2], "PLAGE")), 2, 5),
        (Grid("PLAGE", (*WRONG[:5], "PLAGE")), 3, 7),
        (Grid("PLAGE", WRONG), 0, 7),
        (Grid("PLAGE", WRONG[:1]), 0, 7),
        (Hangman("PLAGE", ("PLAGE",)), 0, 3),
        (Hangman("PLAGE", ("Z", "TARIE", "PLAGE")), 1, 6),
        (Hangman("PLAGE", (*"BCDFH", "PLAGE")), 3, 9),
        (Hangman("PLAGE", ("E",)), 0, 9),
    ],
)
def test_a_hint_is_one_more_guess_or_miss_up_to_a_loss_and_unfinished_is_lost(board, hints, result):
    setup = (GridSetup if isinstance(board, Grid) else HangmanSetup)(board.answer)

    assert setup.result(board, hints) == result
