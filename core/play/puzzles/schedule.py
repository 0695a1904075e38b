"""The puzzles of each day: drawn when first needed, stored, and never changed."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import chain

from cachetools import LRUCache

from core.lexicon.lexicon import Lexicon
from core.model.clock import monday_of
from core.model.puzzle import Puzzle
from core.play.puzzles.ghosts import Ghosts
from core.rules import course
from core.rules.feasts import Feast
from core.rules.rotation import Calendar, Candidate, Drawn, Rotation, next_words
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store import instance
from core.store.database import Database, Sql
from core.store.games import puzzles
from core.store.instance import Instance
from core.variants.table import DECLARATIONS

# The daily variants that are a plain secret rotation. Only the daily word follows the calendar.
_ROTATED: list[Variant] = [variant for variant in DAILY_VARIANTS if variant is not Variant.WORDLE]

Histories = dict[Variant, list[Drawn]]  # each daily game's words, oldest first


class Schedule:
    def __init__(self, db: Database, settings: Instance, lexicon: Lexicon) -> None:
        self._db = db
        self._seed = settings.seed
        self._lexicon = lexicon
        set_days = {day: Candidate(word, lexicon.score(word)) for day, word in lexicon.set_days.items()}
        self._calendar = Calendar(settings.seed, settings.lengths, lexicon.candidates, set_days)
        self._rotation = cache(lambda variant: Rotation(settings.seed, variant, daily_pool(lexicon, variant)))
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
        histories = await _histories(reader)
        self._extend(histories, today + timedelta(days - 1), today)
        history = histories[variant]
        if variant is not Variant.WORDLE:
            history = [replace(drawn, score=self._lexicon.score(drawn.word)) for drawn in history]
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
                results, typical = await asyncio.to_thread(self.ghosts_of, puzzle)
                async with self._db.transaction() as tx:
                    await puzzles.set_ghosts(tx, puzzle.id, results, typical)

    async def _draw_through(self, tx: Sql, last_day: date) -> None:
        histories = await _histories(tx)
        stored = {variant: len(history) for variant, history in histories.items()}
        first_day = last_day
        if wordles := histories[Variant.WORDLE]:
            last_day = max(last_day, wordles[-1].day)
            # A variant that is newer than the database starts on the first day that is still open.
            first_day = min(await instance.first_unrated_day(tx) or last_day, last_day)
        self._extend(histories, last_day, first_day)
        for drawn in histories[Variant.WORDLE][stored[Variant.WORDLE] :]:
            await puzzles.add(tx, Variant.WORDLE, drawn.day, [drawn.word], drawn.score, drawn.feast)
            if await puzzles.on(tx, Variant.COURSE, monday_of(drawn.day)) is None:
                await self._draw_course(tx, monday_of(drawn.day), histories)
        for variant in _ROTATED:
            for drawn in histories[variant][stored[variant] :]:
                await puzzles.add(tx, variant, drawn.day, [drawn.word])

    def _extend(self, histories: Histories, last_day: date, first_day: date) -> None:
        """Draw every daily game through `last_day`. One with no history starts on `first_day`.

        The games advance together, a day at a time, since each keeps away from the others' families.
        """
        due = {
            variant: days[-1].day + timedelta(1) if days else first_day for variant, days in histories.items()
        }
        while (day := min(due.values())) <= last_day:
            variant = next(each for each in (Variant.WORDLE, *_ROTATED) if due[each] == day)
            histories[variant].append(self._draw(variant, day, histories))
            due[variant] += timedelta(1)

    def _draw(self, variant: Variant, day: date, histories: Histories) -> Drawn:
        if variant is Variant.WORDLE:
            return self._calendar.draw(day, histories[variant], chain(*map(histories.__getitem__, _ROTATED)))
        drawn = list(chain(*histories.values()))
        avoid = {each.word for each in drawn if each.day == day} | self._calendar.kept_from(day)
        near = self._calendar.families_near(day, drawn)
        return Drawn(day, self._rotation(variant).draw(histories[variant], avoid, near), 0)

    async def _draw_course(self, tx: Sql, monday: date, histories: Histories) -> None:
        used = [word for past in await puzzles.history(tx, Variant.COURSE) for word in past.word.split()]
        ahead, sunday = (
            {variant: history.copy() for variant, history in histories.items()},
            monday + timedelta(6),
        )
        self._extend(ahead, sunday, monday)
        week = {drawn.word for drawn in ahead[Variant.WORDLE] if monday <= drawn.day <= sunday}
        week |= self._calendar.kept_from(monday)
        pool = self._lexicon.answers(course.WORD_LENGTH)
        await puzzles.add(
            tx, Variant.COURSE, monday, next_words(self._seed, "course", pool, used, course.POOL_SIZE, week)
        )

    def ghosts_of(self, puzzle: Puzzle) -> tuple[list[int], float]:
        """The ghosts' results on a puzzle, and their mean on words of its size. The call blocks."""
        results = self._ghosts.results(puzzle.variant, puzzle.word, puzzle.number)
        return results, self._ghosts.typical_result(puzzle.variant, len(puzzle.word))


def daily_pool(lexicon: Lexicon, variant: Variant) -> list[str]:
    declared = DECLARATIONS[variant]
    return list(filter(declared.may_be_daily, chain(*map(lexicon.answers, declared.daily_lengths))))


async def _histories(sql: Sql) -> Histories:
    return {variant: _as_drawn(await puzzles.history(sql, variant)) for variant in DAILY_VARIANTS}


def _as_drawn(stored: Iterable[Puzzle]) -> list[Drawn]:
    return [
        Drawn(each.day, each.word, each.score, Feast(each.feast) if each.feast else None) for each in stored
    ]
