"""How well the Rating finds true skill, what gaming it gains, and how often predictions hold.

Run it with `python -m tools.simulate.ratings`. The players are simulated. The departures were tuned on seeds
below 100. Exit status 1 means that a target is missed.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean, stdev
from typing import Annotated, NamedTuple

import numpy as np
import typer

from core.rating.averages import Floats
from core.rating.departures import DEPARTURES
from core.rating.discipline import Discipline
from core.rating.ledger import Ledger
from core.rules.variants import Variant
from tools.simulate.scores import (
    first_predictions,
    next_predictions,
    rank_correlation,
    rate,
    scores,
    standing_among,
)
from tools.simulate.seasons import ATTENDING, SKILL_SPREAD, Season, draw_season, draw_words, strategies

PLAYERS, FRIENDS = 200, 6
GROUPS_PER_SEED = 10  # six players give a noisy correlation
DAYS = (30, 120, 365)
UNTUNED = replace(
    DEPARTURES, weighted_places=False, decayed_places=False, drops_round_up=False, repeat_handicap_percent=0
)

LEAST_CORRELATION = {(PLAYERS, 120): 0.80, (PLAYERS, 365): 0.83, (FRIENDS, 120): 0.70}
MUST_NOT_PAY = ("Easy days only", "Quitting bad games", "Hints, if the second gave the word")
MOST_GAIN = 5


class Ledgers(NamedTuple):
    tuned: Ledger
    untuned: Ledger


Rated = Sequence[tuple[Season, Ledgers]]


def main(
    first_seed: int = 100,
    seeds: Annotated[int, typer.Option(min=2)] = 10,
    spread: Annotated[float, typer.Option(help="Of skill, where one game's luck is 1.")] = SKILL_SPREAD,
) -> None:
    missed: list[str] = []
    for variant in map(Variant, Discipline):
        bank = draw_words(variant, DAYS[-1])
        crowds = _rated(
            draw_season(variant, bank, PLAYERS, 365, first_seed + n, spread) for n in range(seeds)
        )
        groups = range(first_seed, first_seed + seeds * GROUPS_PER_SEED)
        friends = _rated(draw_season(variant, bank, FRIENDS, 120, seed, spread) for seed in groups)
        print(f"\n## {variant.title()}")
        missed += (f"{variant}: {miss}" for miss in [*_correlations(crowds, friends), *_gains(crowds)])
        _coverage(crowds)
        _coverage(friends[: 3 * seeds])
    print("".join(f"\nMissed, {miss}" for miss in missed))
    raise typer.Exit(bool(missed))


def _rated(seasons: Iterable[Season]) -> Rated:
    return [(season, Ledgers(rate(season, DEPARTURES), rate(season, UNTUNED))) for season in seasons]


def _methods(season: Season, ledgers: Ledgers, days: int) -> dict[str, Floats]:
    untuned = scores(season, ledgers.untuned, days)["Rating"]
    return scores(season, ledgers.tuned, days) | {"Untuned Rating": untuned}


def _correlations(crowds: Rated, friends: Rated) -> Iterator[str]:
    columns = [*((PLAYERS, days, crowds) for days in DAYS), (FRIENDS, 120, friends)]
    rows = defaultdict(list)
    for players, days, rated in columns:
        found = defaultdict(list)
        for season, ledgers in rated:
            for method, score in _methods(season, ledgers, days).items():
                found[method].append(rank_correlation(season.skill, score))
        for method, values in found.items():
            rows[method].append(f"{fmean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f}")
        if fmean(found["Rating"]) < LEAST_CORRELATION.get((players, days), -1):
            yield f"correlation for {players} players at day {days}"
    _table("Rank correlation", [f"{players} players, day {days}" for players, days, _ in columns], rows)


def _gains(crowds: Rated) -> Iterator[str]:
    gains: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number, (season, ledgers) in enumerate(crowds):
        strong = season.skill > np.quantile(season.skill, 0.75)
        for days in DAYS:
            crowd = _methods(season, ledgers, days)
            for name, pair in strategies(season, number).items():
                gamed, plain = (_methods(each, ledgers, days) for each in pair)
                for method, others in crowd.items():
                    gain = standing_among(others, gamed[method]) - standing_among(others, plain[method])
                    gains[name][f"{method} {days}"].append(gain.mean())
                    # A pull to the middle costs the strong what it gives the weak, so the mean hides it.
                    if name == ATTENDING:
                        gains["The same, best quarter"][f"{method} {days}"].append(gain[strong].mean())
    rows = {
        name: [" / ".join(f"{fmean(found[f'{method} {days}']):+.1f}" for days in DAYS) for method in crowd]
        for name, found in gains.items()
    }
    _table("Points gained, day 30 / 120 / 365", list(crowd), rows)
    for name in MUST_NOT_PAY:
        if any(fmean(gains[name][f"Rating {days}"]) > MOST_GAIN for days in DAYS):
            yield f"gain from: {name}"


def _coverage(rated: Rated) -> None:
    made = defaultdict(list)
    for number, (season, ledgers) in enumerate(rated):
        for variant, prediction, result in first_predictions(ledgers.tuned, number):
            made[f"{variant.title()}, first attempt"].append((prediction, result))
        for prediction, result in next_predictions(season):
            made["Course, next attempt"].append((prediction, result))
    rows = {
        name: [
            f"{len(pairs):,}",
            f"{fmean(result < told.low for told, result in pairs):.0%}",
            f"{fmean(told.low <= result <= told.high for told, result in pairs):.0%}",
            f"{fmean(result > told.high for told, result in pairs):.0%}",
            f"{fmean(told.high - told.low for told, _ in pairs):.1f}",
            f"{fmean(abs(told.exact - result) for told, result in pairs):.2f}",
        ]
        for name, pairs in made.items()
    }
    columns = ["Made", "Better", "In range", "Worse", "Mean width", "Mean error"]
    _table(f"Prediction, {len(season.skill)} players", columns, rows)


def _table(title: str, columns: Sequence[str], rows: Mapping[str, list[str]]) -> None:
    lines = [[title, *columns], ["---"] * (len(columns) + 1), *([name, *rows[name]] for name in rows)]
    print("", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


if __name__ == "__main__":
    typer.run(main)
