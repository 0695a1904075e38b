"""The solver that has no word list: it weighs every way of filling the blanks by how French it looks.

A forward pass through the letter model lays out the likely spellings as a lattice. A backward pass sums
them, once in all and once more without each letter, which gives the chance that the word holds that letter.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.rules.hangman import BLANK
from core.solver.hangman.letter_model import EDGE, SYMBOLS, LetterModel
from core.solver.hangman.position import Position

RUNNERS_UP = 3
# At a blank, steps with less than this share of the chance are dropped: they do not change the win rate.
_FLOOR = 1e-4
_LONG_WORD = 12  # past this length more are dropped, to keep a move quick


@dataclass(frozen=True, slots=True)
class BlindGuess:
    letter: str
    chance: float  # that the word holds it
    place: int  # where it most likely stands, from 1
    place_chance: float
    runners_up: tuple[tuple[str, float], ...]  # the next best letters, with their chances


@dataclass(frozen=True, slots=True)
class _Steps:
    """The letter model's transitions at one place of the word. Each array but `reach` has one item a step."""

    reach: NDArray[np.float64]  # the chance of each state before this place
    source: NDArray[np.intp]  # ascending indices into `reach`
    symbol: NDArray[np.intp]
    chance: NDArray[np.float32]
    target: NDArray[np.intp]  # indices into the next place's `reach`


def guess_blind(model: LetterModel, position: Position) -> BlindGuess:
    if not position.is_open:
        raise ValueError("there is no letter left to guess")
    untried = _symbols(position.untried)
    present, by_place = _sum_spellings(_lattice(model, position), untried)
    best, *others = np.argsort(-present, kind="stable")[: 1 + RUNNERS_UP]
    places = by_place[:, untried[best]]
    return BlindGuess(
        letter=position.untried[best],
        chance=float(present[best]),
        place=int(places.argmax()) + 1,
        place_chance=float(places.max()),
        runners_up=tuple((position.untried[other], float(present[other])) for other in others),
    )


def _lattice(model: LetterModel, position: Position) -> list[_Steps]:
    states, reach = np.array([model.start]), np.ones(1)
    floor = _FLOOR * max(1, len(position.pattern) / _LONG_WORD) ** 2
    lattice = []
    for shown in position.pattern + EDGE:
        allowed = _symbols(position.untried if shown == BLANK else shown)
        chances = model.chance[states][:, allowed]
        flow = chances * reach[:, None]
        flow /= flow.sum()
        source, column = np.nonzero(flow >= (min(floor, flow.max()) if shown == BLANK else 0))
        states, target = np.unique(model.next_state[states[source], allowed[column]], return_inverse=True)
        lattice.append(_Steps(reach, source, allowed[column], chances[source, column], target))
        reach = np.asarray(np.bincount(target, flow[source, column]), np.float64)
    return lattice


def _sum_spellings(
    lattice: list[_Steps], untried: NDArray[np.intp]
) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
    """The chance that the word holds each untried letter, and that of every symbol at every place."""
    # Column 0 sums all spellings; column n + 1 only those without the nth untried letter.
    counted = (np.arange(len(SYMBOLS))[:, None] != [-1, *untried]).astype(np.float32)
    ahead = np.ones((lattice[-1].target.max() + 1, 1), np.float32)
    by_place = []
    for steps in reversed(lattice):
        through = ahead[steps.target] * counted[steps.symbol] * steps.chance[:, None]
        symbols = np.bincount(steps.symbol, steps.reach[steps.source] * through[:, 0], len(SYMBOLS))
        by_place.append(symbols / symbols.sum())
        firsts = np.flatnonzero(np.diff(steps.source, prepend=-1))
        ahead = np.zeros((len(steps.reach), counted.shape[1]), np.float32)
        ahead[steps.source[firsts]] = np.add.reduceat(through, firsts)
        ahead /= ahead.max()  # only ratios matter, and a long word would underflow
    return 1 - ahead[0, 1:], np.array(by_place[::-1])


def _symbols(letters: str) -> NDArray[np.intp]:
    return np.array([SYMBOLS.index(letter) for letter in letters])
