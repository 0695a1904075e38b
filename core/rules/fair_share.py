"""How much of a shared game one member may play while the others are around.

Nobody plays more than a few moves in a row, or runs far ahead of everyone else in misses. The first limit
leaves the others a turn, and the second leaves them the tries. Of two members, one can always move.
"""

import math
from collections import Counter
from collections.abc import Sequence

from core.rules.variants import Board

LONGEST_LEAD = 6


def has_had_their_turn(movers: Sequence[int], player: int, in_a_row: int) -> bool:
    return list(movers[-in_a_row:]) == [player] * in_a_row


def has_had_their_share(board: Board, moves: Sequence[str], movers: Sequence[int], player: int) -> bool:
    """Whether their misses lead everyone else's by half of the board's tries, or by six on a larger one."""
    missed = board.misses
    misses = Counter(mover for move, mover in zip(moves, movers, strict=True) if move in missed)
    lead = misses.pop(player, 0) - max(misses.values(), default=0)
    return lead >= min(LONGEST_LEAD, math.ceil((board.tries_left + len(missed)) / 2))
