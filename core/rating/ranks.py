"""The name given to a Skill."""

from bisect import bisect_right
from enum import StrEnum
from types import MappingProxyType

from core.rating.discipline import Discipline

SKILL_FROM = 10  # entries
EXPERT_FROM = 40  # entries: a median of fewer reaches the top by luck
SHARES_FROM = 30  # ranked players: among fewer, a share depends too much on who the others are

SHARES_BELOW = (0.25, 0.50, 0.70, 0.85, 0.95, 0.99)
FIXED_CUTS = MappingProxyType(
    {
        Discipline.WORDLE: (0.45, 0.53, 0.59, 0.63, 0.68, 0.72),
        Discipline.HANGMAN: (0.41, 0.54, 0.62, 0.69, 0.74, 0.79),
    }
)


class Rank(StrEnum):
    PASSIONNE = "Passionné"
    APPRENTI = "Apprenti"
    COMPETENT = "Compétent"
    AVANCE = "Avancé"
    EXPERT = "Expert"
    MAITRE = "Maître"
    LEGENDE = "Légende"


RANKS = tuple(Rank)


def rank_of(discipline: Discipline, skill: float, entries: int, below: int, ranked: int) -> Rank:
    """`below` of the `ranked` players who have a Skill, this one included, have a lower one."""
    if ranked < SHARES_FROM:
        step = bisect_right(FIXED_CUTS[discipline], skill)
    else:
        step = bisect_right(SHARES_BELOW, below / ranked)
    if entries < EXPERT_FROM:
        step = min(step, RANKS.index(Rank.AVANCE))
    return RANKS[step]
