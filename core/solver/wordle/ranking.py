"""The best guesses of a position: ever wider searches, until the budget is spent."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from core.rules.wordle import MAX_GUESSES
from core.solver.wordle.cost import GUESS, LOSS, NO_PLAN, guesses_in, losses_in
from core.solver.wordle.patterns import Indices
from core.solver.wordle.search import MAX_WIDTH, OutOfWorkError, Search
from core.solver.wordle.shortlist import Contender

SHOWN = 5
# A familiar word goes before a rare one that saves less than this many guesses a game:
ABOUT_AS_GOOD = 0.005  # when the solver plays
WORTH_A_RARE_WORD = 0.1  # when it advises a person
# For each pass: how many first guesses it tries, and how many guesses at each later step.
_PASSES = ((10, 1), (10, 2), (20, 4), (30, 8), (60, MAX_WIDTH))
# The extra work, as a share of the budget, when the best plan in hard mode may still lose.
_RESCUE_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    bits: float
    expected_guesses: float  # to finish, this one included
    can_be_answer: bool
    risk: float = 0.0  # the chance of not finishing within six guesses


class GuessRanking:
    def __init__(
        self,
        search: Search,
        familiar: Collection[str],
        thorough: bool = False,
        tolerance: float = ABOUT_AS_GOOD,
        kinds: Sequence[Indices] = (),
    ) -> None:
        """Rank the guesses.

        The first pass plans every guess shown. Later ones refine the best, or all if `thorough`. `kinds`
        parts the allowed guesses into sets that each get a shortlist.
        """
        self._search, self._familiar, self._tolerance = search, familiar, tolerance
        self._size = len(search.position.candidates)
        self._moves = [
            move
            for guesses in kinds or [search.position.allowed]
            if len(guesses)
            for move in search.first_moves(guesses, _PASSES[-1][0])
        ]
        self._moves.sort(key=lambda move: move.estimate + self._handicap(move))
        with suppress(OutOfWorkError):
            for count, width in _PASSES:
                self._pass(count, width, SHOWN if width == 1 or thorough else 1)
        if search.position.hard:
            self._avoid_losses()
        self._moves.sort(key=self._merit)

    @property
    def best(self) -> tuple[Suggestion, ...]:
        return tuple(map(self._suggestion, self._moves[:SHOWN]))

    def _handicap(self, move: Contender) -> int:
        return 0 if move.word in self._familiar else round(self._tolerance * self._size * GUESS)

    def _pass(self, count: int, width: int, places: int) -> None:
        """Searches the first `count` moves, dropping each once it cannot reach the top `places`."""
        planned = {move: move.cost + self._handicap(move) for move in self._moves if move.cost < NO_PLAN}
        for move in self._moves[:count]:
            handicap = self._handicap(move)
            limit = sorted(planned.values())[places - 1] - handicap if len(planned) >= places else NO_PLAN
            self._search.explore(move, width, limit)
            if move.cost < NO_PLAN:
                planned[move] = move.cost + handicap

    def _avoid_losses(self) -> None:
        """Search wider for a safer plan: with look-alikes (CA_E), safe guesses have low entropy."""
        search, budget = self._search, self._search.budget
        search.budget = search.work + round(_RESCUE_SHARE * budget)
        with suppress(OutOfWorkError):
            for move in self._moves:
                cost = min(other.cost for other in self._moves)
                if not LOSS <= cost < NO_PLAN:
                    break
                search.explore(move, MAX_WIDTH, losses_in(cost) * LOSS)
        search.budget = budget

    def _merit(self, move: Contender) -> tuple[int, bool, int]:
        # Guesses without a plan come last, by their estimate.
        cost = move.cost if move.cost < NO_PLAN else NO_PLAN + move.estimate
        return cost + self._handicap(move), not move.may_win, move.estimate

    def _suggestion(self, move: Contender) -> Suggestion:
        cost, best = move.cost, self._moves[0]
        if cost == NO_PLAN:
            # The budget ran out first. The best plan, if there is one, shows how far off estimates are.
            cost = (
                move.estimate if best.cost == NO_PLAN else best.cost + max(0, move.estimate - best.estimate)
            )
        # Whoever asks after six rows is playing a game that allows more.
        risk = losses_in(cost) / self._size if self._search.position.guess_number <= MAX_GUESSES else 0.0
        return Suggestion(move.word, move.bits, guesses_in(cost) / self._size, move.may_win, risk)
