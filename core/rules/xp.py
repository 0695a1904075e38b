"""Experience points and levels. They reward playing; ratings measure skill."""

import math
from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from core.rules.difficulty import Tier
from core.rules.rounding import round_half_up
from core.rules.variants import Board

WIN = 50
PER_SPARE_TRY = 10
LOSS = 10
TIER_BONUS = MappingProxyType({Tier.FACILE: 0, Tier.COSTAUD: 15, Tier.DIFFICILE: 35, Tier.EXPERT: 75})
HINT_SHARE = 0.25

FREE_PER_FIND = 2
FREE_FOR_FINISHING = 6
FREE_DAILY_CAP = 50
PER_COURSE_WORD = 5

_LEVEL_STEP = 100


def for_daily(won: bool, spare_tries: int, bonus: int = 0) -> int:
    return WIN + PER_SPARE_TRY * spare_tries + bonus if won else LOSS


def after_hints(amount: int, hints: int) -> int:
    return round_half_up(amount * max(0, 1 - HINT_SHARE * hints))


def for_free_play(board: Board, movers: Sequence[int]) -> dict[int, int]:
    """Each player's share of a finished game, given who made each move."""
    earned = Counter({player: FREE_PER_FIND * finds for player, finds in board.finds(movers).items()})
    if board.won:
        earned[movers[-1]] += FREE_FOR_FINISHING
    return earned


def level_start(level: int) -> int:
    """The total XP at which a level starts: 0, 100, 300, 600..."""
    return _LEVEL_STEP * level * (level - 1) // 2


def level_of(total: int) -> int:
    return (1 + math.isqrt(1 + 8 * (total // _LEVEL_STEP))) // 2
