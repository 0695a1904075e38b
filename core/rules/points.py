"""The points of a shared game: who was first to find each letter, to place it, and to have the word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from core.rules.variants import Board, WordSetup

FOR_FINDING = 1
FOR_PLACING = 1
FOR_THE_WORD = 5


@dataclass(frozen=True, slots=True, repr=False)
class Contribution:
    """What one player brought to a game. A letter is listed once for each time that it counts."""

    found: str = ""
    placed: str = ""
    has_word: bool = False

    @property
    def points(self) -> int:
        return FOR_FINDING * len(self.found) + FOR_PLACING * len(self.placed) + FOR_THE_WORD * self.has_word


def contributions(
    setup: WordSetup[Board], moves: Sequence[str], movers: Sequence[int]
) -> dict[int, Contribution]:
    """What each player who moved brought, in the order of their first moves."""
    brought: dict[int, Contribution] = {}
    before = setup.board(()).uncovered
    for number, player in enumerate(movers, 1):
        board, own = setup.board(tuple(moves[:number])), brought.get(player, Contribution())
        after = board.uncovered
        found, placed = _gained(after.found, before.found), _gained(after.placed, before.placed)
        brought[player], before = Contribution(own.found + found, own.placed + placed, board.won), after
    return brought


def _gained(after: str, before: str) -> str:
    return "".join((Counter(after) - Counter(before)).elements())
