"""An announcement's contents for any number of players, made up without a database."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from random import Random

from core.model.day_results import DayResults, Finisher, Tie
from core.model.messages import Freshness, Stage
from core.play.announcing.bulletins import Bulletin
from core.rules.variants import DAILY_VARIANTS, Variant
from core.rules.wordle import MAX_GUESSES, Mark
from core.variants.table import DAILY_RESULTS

DAY = date(2027, 11, 1)  # a Monday too


def made_up(names: Sequence[str], players: Sequence[int], rng: Random, length: int = 6) -> Bulletin:
    """`players` has a number for each daily game. Names are reused if they run out."""
    results = tuple(
        _day_results(variant, [names[number % len(names)] for number in range(count)], rng, length)
        for variant, count in zip(DAILY_VARIANTS, players, strict=True)
        if count
    )
    return Bulletin(DAY, 302, length, DAY, results, Freshness(sum(players), Stage.RATED))


def _day_results(variant: Variant, names: Sequence[str], rng: Random, length: int) -> DayResults:
    tied = defaultdict[int, list[Finisher]](list)
    for name in names:
        (misses,) = rng.choices(range(MAX_GUESSES + 1), (1, 6, 22, 33, 22, 11, 5))
        if variant is Variant.HANGMAN:
            tries = [Mark.PLACED] * length + [Mark.ABSENT] * misses
            rows = [tuple(rng.sample(tries, len(tries)))]
        else:
            rows = [tuple(rng.choices(list(Mark), (6, 3, 1 + 2 * move), k=length)) for move in range(misses)]
            rows += [(Mark.PLACED,) * length] * (misses < MAX_GUESSES)
        tied[DAILY_RESULTS[variant][0] + misses].append(Finisher(name, rng.random() < 0.05, tuple(rows)))
    return DayResults(
        variant, tuple(Tie(result, len(tied[result]), tuple(tied[result])) for result in sorted(tied))
    )
