"""The figures of docs/words.md: `python -m tools.lexicon.report`. Times are CPU times."""

import time
import tracemalloc
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from statistics import fmean

from core.lexicon.card import Exclusion
from core.lexicon.lexicon import ANSWER_LENGTHS, Lexicon
from core.lexicon.overrides import MAX_WORD_LENGTH
from core.rules.difficulty import Tier, tier_of
from core.rules.feasts import feast_on, season_of
from core.rules.rotation import Calendar, Drawn
from tools.lexicon import definitions, labelled, selection

DEFAULT_LENGTHS = (5, 6, 7, 5, 6, 7, 8)
FIRST_MONDAY = date(2027, 1, 4)
WEEKS = 522
SEEDS = 20
EVERY_LENGTH = range(1, MAX_WORD_LENGTH + 1)


def main() -> None:
    lexicon = Lexicon()
    _lists(lexicon)
    _calendars(lexicon)
    _cost([word for length in EVERY_LENGTH for word in lexicon.valid(length)[::20]])


def _lists(lexicon: Lexicon) -> None:
    print(f"{sum(len(lexicon.valid(length)) for length in EVERY_LENGTH)} valid words")
    print(f"{len(lexicon.offensive)} offensive, of which {len(lexicon.withheld)} withheld")
    print(f"Definitions: {dict(Counter(source for _, source, _ in definitions.rows()))}")
    cards = map(lexicon.card, labelled.candidates())
    # A card speaks of a word's commonest reading, which need not be the one that the filters judged.
    verdicts = Counter(
        selection.exclusion(card.word, card.criteria) or card.exclusion for card in cards if card.criteria
    )
    print(f"{verdicts.total()} candidates, {verdicts[None]} answers")
    for reason in filter(verdicts.__contains__, Exclusion):
        print(f"  {reason}: {verdicts[reason]}")
    for length in ANSWER_LENGTHS:
        pool = lexicon.candidates(length)
        mix = _mix(candidate.score for candidate in pool)
        print(f"{length} letters: {len(lexicon.valid(length))} valid, {len(pool)} answers; {mix}")


def _calendars(lexicon: Lexicon) -> None:
    days: list[Drawn] = []
    started = time.process_time()
    for seed in range(SEEDS):
        calendar = Calendar(bytes([seed]), DEFAULT_LENGTHS, lexicon.candidates)
        history: list[Drawn] = []
        for offset in range(7 * WEEKS):
            history.append(calendar.draw(FIRST_MONDAY + timedelta(offset), history))
        days += history
    print(f"{SEEDS} calendars of ten years, {(time.process_time() - started) / len(days) * 1e3:.2f} ms a day")
    print(f"  {_mix(drawn.score for drawn in days)}")
    # A calendar starts every 7 * WEEKS days, and its years are counted from there.
    experts = [tier_of(drawn.score) is Tier.EXPERT for drawn in days]
    starts = (first + 364 * year for first in range(0, len(days), 7 * WEEKS) for year in range(10))
    yearly = [sum(experts[start : start + 364]) for start in starts]
    print(
        f"  Expert days a year: {fmean(yearly):.1f}, at most {max(yearly)}; none in {yearly.count(0)} years"
    )
    weeks = [fmean(drawn.score for drawn in days[monday : monday + 7]) for monday in range(0, len(days), 7)]
    print(f"  weekly means from {min(weeks):.1f} to {max(weeks):.1f}")
    feasts = [drawn for drawn in days if feast_on(drawn.day)]
    early = [drawn for drawn in feasts if drawn.day < FIRST_MONDAY + timedelta(weeks=WEEKS / 2)]
    themed, themed_early = (fmean(drawn.feast is not None for drawn in some) for some in (feasts, early))
    print(f"  feast days with a themed word: {themed:.1%}; in the first five years: {themed_early:.1%}")
    seasons = {each.word: each.season for length in DEFAULT_LENGTHS for each in lexicon.candidates(length)}
    in_season = fmean(seasons[drawn.word] is season_of(drawn.day) for drawn in days if seasons[drawn.word])
    print(f"  seasonal words that fall in their season: {in_season:.1%}")
    print(f"  days until each pool is spent: {calendar.days_left([])}")


def _cost(guesses: list[str]) -> None:
    started = time.process_time()
    Lexicon().is_valid("PLAGE")
    print(f"From nothing to a first guess checked: {(time.process_time() - started) * 1e3:.1f} ms")
    tracemalloc.start()
    lexicon = Lexicon()
    for length in EVERY_LENGTH:
        lexicon.is_valid("A" * length)
    print(
        f"Memory once guesses of every length are checked: {tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB"
    )
    tracemalloc.stop()
    started = time.process_time()
    found = sum(map(lexicon.is_valid, guesses))
    print(f"Checking a guess: {(time.process_time() - started) / found * 1e6:.1f} µs, mean of {found}")


def _mix(scores: Iterable[int]) -> str:
    tiers = Counter(map(tier_of, scores))
    return ", ".join(f"{tier} {tiers[tier] / tiers.total():.1%}" for tier in Tier)


if __name__ == "__main__":
    main()
