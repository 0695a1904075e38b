"""What a daily game counts for in the ratings. Lower is better."""

from types import MappingProxyType

from core.rules.hangman import LIVES
from core.rules.variants import Board, Variant
from core.rules.wordle import MAX_GUESSES

WORDLE_LOSS = MAX_GUESSES + 1
HANGMAN_FLAWLESS = 3
HANGMAN_LOSS = HANGMAN_FLAWLESS + LIVES
# From a flawless game to a loss.
DAILY_RESULTS = MappingProxyType(
    {
        Variant.WORDLE: (1, WORDLE_LOSS),
        Variant.FIRST_LETTER: (1, WORDLE_LOSS),
        Variant.HANGMAN: (HANGMAN_FLAWLESS, HANGMAN_LOSS),
    }
)


def daily_result(variant: Variant, board: Board, hints: int) -> int:
    """A hint counts as one more miss, up to a loss. A game left unfinished is a loss."""
    flawless, loss = DAILY_RESULTS[variant]
    return min(loss, flawless + len(board.misses) + hints) if board.won else loss
