"""What a player has a Skill and a Rating in."""

from enum import StrEnum


class Discipline(StrEnum):
    WORDLE = "wordle"
    HANGMAN = "hangman"
