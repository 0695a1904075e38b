"""The games there are."""

from enum import StrEnum


class Variant(StrEnum):
    WORDLE = "wordle"
    HANGMAN = "hangman"
    COURSE = "course"
    DUEL = "duel"  # hangman the other way round: the bot guesses


# The games with one board and one word. Each has a daily puzzle, and a Rating.
BOARD_VARIANTS = DAILY_VARIANTS = (Variant.WORDLE, Variant.HANGMAN)
