"""The lookahead: branch and bound over a shortlist of guesses, within a budget of work."""

from dataclasses import dataclass, field

import numpy as np

from core.solver.wordle.cost import NO_PLAN, least_for_group, least_for_guess, price
from core.solver.wordle.entropy import ceilings, highest, measure, most_informative
from core.solver.wordle.patterns import Codes, Indices, WordTable
from core.solver.wordle.shortlist import Contender, shortlist

MAX_WIDTH = 16

# A unit of work is one pattern computed and counted. Steps in Python are priced in the same unit.
_WORK_PER_SCAN = 50_000
_WORK_PER_STEP = 4_000
_WORK_PER_GROUP = 500
_WORK_PER_WORD = 40
# After the first guess, only the guesses of highest ceiling are measured: about this many patterns.
_SCAN_PATTERNS = 40_000
_MIN_SCAN_GUESSES = 300
_SMALL_GROUP = 20


class OutOfWorkError(Exception):
    """The budget is spent. Every cost found so far stands."""


@dataclass(frozen=True, slots=True)
class GridPosition:
    candidates: Indices
    allowed: Indices  # the guesses to choose from, candidates included
    guess_number: int
    hard: bool


@dataclass(slots=True, eq=False)
class _Group:
    columns: Indices  # its words, by their place among the first position's candidates
    guess_number: int
    allowed: Indices
    # In hard mode, the guess and pattern that led here. They narrow `allowed` if it is ever needed.
    row: tuple[str, int] | None
    bound: int
    cost: int = NO_PLAN
    moves: list[Contender] = field(default_factory=list)
    # The last search of this group. One that is no wider, with no higher limit, would find nothing new.
    searched_width: int = 0
    searched_limit: int = 0


class Search:
    """The search for one position's best guess. Nothing outlives it, so no search affects another."""

    def __init__(self, table: WordTable, position: GridPosition, budget: int) -> None:
        self.table, self.position, self.budget = table, position, budget
        self.work = 0
        self._values = table.against(position.candidates)
        self._root = _Group(
            np.arange(len(position.candidates)), position.guess_number, position.allowed, None, 0
        )
        self._groups: dict[tuple[int, bytes], _Group] = {}
        self._splits: dict[Contender, tuple[int, list[_Group]]] = {}

    def first_moves(self, among: Indices, count: int) -> list[Contender]:
        splits = most_informative(self.table, self._values, among, count)
        self.work += (len(splits.guesses) + len(self._values)) * len(self.position.candidates)
        return shortlist(self.table, splits, self.position.candidates, self.position.guess_number, count)

    def explore(self, move: Contender, width: int, limit: int = NO_PLAN) -> None:
        """Lowers `move.cost` if trying `width` guesses at each later step finds a plan under `limit`."""
        self._explore(self._root, move, width, limit)

    def _explore(self, group: _Group, move: Contender, width: int, limit: int) -> None:
        limit = min(limit, move.cost)
        if move.bound >= limit:
            return
        if move not in self._splits:
            self._splits[move] = self._split(group, move)
        total, parts = self._splits[move]
        bounds = [part.bound for part in parts]
        total += sum(bounds)
        for part, bound in zip(parts, bounds, strict=True):
            if total >= limit:
                return
            self._solve(part, width, limit - total + bound)
            total += part.cost - bound
        if total < limit:
            move.cost = total

    def _solve(self, group: _Group, width: int, limit: int) -> None:
        self._spend(_WORK_PER_GROUP)
        if group.cost == NO_PLAN and not group.moves:
            self._expand(group)
        limit = min(limit, group.cost)
        if group.bound >= limit or (group.searched_width >= width and group.searched_limit >= limit):
            return
        for move in group.moves[:width]:
            self._explore(group, move, width, limit)
            group.cost = min(group.cost, move.cost)
            limit = min(limit, group.cost)
        group.searched_width, group.searched_limit = width, limit

    def _expand(self, group: _Group) -> None:
        """Sets the group's cost if it is known without a search, and otherwise lists the moves to try."""
        size = len(group.columns)
        values = self._values.take(group.columns, axis=1)
        candidates = self.position.candidates[group.columns]
        if size <= _SMALL_GROUP:
            # If a candidate splits the others into single words, or leaves one pair, no guess does better.
            self._spend(_WORK_PER_STEP)
            patterns = values.take(self.table.terms.take(candidates, axis=1), axis=0).sum(axis=0)
            parts = max(len(set(row)) for row in patterns.tolist())
            cost = least_for_guess(size, group.guess_number, parts, 1)
            if cost <= least_for_guess(size, group.guess_number, size, 0):
                group.cost = group.bound = cost
                return
        splits = measure(self.table, values, self._worth_measuring(group, values, candidates))
        group.moves = shortlist(self.table, splits, candidates, group.guess_number, MAX_WIDTH)
        group.bound = min(move.bound for move in group.moves)

    def _worth_measuring(self, group: _Group, values: Codes, candidates: Indices) -> Indices:
        if group.row:
            self._spend(_WORK_PER_STEP + len(group.allowed))
            group.allowed, group.row = self.table.hard_mode_allows(group.allowed, *group.row), None
        affordable = max(_MIN_SCAN_GUESSES, _SCAN_PATTERNS // len(candidates))
        self._spend(_WORK_PER_SCAN + len(candidates) * min(affordable, len(group.allowed)))
        if len(group.allowed) <= affordable:
            return group.allowed
        self._spend(len(group.allowed) * self.table.length // 3 + values.size + len(candidates) ** 2)
        promising = group.allowed[highest(ceilings(self.table, values, group.allowed), affordable)]
        return np.concatenate([candidates, promising[~np.isin(promising, candidates, kind="table")]])

    def _split(self, group: _Group, move: Contender) -> tuple[int, list[_Group]]:
        """The part of the move's cost that needs no search, and the groups that do, largest first."""
        self._spend(_WORK_PER_STEP + _WORK_PER_WORD * len(group.columns))
        by_pattern: dict[int, list[int]] = {}
        for column, pattern in zip(group.columns.tolist(), self._patterns(group, move).tolist(), strict=True):
            by_pattern.setdefault(pattern, []).append(column)
        by_pattern.pop(self.table.win, None)
        certain, parts = len(group.columns) * price(group.guess_number), []
        for pattern, columns in by_pattern.items():
            if len(columns) <= 2:
                certain += least_for_group(len(columns), group.guess_number + 1)
            else:
                parts.append(self._part(group, np.array(columns), (move.word, pattern)))
        return certain, sorted(parts, key=lambda part: -len(part.columns))

    def _patterns(self, group: _Group, move: Contender) -> Codes:
        terms = self._values.take(self.table.terms[:, move.index], axis=0)
        patterns: Codes = terms.take(group.columns, axis=1).sum(axis=0)
        return patterns

    def _part(self, group: _Group, columns: Indices, row: tuple[str, int]) -> _Group:
        self._spend(_WORK_PER_GROUP)
        guess_number = group.guess_number + 1
        bound = least_for_group(len(columns), guess_number)
        if self.position.hard:
            # The same words, reached by other rows, allow other guesses: nothing can be shared.
            return _Group(columns, guess_number, group.allowed, row, bound)
        return self._groups.setdefault(
            (guess_number, columns.tobytes()), _Group(columns, guess_number, group.allowed, None, bound)
        )

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > self.budget:
            raise OutOfWorkError
