"""Simulated players, and the seasons that they play.

A daily result is a draw from how ghosts fared on a real word, pushed up or down by the player's skill. Those
ghosts are not the ones that the rating sees, and each word also has a difficulty that only people feel.
"""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import NDArray

from core.lexicon.lexicon import Lexicon
from core.play.puzzles.ghosts import Ghosts
from core.rating.averages import Floats
from core.rating.departures import Departures
from core.rating.puzzle import RatedPuzzle
from core.rating.sheet import Sheet
from core.rules.course import RANKED_RUNS
from core.rules.variants import Variant
from core.variants.table import DAILY_RESULTS

MONDAY = date(2027, 1, 4)
LENGTHS = {Variant.WORDLE: (5, 6, 7, 5, 6, 7, 8), Variant.HANGMAN: (7, 8, 9)}
ATTENDANCE = (0.30, 0.95)

# Standard deviations, where the luck of one daily game has 1.
SKILL_SPREAD = 0.2
HUMAN_DIFFICULTY = 0.3

# A course time is log-normal: these are standard deviations of its logarithm.
COURSE_SECONDS = 400
POOL_SPREAD, PACE_SPREAD, RUN_SPREAD = 0.10, 0.15, 0.20
PACE_FROM_SKILL = 0.7  # their correlation
LEARNING = np.cumprod([1, 0.88, 0.92, 0.94, 0.96, 0.97, 0.98])
RUNS_AGAIN = 0.4

ATTENDING = "95% of days, not 30%"


@dataclass(frozen=True)
class Word:
    size: int
    ghosts: tuple[int, ...]
    typical: float
    crowd: tuple[int, ...]  # other ghosts' results, sorted


@dataclass(frozen=True)
class Season:
    """What each player would score on each puzzle, and what they do play. Rows are players."""

    variant: Variant
    skill: Floats
    words: list[RatedPuzzle]
    results: NDArray[np.int64]  # by day
    present: NDArray[np.bool_]
    courses: list[RatedPuzzle]
    times: NDArray[np.int64]  # by week, then by run
    runs: NDArray[np.int64]  # by week

    def sheets(self, departures: Departures) -> dict[int, Sheet]:
        """By puzzle id, in the order that they close."""
        sheets = []
        for day, word in enumerate(self.words):
            players = np.flatnonzero(self.present[:, day]).astype(np.int32)
            results = self.results[players, day].astype(np.int32)
            sheets.append(Sheet(word, players, results, results))
        for week, course in enumerate(self.courses):
            made = np.arange(RANKED_RUNS) < self.runs[:, [week]]
            if made.any():
                runners, earlier = (column.astype(np.int32) for column in np.nonzero(made))
                times = self.times[:, week][made].astype(np.int32)
                sheets.append(Sheet.of_runs(course, runners, earlier + 1, times, departures=departures))
        sheets.sort(key=lambda sheet: (sheet.puzzle.last_day, sheet.puzzle.variant))
        return {sheet.puzzle.id: sheet for sheet in sheets if len(sheet.players)}

    def attending(self, rate: float | Floats, rng: np.random.Generator) -> "Season":
        runs = np.minimum(rng.geometric(1 - RUNS_AGAIN, self.runs.shape), RANKED_RUNS)
        return replace(
            self, present=rng.random(self.present.shape) < rate, runs=runs * (rng.random(runs.shape) < rate)
        )


def draw_words(variant: Variant, count: int) -> list[Word]:
    lexicon, random = Lexicon(), Random(0)
    ghosts = Ghosts(lexicon)
    words = []
    for size in islice(cycle(LENGTHS[variant]), count):
        word = random.choice(lexicon.answers(size))
        seen, unseen = (ghosts.results(variant, word, random.getrandbits(32)) for _ in range(2))
        words.append(Word(size, tuple(seen), ghosts.typical_result(variant, size), tuple(sorted(unseen))))
    return words


def draw_season(
    variant: Variant, bank: list[Word], players: int, days: int, seed: int, spread: float = SKILL_SPREAD
) -> Season:
    rng = np.random.default_rng(seed)
    skill = rng.normal(size=players)
    words, results = [], []
    for day, drawn in enumerate(rng.choice(len(bank), days, replace=days > len(bank))):
        word = bank[drawn]
        words.append(
            RatedPuzzle(day, variant, day, MONDAY + timedelta(day), word.size, word.ghosts, word.typical)
        )
        cuts = [NormalDist().inv_cdf(n / len(word.crowd)) for n in range(1, len(word.crowd))]
        trouble = rng.normal(0, HUMAN_DIFFICULTY) + rng.normal(size=players) - spread * skill
        results.append(np.array(word.crowd)[np.searchsorted(cuts, trouble)])

    weeks = days // 7 if variant is Variant.WORDLE else 0
    courses = [RatedPuzzle(days + n, Variant.COURSE, n, MONDAY + timedelta(weeks=n), 5) for n in range(weeks)]
    pace = PACE_FROM_SKILL * skill + (1 - PACE_FROM_SKILL**2) ** 0.5 * rng.normal(size=players)
    slowness = rng.normal(0, POOL_SPREAD, (1, weeks, 1)) - PACE_SPREAD * pace[:, None, None]
    luck = rng.normal(0, RUN_SPREAD, (players, weeks, RANKED_RUNS))
    times = (COURSE_SECONDS * LEARNING * np.exp(slowness + luck)).astype(np.int64)

    nobody = np.zeros((players, days), dtype=bool)
    season = Season(variant, skill, words, np.array(results).T, nobody, courses, times, 0 * times[:, :, 0])
    return season.attending(rng.uniform(*ATTENDANCE, (players, 1)), rng)


def strategies(season: Season, seed: int) -> dict[str, tuple[Season, Season]]:
    """Each way to game the Rating, paired with the same players with the same luck playing plainly."""
    rng = np.random.default_rng([seed, 1])
    half = season.attending(0.5, rng)
    # They know in advance how everyone will do, which is more than a real player can.
    hardness = season.results.mean(axis=0) / [word.typical for word in season.words]
    hard = np.broadcast_to(hardness > np.median(hardness), half.present.shape)
    half = replace(half, present=rng.permuted(hard, axis=1))

    _, loss = DAILY_RESULTS[season.variant]
    bad = season.results > [fmean(word.ghosts) + 0.5 for word in season.words]
    # The first hint counts the words left and the second names a letter. Here the last one taken gives the
    # word away, at the last moment when that still beats a loss.
    one, two = (np.where(season.results >= loss - 1 - price, loss - 1, season.results) for price in (1, 2))

    once = np.minimum(season.runs, 1)
    return {
        "Easy days only": (replace(half, present=~hard), half),
        "Quitting bad games": (replace(season, results=np.where(bad, loss, season.results)), season),
        "Hints, if the second gave the word": (replace(season, results=two), season),
        "Hints, if the first gave the word": (replace(season, results=one), season),
        "Hard days only": (replace(half, present=hard), half),
        "7 runs a course, not 1": (replace(season, runs=RANKED_RUNS * once), replace(season, runs=once)),
        ATTENDING: (season.attending(ATTENDANCE[1], rng), season.attending(ATTENDANCE[0], rng)),
    }
