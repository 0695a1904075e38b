"""A finished grid: the luck of each row, a verdict on each guess, and the few that mattered."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from core.rules.marks import Mark
from core.rules.wordle import Grid, Row
from core.solver.coach.faults import Fault, Habit, fault_of
from core.solver.coach.position import PlayerPosition, Pool

# In guesses.
_AS_GOOD = 0.1  # as the best guess
_STRONG = 0.15  # ahead of trying any word that fits

_FINDINGS = 2

Where = TypeVar("Where")


@dataclass(frozen=True, slots=True, repr=False)
class JudgedGuess:
    """On a guess, from the rows before it alone."""

    guess: str
    guess_number: int  # from 1
    words_left: tuple[str, ...]  # before it, commonest first
    most_left: int  # after it, at worst
    fault: Fault | None
    better: str | None  # none if the guess is about as good as the best
    most_left_by_best: int
    is_strong: bool  # as good as the best, and clearly better than an ordinary try


@dataclass(frozen=True, slots=True, repr=False)
class AnalysedStep:
    row: Row
    verdict: JudgedGuess
    luck: float
    left: int  # words, after it

    @property
    def won(self) -> bool:
        return set(self.row.marks) == {Mark.PLACED}


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: JudgedGuess
    habits: tuple[Habit, ...]  # none for praise
    times: int = 1  # that the first of them cost something in this grid


@dataclass(frozen=True, slots=True)
class Analysis:
    # Kept out of the repr: they give the answer away.
    steps: tuple[AnalysedStep, ...] = field(repr=False)

    @property
    def luck(self) -> float:
        return sum(step.luck for step in self.steps)

    def findings(self, unsaid: Collection[str] = ()) -> list[Finding]:
        """The costliest habits, then a strong guess, in the order of play.

        None is about the winning guess, or about a guess among `unsaid`.
        """
        missed = [step.verdict for step in self.steps if not step.won and step.row.word not in unsaid]
        faulty = [(verdict, verdict.fault) for verdict in missed if verdict.fault]
        found: dict[int, Finding] = {}  # by guess number
        for habit, _, verdicts in costliest_habits(faulty)[:_FINDINGS]:
            verdict = next((each for each in verdicts if each.guess_number not in found), verdicts[0])
            finding = found.get(verdict.guess_number, Finding(verdict, (), len(verdicts)))
            found[verdict.guess_number] = replace(finding, habits=(*finding.habits, habit))
        # A good opener is the same every day: it is only praised for want of anything else.
        strong = [
            verdict for verdict in missed if verdict.is_strong and (verdict.guess_number > 1 or not found)
        ]
        if strong and len(found) < _FINDINGS:
            found[strong[-1].guess_number] = Finding(strong[-1], ())
        return [found[guess_number] for guess_number in sorted(found)]


def analyse(pool: Pool, grid: Grid) -> Analysis:
    positions = pool.positions(grid)
    return Analysis(
        tuple(
            AnalysedStep(row, judge(before, row.word), before.luck(row), len(after.candidates))
            for row, before, after in zip(grid.rows, positions, positions[1:], strict=False)
        )
    )


def judge(position: PlayerPosition, guess: str) -> JudgedGuess:
    price, (best, best_price) = position.price(guess), position.best
    fault = fault_of(position, guess)
    best = (fault and fault.test) or best
    better = best if fault or price > best_price + _AS_GOOD else None
    is_strong = not better and price <= position.usual_price - _STRONG
    guess_number, left = len(position.rows) + 1, position.most_left
    return JudgedGuess(
        guess, guess_number, position.words_left, left(guess), fault, better, left(best), is_strong
    )


def costliest_habits(faults: Iterable[tuple[Where, Fault]]) -> list[tuple[Habit, float, list[Where]]]:
    """Each habit with its cost in all and where it showed, the costliest first in both."""
    shares: dict[Habit, list[tuple[float, Where]]] = {}
    for where, fault in faults:
        for habit in fault.habits:
            shares.setdefault(habit, []).append((fault.cost / len(fault.habits), where))
    habits = [
        (habit, sum(cost for cost, _ in each), [where for _, where in sorted(each, key=lambda one: -one[0])])
        for habit, each in shares.items()
    ]
    return sorted(habits, key=lambda habit: -habit[1])
