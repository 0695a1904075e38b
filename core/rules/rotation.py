"""Which word falls on which day: secret, free of repeats, and balanced week by week."""

import hmac
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from heapq import nsmallest
from itertools import chain, cycle, islice
from itertools import count as count_from
from statistics import fmean
from types import MappingProxyType

from core.errors import OperatorError
from core.rules.difficulty import Tier, moved_into, tier_of
from core.rules.families import Families
from core.rules.feasts import Feast, Season, feast_on, season_of

DAILY_LENGTHS = range(4, 11)
WEEK_MEAN = 31
WEEK_MARGIN = 3
# How many points each later day of the week is trusted to make up.
CATCH_UP = 3
EXPERT_GAP_DAYS = 7
FAMILY_GAP_DAYS = 90
# Suitabilities lie close together. Cubed, 0.9 is six times as likely to come next as 0.5.
WEIGHT_POWER = 3
SEASONAL_SHARE = 0.1
# A feast with fewer unused words than this would give its word away, and is an ordinary day.
FEAST_MIN_CHOICE = 8
# Ordinary days draw this many of each feast's words last, so that feasts last for years.
FEAST_RESERVE = 12
_NONE_LEFT = "no word is left to draw: the overrides ban them all"


@dataclass(frozen=True, slots=True)
class Candidate:
    word: str = field(repr=False)
    score: int
    suitability: float = 1.0  # above 0
    season: Season | None = None
    feasts: frozenset[Feast] = frozenset()


@dataclass(frozen=True, slots=True)
class Drawn:
    day: date
    word: str = field(repr=False)
    score: int = field(repr=False)  # after the Expert rule
    feast: Feast | None = None  # set only if the word was chosen for it


@dataclass(frozen=True, slots=True)
class _Deck:
    """The pool of one length, shuffled."""

    candidates: tuple[Candidate, ...]
    reserved: frozenset[str]
    mean_score: float


class Calendar:
    """Draws the daily words. Keep one for as long as the lists last: it shuffles each pool once.

    A `history` is every stored day before the one asked for, oldest first. A day of `set_days` has that word,
    whatever its length, and no earlier day draws it.
    """

    def __init__(
        self,
        seed: bytes,
        lengths: tuple[int, ...],
        pool: Callable[[int], Sequence[Candidate]],
        set_days: Mapping[date, Candidate] = MappingProxyType({}),
    ) -> None:
        self.lengths = lengths  # Monday first
        self._seed = seed
        self._set_days = set_days
        self._deck = cache(lambda length: _shuffle(seed, length, pool(length)))

    def draw(self, day: date, history: Sequence[Drawn], others: Iterable[Drawn] = ()) -> Drawn:
        """The most wanted word that keeps the week balanced or, failing that, the nearest to doing so.

        `others` are the other daily games' words. A relative of a word near that day comes only if no other
        unused word is left.
        """
        last_use = _last_uses(drawn.word for drawn in history)
        kept, near = self.kept_from(day), self.families_near(day, chain(history, others))
        choices = {
            length: self._choices(length, last_use, kept, near)
            for length in set(self.lengths[day.weekday() :])
        }
        low, high = self._balanced_scores(day, history, choices)
        too_soon_for_expert = any(
            (day - drawn.day).days < EXPERT_GAP_DAYS and tier_of(drawn.score) is Tier.EXPERT
            for drawn in history[-EXPERT_GAP_DAYS:]
        )
        misfits = []
        todays = choices[self.lengths[day.weekday()]]
        if all(candidate.word in near for candidate in todays):
            near = Families(())
        for candidate, feast in self._by_preference(day, todays, near):
            score = candidate.score
            if too_soon_for_expert and tier_of(score) is Tier.EXPERT:
                score = moved_into(Tier.DIFFICILE, score)
            drawn = Drawn(day, candidate.word, score, feast)
            if low <= score <= high:
                return drawn
            misfits.append(drawn)
        return min(misfits, key=lambda drawn: max(low - drawn.score, drawn.score - high))

    def kept_from(self, day: date) -> set[str]:
        """The words that are set for that day or a later one."""
        return {candidate.word for when, candidate in self._set_days.items() if when >= day}

    def families_near(self, day: date, drawn: Iterable[Drawn]) -> Families:
        """The families of the words that are drawn or set too near that day to be met again on it."""
        dated = chain(
            ((each.day, each.word) for each in drawn),
            ((when, each.word) for when, each in self._set_days.items() if when >= day),
        )
        return Families(word for when, word in dated if abs((when - day).days) <= FAMILY_GAP_DAYS)

    def days_left(self, history: Sequence[Drawn]) -> dict[int, int]:
        """For each length, the days from the last stored one until its last unused word is drawn."""
        used = {drawn.word for drawn in history}
        last_weekday = history[-1].day.weekday() if history else -1
        left = {}
        for length in sorted(set(self.lengths)):
            unused = sum(candidate.word not in used for candidate in self._deck(length).candidates)
            days_ahead = (days for days in count_from(1) if self.lengths[(last_weekday + days) % 7] == length)
            left[length] = max(islice(days_ahead, unused), default=0)
        return left

    def _choices(
        self, length: int, last_use: dict[str, int], kept: set[str], near: Families
    ) -> list[Candidate]:
        """The unused words or, once there are none, the oldest alone whose family is not near."""
        deck = self._deck(length).candidates
        candidates = ([each for each in deck if each.word not in kept] if kept else deck) or deck
        unused = [candidate for candidate in candidates if candidate.word not in last_use]
        if unused:
            return unused
        oldest_first = sorted(candidates, key=lambda candidate: last_use[candidate.word])
        return [next((each for each in oldest_first if each.word not in near), oldest_first[0])]

    def _balanced_scores(
        self, day: date, history: Sequence[Drawn], choices: dict[int, list[Candidate]]
    ) -> tuple[float, float]:
        """The range of today's scores with which the week can still end near its target."""
        usual = [self._deck(length).mean_score for length in self.lengths]
        # Other lengths than the default ones make easier or harder weeks, which keep to their own mean.
        target = WEEK_MEAN if abs(fmean(usual) - WEEK_MEAN) <= WEEK_MARGIN else round(fmean(usual))
        # A day that was never played, or played at another length, counts as a usual one.
        earlier: list[float] = usual[: day.weekday()]
        monday = day - timedelta(day.weekday())
        for drawn in history[-7:]:
            if monday <= drawn.day < day and len(drawn.word) == self.lengths[drawn.day.weekday()]:
                earlier[drawn.day.weekday()] = drawn.score
        later = [
            [self._set_days[when]] if when in self._set_days else choices[self.lengths[when.weekday()]]
            for when in (monday + timedelta(weekday) for weekday in range(day.weekday() + 1, 7))
        ]
        ideal = 7 * target - sum(earlier) - sum(fmean([word.score for word in words]) for words in later)
        margin = 7 * WEEK_MARGIN + CATCH_UP * sum(len(words) > 1 for words in later)
        return ideal - margin, ideal + margin

    def _by_preference(
        self, day: date, choices: list[Candidate], near: Families
    ) -> Iterator[tuple[Candidate, Feast | None]]:
        if day in self._set_days:
            yield self._set_days[day], None
            return
        if feast := feast_on(day):
            themed = [each for each in choices if feast in each.feasts and each.word not in near]
            if len(themed) >= FEAST_MIN_CHOICE:
                # Shuffled anew: in the deck's order, the reserve would never come before the others.
                themed.sort(key=lambda candidate: _chance(self._seed, str(day), candidate.word))
                yield from ((candidate, feast) for candidate in themed)
        # Chance picks the seasonal days. A plain weight would bunch them up as each season starts.
        season = season_of(day)
        seasonal_day = _chance(self._seed, "season", str(day)) < SEASONAL_SHARE
        wanted = (season, None) if seasonal_day else (None, season)
        reserved = self._deck(self.lengths[day.weekday()]).reserved
        for from_reserve in (False, True):
            for kind in wanted:
                for candidate in choices:
                    is_next = candidate.season is kind and (candidate.word in reserved) is from_reserve
                    if is_next and candidate.word not in near:
                        yield candidate, None
        yield from ((each, None) for each in choices if each.season not in wanted and each.word not in near)


