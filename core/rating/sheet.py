"""Results are kept puzzle by puzzle, and laid out as tables a few players at a time to bound memory."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.rating.averages import Floats
from core.rating.departures import DEPARTURES, Departures
from core.rating.puzzle import RatedPuzzle

Integers = NDArray[np.int32]
PLAYERS_PER_TABLE = 1000


@dataclass(frozen=True, slots=True)
class Sheet:
    """The rated results of one puzzle. Never empty."""

    puzzle: RatedPuzzle
    players: Integers  # ascending
    first: Integers
    best: Integers  # of the ranked runs, handicap included; in a daily game, the same as `first`
    abandoned: tuple[int, ...] = ()  # the players who abandoned a word in their first run of a course

    @classmethod
    def of_runs(
        cls,
        puzzle: RatedPuzzle,
        players: Integers,
        attempts: Integers,
        results: Integers,
        *,
        abandoned: Iterable[int] = (),
        departures: Departures = DEPARTURES,
    ) -> "Sheet":
        """Build a sheet from the runs that count, in any order. A first run is attempt 1."""
        order = np.lexsort((attempts, players))
        players, attempts, results = players[order], attempts[order], results[order]
        percent = 100 + departures.repeat_handicap_percent * (attempts - 1)
        counted = (results * percent + 50) // 100
        starts = np.flatnonzero(np.diff(players, prepend=-1))
        best = np.minimum.reduceat(counted, starts)
        return cls(puzzle, players[starts], results[starts], best, tuple(abandoned))

    def without_abandoned(self) -> "Sheet | None":
        """The sheet without its abandoned runs, whose time is mostly a penalty. None if nothing is left."""
        if not self.abandoned:
            return self
        kept = ~np.isin(self.players, self.abandoned)
        return (
            Sheet(self.puzzle, self.players[kept], self.first[kept], self.best[kept]) if kept.any() else None
        )


def in_groups(players: Integers) -> Iterator[Integers]:
    for start in range(0, len(players), PLAYERS_PER_TABLE):
        yield players[start : start + PLAYERS_PER_TABLE]


def tabulate(sheets: Sequence[Sheet], players: Integers, *, best: bool = False) -> Floats:
    """Lay results out as a table, with a row per player and a column per sheet. NaN where unplayed."""
    table = np.empty((len(players), len(sheets)))
    for column, sheet in enumerate(sheets):
        line = np.minimum(sheet.players.searchsorted(players), len(sheet.players) - 1)
        results = sheet.best if best else sheet.first
        table[:, column] = np.where(sheet.players[line] == players, results[line], np.nan)
    return table
