"""After a game: the skill and the luck of each guess, and how the solver would have played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import log2
from statistics import fmean

import numpy as np

from core.rules.rounding import round_half_up
from core.rules.wordle import Row, mark
from core.solver.wordle.autoplay import play
from core.solver.wordle.cost import GUESS, LOSS_IN_GUESSES
from core.solver.wordle.patterns import Indices, WordTable, encode
from core.solver.wordle.ranking import Suggestion
from core.solver.wordle.search import GridPosition, Search
from core.solver.wordle.shortlist import move_for
from core.solver.wordle.solver import BUDGET, Solver

TOP = 99
# The work for a whole game. If several poor guesses use it up, each later turn gets _LEAST_BUDGET.
_GAME_BUDGET = 2 * BUDGET
_LEAST_BUDGET = BUDGET // 10


@dataclass(frozen=True, slots=True)
class JudgedGuess:
    row: Row
    before: int  # candidates
    after: int  # 1 after the winning guess
    played: Suggestion
    best: Suggestion  # `played` itself when nothing better was found
    skill: int
    luck: int
    outside_pool: bool = False  # it fitted every clue, and is only ruled out by our list of answers

    @property
    def forced(self) -> bool:
        """The one word left was played: there was nothing to choose."""
        return self.before == 1 and self.played.can_be_answer and not self.outside_pool

    @property
    def bits_expected(self) -> float:
        return self.played.bits

    @property
    def bits_gained(self) -> float:
        return log2(self.before / self.after)


@dataclass(frozen=True, slots=True)
class Analysis:
    # Kept out of the repr: they give the answer away.
    steps: tuple[JudgedGuess, ...] = field(repr=False)
    solver_game: tuple[Row, ...] = field(repr=False)
    spellings: Mapping[str, str] = field(default_factory=dict, repr=False)  # of the words that it advises

    @property
    def skill(self) -> float:
        return fmean([step.skill for step in self.steps if not step.forced] or [TOP])

    @property
    def luck(self) -> float:
        # A guess with one word left involves no luck, and would drag the mean to the middle.
        return fmean([step.luck for step in self.steps if step.before > 1] or [TOP / 2])


def analyse(solver: Solver, guesses: Sequence[str], answer: str, hard: bool) -> Analysis:
    """Judge each guess of a finished game. `answer` must be one of the solver's; guesses may be any word."""
    rows = [Row(guess, mark(guess, answer)) for guess in guesses]
    steps, budget = [], _GAME_BUDGET
    for turn, row in enumerate(rows):
        position = solver.position(rows[:turn], hard)
        # As much work as a hint gets, so that following the hints is perfect play.
        allowance = max(_LEAST_BUDGET, min(solver.budget, budget))
        if turn == 0:
            played, best, work = *_judge_opener(solver, position, row.word), 0
        else:
            played, best, work = _judge(solver, position, row.word, allowance)
        budget -= work
        outside_pool = turn > 0 and not played.can_be_answer and _fits(solver, rows[:turn], row.word)
        if outside_pool and _price(played) > _price(best):
            # The player cannot know our answers, so the word is judged as one of them.
            played, best, work = _judge(
                solver, solver.position(rows[:turn], hard, row.word), row.word, allowance
            )
            budget -= work
        if _price(played) <= _price(best) and (outside_pool or solver.may_advise(row.word)):
            best = played
        after = len(solver.table.fitting(position.candidates, [row]))
        luck = _luck(solver.table, position.candidates, row)
        skill = _skill(played, best)
        steps.append(
            JudgedGuess(row, len(position.candidates), after, played, best, skill, luck, outside_pool)
        )
    return Analysis(tuple(steps), play(solver, answer, hard))


def _fits(solver: Solver, rows: Sequence[Row], word: str) -> bool:
    return word in solver.words(solver.fitting(rows)[0])


def _judge(
    solver: Solver, position: GridPosition, word: str, budget: int
) -> tuple[Suggestion, Suggestion, int]:
    """The guess played, the best one, and the work that it took."""
    search = Search(solver.table, position, budget)
    ranking = solver.rank(search)
    best = ranking.best[0]
    return best if best.word == word else ranking.judge(word, budget // 2), best, search.work


def _judge_opener(solver: Solver, position: GridPosition, word: str) -> tuple[Suggestion, Suggestion]:
    """The opener played and the best one. A full search would take too long, so their gap is estimated."""
    openers = solver.best((), position.hard)
    best = openers[0]
    if played := next((opener for opener in openers if opener.word == word), None):
        return played, best
    move, best_move = (move_for(solver.table, guess, position.candidates, 1) for guess in (word, best.word))
    # The advice prefers familiar words, so a rare opener may well be as good or better.
    behind = max(0, move.estimate - best_move.estimate) / GUESS / len(position.candidates)
    expected = best.expected_guesses + behind
    return Suggestion(word, move.bits, expected, move.may_win, best.risk), best


def _price(guess: Suggestion) -> float:
    return guess.expected_guesses + LOSS_IN_GUESSES * guess.risk


def _skill(played: Suggestion, best: Suggestion) -> int:
    """Score a guess's skill: 99 for the best guess, down to 0 for one that is wholly wasted."""
    wasted = min(1, max(0, _price(played) - _price(best)))
    return round_half_up(TOP * (1 - wasted))


def _luck(table: WordTable, candidates: Indices, row: Row) -> int:
    """Score a guess's luck, 0 to 99: the share of candidates that would have left more words, ties half."""
    patterns = table.patterns_of(row.word, candidates)
    left = np.bincount(patterns, minlength=table.win + 1)
    left[table.win] = 0
    possible, actual = left[patterns], left[encode(row.marks)]
    return round_half_up(TOP * float(np.mean((possible > actual) + (possible == actual) / 2)))
