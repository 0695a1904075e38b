"""The puzzles of each day: drawn when first needed, stored, and never changed."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain

from cachetools import LRUCache

from core.lexicon.lexicon import Lexicon
from core.model.clock import monday_of
from core.model.puzzle import Puzzle
from core.play.puzzles.ghosts import Ghosts
from core.rules import course
from core.rules.feasts import Feast
from core.rules.rotation import Calendar, Candidate, Drawn, next_words
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store import instance
from core.store.database import Database, Sql
from core.store.games import puzzles
from core.store.instance import Instance
from core.variants.table import DECLARATIONS

# The daily variants that are a plain secret rotation. Only the daily word follows the calendar.
_ROTATED: list[Variant] = [variant for variant in DAILY_VARIANTS if variant is not Variant.WORDLE]


class Schedule:
    def __init__(self, db: Database, settings: Instance, lexicon: Lexicon) -> None:
        self._db = db
        self._seed = settings.seed
        self._lexicon = lexicon
        set_days = {day: Candidate(word, lexicon.score(word)) for day, word in lexicon.set_days.items()}
        self._calendar = Calendar(settings.seed, settings.lengths, lexicon.candidates, set_days)
        self._ghosts = Ghosts(lexicon)
        self._playing_ghosts = asyncio.Lock()
        # The puzzles that have their ghosts, and so never change. Every guess asks for today's.
        self._complete: LRUCache[tuple[Variant, date], Puzzle] = LRUCache(16)

    async def puzzle(self, variant: Variant, day: date) -> Puzzle:
        """The day's puzzle, drawn and stored if need be, with any earlier one. `day` must have begun."""
        first_day = monday_of(day) if variant is Variant.COURSE else day
        if known := self._complete.get((variant, first_day)):
            return known
        while (puzzle := await puzzles.on(self._db.reader, variant, first_day)) is None:
            async with self._db.transaction() as tx:
                if await puzzles.on(tx, variant, first_day) is None:
                    await self._draw_through(tx, day)
                if await puzzles.on(tx, variant, first_day) is None:
                    raise LookupError(f"{day} is before the first puzzle")
        if puzzle.has_ghosts:
            self._complete[variant, first_day] = puzzle
        return puzzle

    async def secrets(self, today: date) -> set[str]:
        """The words that free play must not draw: those of any open day, and those set for days to come."""
        for variant in DAILY_VARIANTS:
            await self.puzzle(variant, today)
        since = min(today, await instance.first_unrated_day(self._db.reader) or today)
        stored = await puzzles.words_since(self._db.reader, max(since, today - timedelta(2)))
        return stored | self._calendar.kept_from(today)

    async def forecast(
        self, today: date, days: int, variant: Variant = Variant.WORDLE
    ) -> list[tuple[int, Drawn]]:
        """Today and the days after it as they would be drawn, with their numbers. Only today is stored."""
        number, reader = (await self.puzzle(variant, today)).number, self._db.reader
        history = _as_drawn(await puzzles.history(reader, Variant.WORDLE))
        history = self._extended(history, today + timedelta(days - 1))
        if variant is not Variant.WORDLE:
            stored = {each: _as_drawn(await puzzles.history(reader, each)) for each in _ROTATED}
            rotation = self._rotated(history, stored, today)[variant]
            history = [replace(drawn, score=self._lexicon.score(drawn.word)) for drawn in rotation]
        return list(enumerate(history, 1))[number - 1 :][:days]

    async def days_left(self) -> dict[int, int]:
        return self._calendar.days_left(_as_drawn(await puzzles.history(self._db.reader, Variant.WORDLE)))

    async def play_ghosts(self, puzzle: Puzzle) -> None:
        """Play and store a puzzle's ghosts, if it has none.

        Not done in the draw, which start-up waits for.
        """
        if puzzle.has_ghosts:
            return
        async with self._playing_ghosts:
            if not (await puzzles.load(self._db.reader, puzzle.id)).has_ghosts:
                results, typical = await asyncio.to_thread(self._ghosts_of, puzzle)
                async with self._db.transaction() as tx:
                    await puzzles.set_ghosts(tx, puzzle.id, results, typical)

    async def _draw_through(self, tx: Sql, last_day: date) -> None:
        history = _as_drawn(await puzzles.history(tx, Variant.WORDLE))
        day = history[-1].day + timedelta(1) if history else last_day
        while day <= last_day:
            history.append(drawn := self._calendar.draw(day, history))
            await puzzles.add(tx, Variant.WORDLE, day, [drawn.word], drawn.score, drawn.feast)
            if await puzzles.on(tx, Variant.COURSE, monday_of(day)) is None:
                await self._draw_course(tx, monday_of(day), history)
            day += timedelta(1)
        # A variant that is newer than the database starts on the first day that is still open.
        first_day = min(await instance.first_unrated_day(tx) or last_day, history[-1].day)
        stored = {variant: _as_drawn(await puzzles.history(tx, variant)) for variant in _ROTATED}
        for variant, rotation in self._rotated(history, stored, first_day).items():
            for drawn in rotation[len(stored[variant]) :]:
                await puzzles.add(tx, variant, drawn.day, [drawn.word])

    def _rotated(
        self, wordles: list[Drawn], stored: Mapping[Variant, list[Drawn]], first_day: date
    ) -> dict[Variant, list[Drawn]]:
        """Each other daily variant's days, up to the last Wordle's. No word serves twice on one day."""
        taken = {drawn.day: {drawn.word} for drawn in wordles}
        rotations = {variant: list(stored[variant]) for variant in _ROTATED}
        for drawn in chain(*rotations.values()):
            taken[drawn.day].add(drawn.word)
        for variant, rotation in rotations.items():
            pool = daily_pool(self._lexicon, variant)
            day = rotation[-1].day + timedelta(1) if rotation else first_day
            while day in taken:
                used = [drawn.word for drawn in rotation]
                avoid = taken[day] | self._calendar.kept_from(day)
                (word,) = next_words(self._seed, variant, pool, used, 1, avoid)
                rotation.append(Drawn(day, word, 0))
                taken[day].add(word)
                day += timedelta(1)
        return rotations

    async def _draw_course(self, tx: Sql, monday: date, history: list[Drawn]) -> None:
        used = [word for past in await puzzles.history(tx, Variant.COURSE) for word in past.word.split()]
        week = {drawn.word for drawn in self._extended(history, monday + timedelta(6))[-7:]}
        week |= self._calendar.kept_from(monday)
        pool = self._lexicon.answers(course.WORD_LENGTH)
        await puzzles.add(
            tx, Variant.COURSE, monday, next_words(self._seed, "course", pool, used, course.POOL_SIZE, week)
        )

    def _extended(self, history: list[Drawn], last_day: date) -> list[Drawn]:
        history = history.copy()
        while history[-1].day < last_day:
            history.append(self._calendar.draw(history[-1].day + timedelta(1), history))
        return history

    def _ghosts_of(self, puzzle: Puzzle) -> tuple[list[int], float]:
        results = self._ghosts.results(puzzle.variant, puzzle.word, puzzle.number)
        return results, self._ghosts.typical_result(puzzle.variant, len(puzzle.word))


def daily_pool(lexicon: Lexicon, variant: Variant) -> list[str]:
    declared = DECLARATIONS[variant]
    return list(filter(declared.may_be_daily, chain(*map(lexicon.answers, declared.daily_lengths))))


def _as_drawn(stored: Iterable[Puzzle]) -> list[Drawn]:
    return [
        Drawn(each.day, each.word, each.score, Feast(each.feast) if each.feast else None) for each in stored
    ]