class Rotation:
    """Draws a daily game's words in a secret order, with no calendar. Each `purpose` has its own order."""

    def __init__(self, seed: bytes, purpose: str, pool: Iterable[str]) -> None:
        self._words = sorted(pool, key=lambda word: _chance(seed, purpose, word))
        if not self._words:
            raise OperatorError(_NONE_LEFT)

    def draw(self, history: Sequence[Drawn], avoid: Collection[str], near: Families) -> str:
        """The first unused word, or else the oldest, that is neither to `avoid` nor of a family that is near.

        If there is none, families are let in first.
        """
        last_use = _last_uses(drawn.word for drawn in history)
        words = sorted(self._words, key=lambda word: last_use.get(word, -1))
        allowed = [word for word in words if word not in avoid] or words
        return next((word for word in allowed if word not in near), allowed[0])


def next_words(
    seed: bytes,
    purpose: str,
    pool: Sequence[str],
    used: Sequence[str],
    count: int,
    avoid: Collection[str] = (),
) -> list[str]:
    """The next words of a secret rotation: unused ones first, then the oldest of `used` (oldest first).

    Each `purpose` has its own order. Words to `avoid` come only if the pool holds nothing else, and a
    pool that is smaller than `count` goes round again.
    """
    if not pool:
        raise OperatorError(_NONE_LEFT)
    last_use = _last_uses(used)
    words = set(pool).difference(avoid) or set(pool)
    first = nsmallest(count, words, key=lambda word: (last_use.get(word, -1), _chance(seed, purpose, word)))
    return list(islice(cycle(first), count))


def _shuffle(seed: bytes, length: int, pool: Sequence[Candidate]) -> _Deck:
    """Shuffle a pool by the seed. Each word is ordered on its own, so editing the lists moves no other."""
    if not pool:
        raise OperatorError(f"no word of {length} letters is left to draw: the overrides ban them all")

    def wait(candidate: Candidate) -> float:
        # Sorting by exponential waiting times is a weighted draw without replacement.
        return -math.log(_chance(seed, "daily", candidate.word)) / candidate.suitability**WEIGHT_POWER

    ordered = sorted(pool, key=wait)
    reserved: set[str] = set()
    for feast in Feast:
        reserved.update([each.word for each in ordered if feast in each.feasts][-FEAST_RESERVE:])
    return _Deck(tuple(ordered), frozenset(reserved), fmean(each.score for each in pool))


def _last_uses(words: Iterable[str]) -> dict[str, int]:
    return {word: index for index, word in enumerate(words)}


def _chance(seed: bytes, purpose: str, subject: str) -> float:
    """A fixed draw for this purpose and subject: uniform in (0, 1], and unknowable without the seed."""
    digest = hmac.digest(seed, f"{purpose}:{subject}".encode(), "sha256")
    return (int.from_bytes(digest[:6]) + 1) / 2**48
