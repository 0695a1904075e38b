"""What a daily game counts for in the ratings. Lower is better."""

from types import MappingProxyType

from core.rules.hangman import LIVES, Hangman
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES, Grid

WORDLE_LOSS = MAX_GUESSES + 1
HANGMAN_FLAWLESS = 3
HANGMAN_LOSS = HANGMAN_FLAWLESS + LIVES
# From a flawless game to a loss.
DAILY_RESULTS = MappingProxyType(
    {Variant.WORDLE: (1, WORDLE_LOSS), Variant.HANGMAN: (HANGMAN_FLAWLESS, HANGMAN_LOSS)}
)


def daily_result(board: Grid | Hangman, hints: int) -> int:
    """A hint counts as one more guess or miss, up to a loss. A game left unfinished is a loss."""
    if isinstance(board, Grid):
        return min(WORDLE_LOSS, len(board.guesses) + hints) if board.won else WORDLE_LOSS
    return min(HANGMAN_LOSS, HANGMAN_FLAWLESS + len(board.misses) + hints) if board.won else HANGMAN_LOSS
