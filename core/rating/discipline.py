"""What a player has a Skill and a Rating in."""

from enum import StrEnum
from types import MappingProxyType

from core.rules.variants import Variant


class Discipline(StrEnum):
    WORDLE = "wordle"
    HANGMAN = "hangman"


VARIANTS_OF = MappingProxyType(
    {
        Discipline.WORDLE: (Variant.WORDLE, Variant.FIRST_LETTER, Variant.COURSE),
        Discipline.HANGMAN: (Variant.HANGMAN,),
    }
)
