"""A player's latest grids: their level without luck, its trend, their strengths and their costliest habit."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance

import numpy as np

from core.rules.wordle import Grid
from core.solver.coach.analysis import JudgedGuess, costliest_habits, judge
from core.solver.coach.faults import Fault, Habit, fault_of
from core.solver.coach.position import Pool

GRIDS_COUNTED = 30
FEWEST_GRIDS = 5
_FEWEST_FOR_A_TREND = 10
_TREND_IN_ERRORS = 2  # standard errors
_LEAST_TREND = 0.1  # guesses
_LEAST_COST = 0.01  # of a habit, in guesses a game
_STRENGTH_FROM = 0.9  # the share of its occasions without a fault


class Strength(Enum):
    CLUES = auto()  # guesses after the first that waste no clue
    OPENERS = auto()


@dataclass(frozen=True, slots=True, repr=False)
class PlayedGrid:
    pool: Pool
    grid: Grid
    result: int


@dataclass(frozen=True, slots=True)
class Weakness:
    habit: Habit
    cost: float  # in guesses a game
    occasions: tuple[
        tuple[int, int], ...
    ]  # the index of a grid and the rows before the fault, costliest first
    example: JudgedGuess  # on the first of those


@dataclass(frozen=True, slots=True)
class PlayerReport:
    grids: int
    wins: int
    without_luck: float
    # The newer half of the grids against the older, in guesses: 0 if chance explains it, none if too early.
    trend: float | None
    strengths: tuple[tuple[Strength, int, int], ...]  # each with its successes and its occasions
    weakness: Weakness | None


def report(games: Sequence[PlayedGrid]) -> PlayerReport:
    """`games` are oldest first, and at least one."""
    faults: list[tuple[tuple[int, int], Fault]] = []
    without_luck = []
    for index, game in enumerate(games):
        positions, luck = game.pool.positions(game.grid), 0.0
        for position, row in zip(positions, game.grid.rows, strict=False):
            luck += position.luck(row)
            if fault := fault_of(position, row.word):
                faults.append(((index, len(position.rows)), fault))
        without_luck.append(game.result + luck)
    weakness = _weakness(games, faults)
    strengths = _strengths(games, [fault for _, fault in faults], weakness.habit if weakness else None)
    wins = sum(game.grid.won for game in games)
    return PlayerReport(
        len(games), wins, fmean(without_luck), _trend(games, without_luck), strengths, weakness
    )


def _trend(games: Sequence[PlayedGrid], without_luck: Sequence[float]) -> float | None:
    if len(games) < _FEWEST_FOR_A_TREND:
        return None
    # Each grid is set against the player's others of its kind, so that easier grids are no progress.
    kinds = np.array([len(game.grid.answer) * (-1 if game.grid.first else 1) for game in games])
    results = [
        result - np.mean(without_luck, where=kinds == kind)
        for result, kind in zip(without_luck, kinds, strict=True)
    ]
    older, newer = results[: len(results) // 2], results[len(results) // 2 :]
    change = fmean(newer) - fmean(older)
    error = sqrt(variance(older) / len(older) + variance(newer) / len(newer))
    return change if abs(change) >= max(_LEAST_TREND, _TREND_IN_ERRORS * error) else 0


def _weakness(
    games: Sequence[PlayedGrid], faults: Sequence[tuple[tuple[int, int], Fault]]
) -> Weakness | None:
    for habit, cost, occasions in costliest_habits(faults):
        # One slip is no habit. Traps are so rare that one is all there is to go by.
        if (len(occasions) > 1 or habit is Habit.TRAP) and cost / len(games) >= _LEAST_COST:
            # A guess that won makes a poor example of a fault.
            occasions.sort(key=lambda at: games[at[0]].grid.guesses[at[1]] == games[at[0]].grid.answer)
            game, rows = games[occasions[0][0]], occasions[0][1]
            example = judge(game.pool.positions(game.grid)[rows], game.grid.guesses[rows])
            return Weakness(habit, cost / len(games), tuple(occasions), example)
    return None


def _strengths(
    games: Sequence[PlayedGrid], faults: Sequence[Fault], weakness: Habit | None
) -> tuple[tuple[Strength, int, int], ...]:
    later_guesses = sum(len(game.grid.guesses) - 1 for game in games)
    strengths = []
    for strength, occasions, habits in (
        (Strength.CLUES, later_guesses, {Habit.ABSENT, Habit.PLACED, Habit.ELSEWHERE}),
        (Strength.OPENERS, len(games), {Habit.OPENER}),
    ):
        successes = occasions - sum(not habits.isdisjoint(fault.habits) for fault in faults)
        if weakness not in habits and successes >= max(1, _STRENGTH_FROM * occasions):
            strengths.append((strength, successes, occasions))
    return tuple(strengths)
