"""How hard a word is to find, from its letters alone: a score from 0 to 100 and its tier."""

from dataclasses import astuple, dataclass
from enum import StrEnum
from statistics import fmean
from types import MappingProxyType

from core.rules.letters import VOWELS, fold, is_word
from core.rules.rounding import round_half_up

# The formula's version, stored beside each puzzle. Raise it whenever the formula changes.
VERSION = 1

RARE_LETTERS = frozenset("KWXYZJQH")
# fmt: off
LETTER_PERCENT = MappingProxyType({
    "E": 14.715, "S": 7.948, "A": 7.636, "I": 7.529, "T": 7.244, "N": 7.095, "R": 6.553, "U": 6.311,
    "L": 5.456, "O": 5.378, "D": 3.669, "C": 3.260, "P": 3.021, "M": 2.968, "V": 1.628, "Q": 1.362,
    "F": 1.066, "B": 0.901, "G": 0.866, "H": 0.737, "J": 0.545, "X": 0.387, "Y": 0.308, "Z": 0.136,
    "W": 0.114, "K": 0.049,
})
# fmt: on


class Tier(StrEnum):
    FACILE = "Facile"
    COSTAUD = "Costaud"
    DIFFICILE = "Difficile"
    EXPERT = "Expert"


TIER_SCORES = MappingProxyType(
    {
        Tier.FACILE: range(35),
        Tier.COSTAUD: range(35, 55),
        Tier.DIFFICILE: range(55, 75),
        Tier.EXPERT: range(75, 101),
    }
)


@dataclass(frozen=True, slots=True)
class Components:
    length: float
    rare_letters: float
    few_vowels: float
    clusters: float
    repeat: float
    letter_frequency: float


def components(word: str) -> Components:
    letters = fold(word)
    if not is_word(letters):
        raise ValueError("a word is made of letters only")
    is_vowel = [letter in VOWELS for letter in letters]
    return Components(
        length=(len(letters) - 4) * 8,
        rare_letters=8 * sum(letter in RARE_LETTERS for letter in letters),
        few_vowels=max(0, (0.5 - fmean(is_vowel)) * 20),
        clusters=8 * sum(not any(is_vowel[start : start + 3]) for start in range(len(letters) - 2)),
        repeat=5 if len(set(letters)) < len(letters) else 0,
        letter_frequency=(10 - fmean([LETTER_PERCENT[letter] for letter in letters])) * 2,
    )


def score(word: str) -> int:
    """The sum of the six components, rounded and kept within 0 to 100.

    >>> score("maison")
    23
    """
    return min(100, max(0, round_half_up(sum(astuple(components(word))))))


def tier_of(points: int) -> Tier:
    return next(tier for tier, scores in TIER_SCORES.items() if points in scores)


def moved_into(tier: Tier, points: int) -> int:
    """The score of that tier nearest to `points`."""
    scores = TIER_SCORES[tier]
    return min(scores[-1], max(scores[0], points))
