"""The name given to a Skill."""

from bisect import bisect_right
from enum import StrEnum
from types import MappingProxyType

from core.rating.discipline import Discipline

SKILL_FROM = 10  # entries
HIGH_RANKS_FROM = 40  # entries, for Diamant and above: a median of fewer reaches the top by luck
SHARES_FROM = 30  # ranked players: among fewer, a share depends too much on who the others are
LOWEST_ONE_IN = 5  # ranked players, at most, has the lowest rank

SHARES_BELOW = (0.15, 0.40, 0.65, 0.85, 0.95, 0.99)
FIXED_CUTS = MappingProxyType(
    {
        Discipline.WORDLE: (0.36, 0.47, 0.55, 0.62, 0.67, 0.72),
        Discipline.HANGMAN: (0.35, 0.46, 0.54, 0.62, 0.69, 0.76),
    }
)


class Rank(StrEnum):
    BRONZE = "Bronze"
    ARGENT = "Argent"
    OR = "Or"
    PLATINE = "Platine"
    DIAMANT = "Diamant"
    MAITRE = "Maître"
    LEGENDE = "Légende"


RANKS = tuple(Rank)


def rank_of(discipline: Discipline, skill: float, entries: int, above: int, ranked: int) -> Rank:
    """The rank of one of the `ranked` players who have a Skill, when `above` of them have a higher one."""
    not_above = ranked - above  # with this player
    if ranked < SHARES_FROM:
        step = bisect_right(FIXED_CUTS[discipline], skill)
    else:
        step = bisect_right(SHARES_BELOW, (not_above - 1) / ranked)
    if not_above * LOWEST_ONE_IN > ranked:
        step = max(step, 1)
    if entries < HIGH_RANKS_FROM:
        step = min(step, RANKS.index(Rank.PLATINE))
    return RANKS[step]
