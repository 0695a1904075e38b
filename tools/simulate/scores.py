"""What is measured on a simulated season. Every rating and prediction comes from `core.rating`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

import numpy as np

from core.rating.averages import Floats
from core.rating.baseline import baselines
from core.rating.departures import DEPARTURES, Departures
from core.rating.discipline import Discipline
from core.rating.improvement import Repeat, expected_ratio, global_ratios
from core.rating.ledger import Ledger
from core.rating.observed import observe
from core.rating.prediction import Prediction, first_attempt, next_attempt, within
from core.rating.standing import Standing
from core.rules.variants import Variant
from core.variants.table import DAILY_RESULTS
from tools.simulate.seasons import MONDAY, Season

PREDICTED_PER_PUZZLE = 20


def rate(season: Season, departures: Departures) -> Ledger:
    ledger = Ledger(Discipline(season.variant), departures=departures)
    for sheet in season.sheets(departures).values():
        ledger.rate(sheet)
    return ledger


def standings_after(season: Season, rated: Ledger, days: int) -> list[Standing]:
    """`rated` gives the verdicts, so players who try a strategy are measured against an honest crowd."""
    last_day, sheets = MONDAY + timedelta(days - 1), season.sheets(rated.departures)
    ledger = replace(rated, sheets=[], verdicts=[])
    for sheet, verdict in zip(rated.sheets, rated.verdicts, strict=True):
        if sheet.puzzle.last_day <= last_day and sheet.puzzle.id in sheets:
            ledger.sheets.append(sheets[sheet.puzzle.id])
            ledger.verdicts.append(verdict)
    return ledger.standings(last_day)


def scores(season: Season, rated: Ledger, days: int) -> dict[str, Floats]:
    """Each player's score by each method after that many days, higher being better."""
    rating, skill = np.full((2, len(season.skill)), [[500], [0.5]])
    for standing in standings_after(season, rated, days):
        rating[standing.player] = standing.rating
        skill[standing.player] = 0.5 if standing.skill is None else standing.skill

    present, (_, loss) = season.present[:, :days], DAILY_RESULTS[season.variant]
    points = ((loss - season.results[:, :days]) * present).sum(axis=1)
    mean = points / np.maximum(1, present.sum(axis=1))
    return {"Total points": points, "Mean result": mean, "Skill": skill, "Rating": rating}


def mean_ratings(season: Season, games: Sequence[int]) -> list[float]:
    """After each number of games, if everyone plays every day and nobody runs a course."""
    season = replace(season, present=np.ones_like(season.present), runs=0 * season.runs)
    rated = rate(season, DEPARTURES)
    return [float(scores(season, rated, days)["Rating"].mean()) for days in games]


def standing_among(crowd: Floats, values: Floats) -> Floats:
    """In percentile points, ties counting half."""
    ordered = np.sort(crowd)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")) * 50 / len(crowd)


def rank_correlation(one: Floats, other: Floats) -> float:
    return float(np.corrcoef(standing_among(one, one), standing_among(other, other))[0, 1])


def first_predictions(ledger: Ledger, seed: int) -> Iterator[tuple[Variant, Prediction, int]]:
    """Players arrive in a random order, and each prediction knows only of those who came before."""
    rng = np.random.default_rng([seed, 2])
    median_run = None
    for sheet, verdict in zip(ledger.sheets, ledger.verdicts, strict=True):
        puzzle = sheet.puzzle
        newcomer = puzzle.typical if puzzle.variant in DAILY_RESULTS else median_run
        if puzzle.variant is Variant.COURSE:
            median_run = verdict.newcomer
        if newcomer is None:
            continue
        arrival = rng.permutation(len(sheet.players))
        usual, results = (
            baselines(puzzle, sheet.players, ledger.sheets, newcomer)[arrival],
            sheet.first[arrival],
        )
        for earlier in rng.permutation(len(arrival))[:PREDICTED_PER_PUZZLE]:
            seen = observe(puzzle, (results / usual)[:earlier].tolist(), ledger.departures)
            prediction = first_attempt(usual[earlier], seen.difficulty, seen.p25, seen.p75)
            if puzzle.variant in DAILY_RESULTS:
                prediction = within(prediction, *DAILY_RESULTS[puzzle.variant])
            yield puzzle.variant, prediction, results[earlier]


def next_predictions(season: Season) -> Iterator[tuple[Prediction, int]]:
    repeats: dict[int, list[Repeat]] = defaultdict(list)
    for week in range(len(season.courses)):
        everyone = global_ratios(repeat for own in repeats.values() for repeat in own)
        for player, runs in enumerate(season.runs[:, week]):
            times = season.times[player, week].tolist()
            for run in range(1, runs):
                yield next_attempt(times[:run], expected_ratio(run, 1, repeats[player], everyone)), times[run]
                repeats[player].append(Repeat(run, 1, times[run] / times[run - 1]))
