"""The colours and the keyboard, which the terminal shares with the pictures."""

from core.rules.wordle import Mark

BACKGROUND = "#1c1f26"
SURFACE = "#2c313c"
OUTLINE = "#565e6e"
INK = "#ffffff"
MUTED = "#aab2c2"
GREEN = "#2f9150"
YELLOW = "#e6b422"
ORANGE = "#f5793a"
BLUE = "#6db3f8"
RED = "#f0605d"

KEYBOARD = ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN")


def colours(mark: Mark | None, accessible: bool) -> tuple[str, str]:
    match mark:
        case Mark.PLACED:
            return (ORANGE, BACKGROUND) if accessible else (GREEN, INK)
        case Mark.ELSEWHERE:
            return BLUE if accessible else YELLOW, BACKGROUND
        case Mark.ABSENT:
            return SURFACE, MUTED
        case None:
            return MUTED, BACKGROUND
