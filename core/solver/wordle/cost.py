"""What a plan costs over all the candidates, as one integer.

Plans are compared by games lost, then by guesses, then by games that need the sixth guess.
"""

from typing import TypeVar

from core.rules.wordle import MAX_GUESSES
from core.solver.wordle.patterns import Indices

GUESS = 1 << 16
LOSS = 1 << 40
NO_PLAN = 1 << 62
# Where a risk is weighed against guesses, a lost game counts as this many more.
LOSS_IN_GUESSES = 2

Count = TypeVar("Count", int, Indices)


def price(guess_number: int) -> int:
    """What the guess of that number, from 1, costs for one candidate."""
    return GUESS + (guess_number == MAX_GUESSES) + LOSS * (guess_number == MAX_GUESSES + 1)


def least_for_group(size: int, guess_number: int) -> int:
    """The least that a group can cost: one word found at once and the others just after, 2s − 1 guesses."""
    return size * price(guess_number) + (size - 1) * price(guess_number + 1)


def least_for_guess(size: int, guess_number: int, groups: Count, may_win: Count) -> Count:
    """The least that a guess can cost: `least_for_group`, summed over the groups that it leaves."""
    return (
        size * price(guess_number)
        + (size - may_win) * price(guess_number + 1)
        + (size - groups) * price(guess_number + 2)
    )


def guesses_in(cost: int) -> int:
    return cost % LOSS // GUESS


def losses_in(cost: int) -> int:
    return cost // LOSS
