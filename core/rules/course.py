"""A run of the weekly course: five Wordles in a row, against the clock."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from core.rules.refusal import Reason, Refusal
from core.rules.rounding import round_half_up
from core.rules.variants import Setup, Variant
from core.rules.wordle import Grid

POOL_SIZE = 20
WORD_LENGTH = 5
WORDS_PER_RUN = 5
RANKED_RUNS = 7
GUESS_SECONDS = 10
LOST_WORD_SECONDS = 60
ABANDON_SECONDS = 300

LEFT = ""  # the move that records an abandoned word


@dataclass(frozen=True, slots=True)
class Leg:
    """One word of a run."""

    grid: Grid
    elapsed: float = 0  # up to its last guess
    abandoned: bool = False

    @property
    def over(self) -> bool:
        return self.abandoned or self.grid.over

    @property
    def seconds(self) -> float:
        spent = self.elapsed + GUESS_SECONDS * len(self.grid.guesses)
        if self.over and not self.grid.won:
            spent += LOST_WORD_SECONDS
        # Walking away from a slow word is never cheaper than losing it.
        return max(spent, ABANDON_SECONDS) if self.abandoned else spent


@dataclass(frozen=True, slots=True)
class Run:
    legs: tuple[Leg, ...]
    clock: float  # when the run started or last moved
    moves: tuple[tuple[str, float], ...] = ()

    @classmethod
    def replay(cls, words: Iterable[str], started_at: float, moves: Iterable[tuple[str, float]]) -> "Run":
        run = cls(tuple(Leg(Grid(word)) for word in words), started_at)
        for text, at in moves:
            run = run._after(text, at)
        return run

    @property
    def finished(self) -> tuple[Leg, ...]:
        return tuple(leg for leg in self.legs if leg.over)

    @property
    def over(self) -> bool:
        return self.legs[-1].over

    @property
    def current(self) -> Leg:
        return self.legs[min(len(self.finished), len(self.legs) - 1)]

    @property
    def found(self) -> int:
        return sum(leg.grid.won for leg in self.legs)

    @property
    def seconds(self) -> int:
        return round_half_up(sum(leg.seconds for leg in self.legs))

    def as_of(self, now: float) -> "Run":
        """The run as it stands at `now`: each five idle minutes abandon one more word."""
        run = self
        while not run.over and now - run.clock >= ABANDON_SECONDS:
            run = run._after(LEFT, run.clock + ABANDON_SECONDS)
        return run

    def play(self, word: str, at: float, is_valid: Callable[[str], bool]) -> "Run | Refusal":
        if self.over:
            return Refusal(Reason.GAME_OVER)
        grid = self.current.grid.play(word, is_valid)
        # Two platforms' clocks may disagree; time never runs backwards.
        return grid if isinstance(grid, Refusal) else self._after(word, max(at, self.clock))

    def _after(self, text: str, at: float) -> "Run":
        leg, index = self.current, len(self.finished)
        if text == LEFT:
            leg = replace(leg, abandoned=True)
        else:
            leg = Leg(replace(leg.grid, guesses=(*leg.grid.guesses, text)), leg.elapsed + at - self.clock)
        return Run((*self.legs[:index], leg, *self.legs[index + 1 :]), at, (*self.moves, (text, at)))


@dataclass(frozen=True)
class CourseSetup(Setup):
    variant = Variant.COURSE
    words: Sequence[str] = field(repr=False)
