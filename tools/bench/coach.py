"""The coach on simulated players: `python -m tools.bench.coach`.

docs/coach.md explains each part.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import Annotated

import numpy as np
import typer

from core.lexicon.lexicon import Lexicon
from core.play.coaching.pools import Pools
from core.play.words.solvers import WordleSolvers
from core.play.world import DEFAULT_LENGTHS
from core.rules.wordle import WORDLE_LOSS, Grid
from core.solver.coach.faults import Habit
from core.solver.coach.position import luck_of
from core.solver.coach.report import GRIDS_COUNTED, PlayedGrid, report
from tools.simulate.players import Chooser, Flawless, Hasty, Person, Planted, Uneven, play
from tools.simulate.scores import rank_correlation

LEXICON = Lexicon()
POOLS, SOLVERS = Pools(LEXICON), WordleSolvers(LEXICON)
HINTS = Flawless(SOLVERS)
GAMES_TO_FIND_A_HABIT = 20

# Each kind of player, from a skill between 0 and 1. Only the first kind was seen when fitting the model.
KINDS: dict[str, Callable[[float], Chooser]] = {
    "thinks of more words, slips less": lambda skill: Person(
        LEXICON, 1 + 1.5 * skill, 0.5 * skill, 0.12 - 0.12 * skill
    ),
    "at times plays like the solver": lambda skill: Uneven(HINTS, Person(LEXICON), 0.48 * skill),
    "at times reads only the last row": lambda skill: Uneven(
        Person(LEXICON, 4, 0.5), Hasty(LEXICON, 0.3), 0.1 + 0.9 * skill
    ),
}


def days(count: int, random: Random) -> list[Grid]:
    lengths = (DEFAULT_LENGTHS[day % len(DEFAULT_LENGTHS)] for day in range(count))
    return [Grid(random.choice(LEXICON.answers(length))) for length in lengths]


def result_of(grid: Grid) -> int:
    return len(grid.guesses) if grid.won else WORDLE_LOSS


def both_results(grid: Grid) -> tuple[float, float]:
    return result_of(grid), result_of(grid) + luck_of(POOLS.drawn(grid.answer), grid)


def luck(seeds: range, players: int) -> None:
    """Everyone plays the same 30 days. Each pair of figures is the plain result / that without luck."""
    for name, kind in KINDS.items():
        crowd = [kind(rank / (players - 1)) for rank in range(players)]
        figures = []
        for random in map(Random, seeds):
            month = days(GRIDS_COUNTED, random)
            results = np.array([[both_results(play(each, day, random)) for day in month] for each in crowd])
            skills, means = np.linspace(0, 1, players), results.mean(axis=1).round(9)
            correlations = [rank_correlation(-mean, skills) for mean in means.T]
            figures.append(
                [correlations, results.mean(axis=(0, 1)), results.std(axis=1, ddof=1).mean(axis=0)]
            )
        correlation, mean, noise = (f"{plain:.3f} / {ours:.3f}" for plain, ours in np.mean(figures, axis=0))
        print(f"{name}: rank correlation {correlation}, mean {mean}, a game's noise {noise}", flush=True)


def cheats(seeds: range, players: int) -> None:
    """An ordinary player, and the same one who knows the word."""
    honest = Person(LEXICON)
    ways: dict[str, Chooser] = {
        "honest": honest,
        "plays the word at once": lambda grid, random: grid.answer,
        "plays it second": lambda grid, random: grid.answer if grid.guesses else honest(grid, random),
    }
    for name, way in ways.items():
        random = Random(seeds[0])
        plain, ours = np.mean([both_results(play(way, day, random)) for day in days(30 * players, random)], 0)
        print(f"{name}: {plain:.2f} / {ours:.2f}")


def habits(seeds: range, players: int) -> None:
    """What the report names after 20 games, and what it says that costs, beside the true cost."""
    careful = Person(LEXICON, ideas=8, flair=1)
    crowds: list[tuple[str, Chooser, Habit | None]] = [
        ("follows the hints", HINTS, None),
        ("plays the solver's very best", Flawless(SOLVERS, rare_words=True), None),
    ]
    for habit in Habit:
        share = 1 if habit is Habit.TRAP else 0.5
        crowds.append((f"{habit}, else flawless", Planted(LEXICON, HINTS, habit, share), habit))
        crowds.append((f"{habit}, else careful", Planted(LEXICON, careful, habit, share), habit))
    for name, player, planted in crowds:
        random, named, costs, true_costs = Random(seeds[0]), Counter[Habit | None](), [], []
        for _ in range(players):
            month = days(GAMES_TO_FIND_A_HABIT, random)
            grids = [play(player, day, random) for day in month]
            found = report(
                [PlayedGrid(POOLS.drawn(each.answer), each, result_of(each)) for each in grids]
            ).weakness
            named[found.habit if found else None] += 1
            if isinstance(player, Planted):
                twin = fmean(result_of(play(player.otherwise, day, random)) for day in month)
                true_costs.append(fmean(map(result_of, grids)) - twin)
                costs.append(found.cost if found and found.habit is planted else 0)
        cost = f"; cost said {fmean(costs):.2f}, true {fmean(true_costs):.2f}" if costs else ""
        print(f"{name}: right for {named[planted]} of {players}{cost}", flush=True)


PARTS = {part.__name__: part for part in (luck, cheats, habits)}


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    players: int = 100,
    seeds: Annotated[int, typer.Option(help="How many months the part `luck` plays.")] = 6,
    first_seed: Annotated[int, typer.Option(help="The constants were chosen on seeds under 100.")] = 100,
) -> None:
    for part in parts or PARTS:
        PARTS[part](range(first_seed, first_seed + seeds), players)


if __name__ == "__main__":
    typer.run(main)
