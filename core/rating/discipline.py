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


def discipline_of(variant: Variant) -> Discipline:
    return next(discipline for discipline, variants in VARIANTS_OF.items() if variant in variants)
