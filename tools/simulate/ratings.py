"""How well the Rating finds true skill, what gaming it gains, and how often predictions hold.

Run it with `python -m tools.simulate.ratings`. The players are simulated. Seeds below 100 are for tuning.
Exit status 1 means that a target is missed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean, stdev
from typing import Annotated

import numpy as np
import typer

from core.rating.departures import DEPARTURES
from core.rating.discipline import Discipline
from core.rating.ledger import Ledger
from core.rating.ranks import RANKS
from core.rules.variants import Variant
from tools.simulate.scores import (
    first_predictions,
    mean_ratings,
    next_predictions,
    rank_correlation,
    rate,
    scores,
    standing_among,
    standings_after,
)
from tools.simulate.seasons import ATTENDING, SKILL_SPREAD, Season, Word, draw_season, draw_words, strategies

PLAYERS, FRIENDS = 200, 6
GROUPS_PER_SEED = 10  # six players give a noisy correlation
DAYS = (30, 120, 365)
GAMES = (5, 6, 7, 10, 20, 40, 80, 120)

LEAST_CORRELATION = {(PLAYERS, 120): 0.80, (PLAYERS, 365): 0.83, (FRIENDS, 120): 0.70}
MUST_NOT_PAY = ("Easy days only", "Quitting bad games", "Hints, if the second gave the word")
MOST_GAIN = 5  # percentile points
MOST_ATTENDANCE_GAIN = 3
MOST_DRIFT = 15  # Rating points

Rated = Sequence[tuple[Season, Ledger]]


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
        misses = [*_correlations(crowds, friends), *_drift(variant, bank, groups), *_gains(crowds)]
        missed += (f"{variant}: {miss}" for miss in misses)
        _ranks(crowds, friends)
        _coverage(crowds)
        _coverage(friends[: 3 * seeds])
    print("".join(f"\nMissed, {miss}" for miss in missed))
    raise typer.Exit(bool(missed))


def _rated(seasons: Iterable[Season]) -> Rated:
    return [(season, rate(season, DEPARTURES)) for season in seasons]


def _correlations(crowds: Rated, friends: Rated) -> Iterator[str]:
    columns = [*((PLAYERS, days, crowds) for days in DAYS), (FRIENDS, 120, friends)]
    rows = defaultdict(list)
    for players, days, rated in columns:
        found = defaultdict(list)
        for season, ledger in rated:
            for method, score in scores(season, ledger, days).items():
                found[method].append(rank_correlation(season.skill, score))
        for method, values in found.items():
            rows[method].append(f"{fmean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f}")
        if fmean(found["Rating"]) < LEAST_CORRELATION.get((players, days), -1):
            yield f"correlation for {players} players at day {days}"
    _table("Rank correlation", [f"{players} players, day {days}" for players, days, _ in columns], rows)


def _drift(variant: Variant, bank: list[Word], groups: range) -> Iterator[str]:
    """With no spread of skill, every player is exactly average."""
    rows = {}
    for players, seeds in ((PLAYERS, groups[: len(groups) // GROUPS_PER_SEED]), (FRIENDS, groups)):
        name = f"Among {players} players"
        seasons = (draw_season(variant, bank, players, GAMES[-1], seed, spread=0) for seed in seeds)
        means = np.mean([mean_ratings(season, GAMES) for season in seasons], axis=0)
        rows[name] = [f"{mean:.0f}" for mean in means]
        if np.ptp(means) > MOST_DRIFT:
            yield f"drift {name.lower()}"
    _table("Mean Rating", [f"{games} games" for games in GAMES], rows)


def _gains(crowds: Rated) -> Iterator[str]:
    gains: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number, (season, ledger) in enumerate(crowds):
        strong = season.skill > np.quantile(season.skill, 0.75)
        for days in DAYS:
            crowd = scores(season, ledger, days)
            for name, pair in strategies(season, number).items():
                gamed, plain = (scores(each, ledger, days) for each in pair)
                for method, others in crowd.items():
                    gain = standing_among(others, gamed[method]) - standing_among(others, plain[method])
                    gains[name][f"{method} {days}"].append(gain.mean())
                    # Playing more moves the strong up from 500 and the weak down. The mean hides both.
                    if name == ATTENDING:
                        gains["The same, best quarter"][f"{method} {days}"].append(gain[strong].mean())
    rows = {
        name: [" / ".join(f"{fmean(found[f'{method} {days}']):+.1f}" for days in DAYS) for method in crowd]
        for name, found in gains.items()
    }
    _table("Points gained, day 30 / 120 / 365", list(crowd), rows)
    for name, most in (dict.fromkeys(MUST_NOT_PAY, MOST_GAIN) | {ATTENDING: MOST_ATTENDANCE_GAIN}).items():
        if any(fmean(gains[name][f"Rating {days}"]) > most for days in DAYS):
            yield f"gain from: {name}"


def _ranks(crowds: Rated, friends: Rated) -> None:
    rows = {}
    for players, rated in ((FRIENDS, friends), (PLAYERS, crowds)):
        for days in DAYS[:2]:
            standings = (each for pair in rated for each in standings_after(*pair, days))
            ranks = Counter(standing.rank for standing in standings if standing.rank)
            rows[f"{players} players, day {days}"] = [f"{ranks[rank] / ranks.total():.0%}" for rank in RANKS]
    _table("Share of each rank", RANKS, rows)


def _coverage(rated: Rated) -> None:
    made = defaultdict(list)
    for number, (season, ledger) in enumerate(rated):
        for variant, prediction, result in first_predictions(ledger, number):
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
