"""Hangman levels, which adapt until a player or a channel wins at the promised rate.

One number, the toughness, says how hard a game is dealt. It rises after a win and falls after a loss, by
steps that cancel out exactly at the level's rate (a weighted staircase). Its middle range picks the
word; the low end adds letters to start with, and the high end takes lives away.
Facile has words of its own, which children know, and starts with letters given.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from statistics import NormalDist
from types import MappingProxyType

from core.rules.hangman import BLANK, FREQUENCY_ORDER, LIVES, Hangman, cost

LENGTHS = range(4, 13)
FACILE_LENGTHS = range(4, 9)


class Level(StrEnum):
    FACILE = "facile"
    MOYEN = "moyen"
    DIFFICILE = "difficile"


WIN_RATES = MappingProxyType({Level.FACILE: 0.9, Level.MOYEN: 0.75, Level.DIFFICILE: 0.5})

# A toughness is a standard score: at 0, half the words are harder than the one drawn; at 1, a sixth.
_FIRST_TOUGHNESS = MappingProxyType({Level.FACILE: -1.1, Level.MOYEN: -0.3, Level.DIFFICILE: 0.5})
_EASIEST_WORDS, _HARDEST_WORDS = -1.3, 2.8
_SCATTER = 0.3  # so that games at one toughness differ

_LETTERS_BELOW = MappingProxyType({Level.FACILE: 2.5, Level.MOYEN: -1.0, Level.DIFFICILE: -1.0})
_LETTERS_PER_POINT = 1.5
# Two distinct letters are left to find, or just one for a player who loses even so.
_HIDDEN_LETTERS, _ONE_HIDDEN_BELOW = 2, -1.2
_LIVES_PER_POINT = 1.5
# With six lives, a flawless player wins four games in five even on the hardest words.
_MOST_LIVES_TAKEN = MappingProxyType({Level.FACILE: 0, Level.MOYEN: 1, Level.DIFFICILE: 4})
_LOWEST = -6.0
_HEADROOM = 1.0  # above the hardest words, so that a strong player still gets them after one loss

# Steps start large, to place a newcomer, and shrink with the games played at that level.
_FIRST_STEP, _LAST_STEP, _STEP_HALVES_AFTER = 1.0, 0.5, 20
_PER_MISS, _PLACING_GAMES = 0.12, 25
_USUAL_MISSES = MappingProxyType({Level.FACILE: 2.5, Level.MOYEN: 3.6, Level.DIFFICILE: 4.6})

# What adds to a word's hardness, in points of cost.
_SHORTNESS = 160  # divided by the length
_LOOK_ALIKE = 1.5
_COMMONNESS = 4  # taken off for each power of ten


@dataclass(frozen=True, slots=True)
class PastGame:
    level: Level
    won: bool
    misses: int
    toughness: float


@dataclass(frozen=True, slots=True)
class Record:
    """The toughness that each level would deal next."""

    toughness: Mapping[Level, float] = field(default_factory=_FIRST_TOUGHNESS.copy)


@dataclass(frozen=True, slots=True)
class Deal:
    word: str = field(repr=False)
    given: str = field(repr=False)
    lives: int
    toughness: float

    @property
    def game(self) -> Hangman:
        return Hangman(self.word, given=self.given, lives=self.lives)


def record_of(games: Iterable[PastGame]) -> Record:
    """The record that follows from these finished games, oldest first.

    Each holds its toughness, so old ones may be dropped.
    """
    toughness = dict(_FIRST_TOUGHNESS)
    played: Counter[Level] = Counter()
    for game in games:
        reached = game.toughness + _step(game, played[game.level])
        played[game.level] += 1
        # A level that was never played starts from what the others have shown.
        for level in Level:
            if level == game.level or not played[level]:
                gap = _FIRST_TOUGHNESS[level] - _FIRST_TOUGHNESS[game.level]
                toughness[level] = min(max(reached + gap, _LOWEST), _highest(level))
    return Record(MappingProxyType(toughness))


def ladder_of(frequencies: Mapping[str, float]) -> list[str]:
    """Sort words, given with their uses per million, from the easiest to the hardest.

    Cost only measures a player who tries letters in order of frequency. A short word also offers few hits,
    a rare one is slow to come to mind, and look-alikes (BOULE, FOULE, HOULE) beat even a perfect player.
    """
    alike = Counter(gap for word in frequencies for gap in _with_one_gap(word))

    def hardness(word: str) -> float:
        look_alikes = sum(alike[gap] - 1 for gap in _with_one_gap(word))
        commonness = math.log10(1 + frequencies[word])
        return cost(word) + _SHORTNESS / len(word) + _LOOK_ALIKE * look_alikes - _COMMONNESS * commonness

    return sorted(sorted(frequencies), key=hardness)


def deal(
    ladder: Sequence[str],
    level: Level,
    record: Record,
    used: Sequence[str],
    avoid: Collection[str],
    rng: Random,
) -> Deal:
    """Choose a game's word, given letters and lives for that level.

    `used` holds the words that this player or room has had, oldest first.
    """
    toughness = record.toughness[level]
    score = rng.gauss(min(max(toughness, _EASIEST_WORDS), _HARDEST_WORDS), _SCATTER)
    word = _draw(ladder, int(NormalDist().cdf(score) * len(ladder)), used, avoid)
    letters = _round_by_lot((_LETTERS_BELOW[level] - toughness) * _LETTERS_PER_POINT, rng)
    lives = LIVES - _round_by_lot(_lives_taken(level, toughness), rng)
    # The rarest letters help most: they are the ones that would be tried last.
    hidden = 1 if toughness < _ONE_HIDDEN_BELOW else _HIDDEN_LETTERS
    spare = sorted(set(word), key=FREQUENCY_ORDER.index)[hidden:]
    return Deal(word, "".join(sorted(spare[::-1][:letters])), lives, toughness)


def _step(game: PastGame, played: int) -> float:
    size = max(_LAST_STEP, _FIRST_STEP / (1 + played / _STEP_HALVES_AFTER))
    # Misses show a newcomer's level sooner than wins do. They would bias the win rate, so they fade out.
    spent = game.misses + _lives_taken(game.level, game.toughness) if game.won else LIVES
    ease = _USUAL_MISSES[game.level] - spent
    return size * (game.won - WIN_RATES[game.level]) + _PER_MISS * max(0, 1 - played / _PLACING_GAMES) * ease


def _with_one_gap(word: str) -> Iterator[str]:
    return (word[:place] + BLANK + word[place + 1 :] for place in range(len(word)))


def _draw(ladder: Sequence[str], rung: int, used: Sequence[str], avoid: Collection[str]) -> str:
    """The fresh word nearest to that rung or, once there is none, the one played longest ago."""
    last_played = {word: order for order, word in enumerate(used)}
    for distance in range(len(ladder) + 1):
        for index in (rung - distance, rung + distance):
            if 0 <= index < len(ladder) and ladder[index] not in last_played and ladder[index] not in avoid:
                return ladder[index]
    return min((word for word in ladder if word not in avoid), key=last_played.__getitem__)


def _lives_taken(level: Level, toughness: float) -> float:
    return min(max(0, toughness - _HARDEST_WORDS) * _LIVES_PER_POINT, _MOST_LIVES_TAKEN[level])


def _highest(level: Level) -> float:
    return _HARDEST_WORDS + max(_HEADROOM, _MOST_LIVES_TAKEN[level] / _LIVES_PER_POINT)


def _round_by_lot(amount: float, rng: Random) -> int:
    """Rounds at random (1.25 gives 2 one time in four), so that difficulty rises smoothly. At least 0."""
    return max(0, math.floor(amount + rng.random()))
