"""The puzzles of each day: drawn when first needed, stored, and never changed."""

import asyncio
from collections.abc import Iterable
from datetime import date, timedelta

from core.lexicon.lexicon import Lexicon
from core.model.clock import monday_of
from core.model.puzzle import Puzzle
from core.play.puzzles.ghosts import Ghosts
from core.play.words.hangman_words import HangmanWords
from core.rules import course
from core.rules.feasts import Feast
from core.rules.rotation import Calendar, Drawn, next_words
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store.database import Database, Sql
from core.store.games import puzzles
from core.store.instance import Instance


class Schedule:
    def __init__(self, db: Database, settings: Instance, lexicon: Lexicon, hangman: HangmanWords) -> None:
        self._db = db
        self._seed = settings.seed
        self._lexicon = lexicon
        self._calendar = Calendar(settings.seed, settings.lengths, lexicon.candidates)
        self._hangman_pool = hangman.daily_pool
        self._ghosts = Ghosts(lexicon)
        self._playing_ghosts = asyncio.Lock()
        # Every guess asks for today's, and once it has its ghosts a puzzle never changes.
        self._complete: dict[Variant, Puzzle] = {}

    async def puzzle(self, variant: Variant, day: date) -> Puzzle:
        """`day` must have begun: asking for it stores it, with any earlier day not yet drawn."""
        first_day = monday_of(day) if variant is Variant.COURSE else day
        if (known := self._complete.get(variant)) and known.day == first_day:
            return known
        while (puzzle := await puzzles.on(self._db.reader, variant, first_day)) is None:
            async with self._db.transaction() as tx:
                if await puzzles.on(tx, variant, first_day) is None:
                    await self._draw_through(tx, day)
        if puzzle.has_ghosts:
            self._complete[variant] = puzzle
        return puzzle

    async def secrets(self, today: date) -> set[str]:
        """The words that free play must not draw."""
        drawn = [await self.puzzle(variant, today) for variant in (*DAILY_VARIANTS, Variant.COURSE)]
        return {word for puzzle in drawn for word in puzzle.word.split()}

    async def forecast(self, today: date, days: int) -> list[tuple[int, Drawn]]:
        """Today and the days after it as they would be drawn, with their numbers. Only today is stored."""
        number = (await self.puzzle(Variant.WORDLE, today)).number
        history = _as_drawn(await puzzles.history(self._db.reader, Variant.WORDLE))
        history = self._extended(history, today + timedelta(days - 1))
        return list(enumerate(history, 1))[number - 1 :][:days]

    async def days_left(self) -> dict[int, int]:
        return self._calendar.days_left(_as_drawn(await puzzles.history(self._db.reader, Variant.WORDLE)))

    async def play_ghosts(self, puzzle: Puzzle) -> None:
        """Apart from the draw, which start-up waits for."""
        if puzzle.has_ghosts:
            return
        async with self._playing_ghosts:
            if not (await puzzles.load(self._db.reader, puzzle.id)).has_ghosts:
                results, typical = await asyncio.to_thread(self._ghosts_of, puzzle)
                async with self._db.transaction() as tx:
                    await puzzles.set_ghosts(tx, puzzle.id, results, typical)

    async def _draw_through(self, tx: Sql, last_day: date) -> None:
        history = _as_drawn(await puzzles.history(tx, Variant.WORDLE))
        if history and last_day <= history[-1].day:
            raise LookupError(f"{last_day} is before the first puzzle")
        hangman_used = [puzzle.word for puzzle in await puzzles.history(tx, Variant.HANGMAN)]
        day = history[-1].day + timedelta(1) if history else last_day
        while day <= last_day:
            drawn = self._calendar.draw(day, history)
            history.append(drawn)
            hangman_used += next_words(
                self._seed, "hangman", self._hangman_pool(), hangman_used, 1, {drawn.word}
            )
            await puzzles.add(tx, Variant.WORDLE, day, [drawn.word], drawn.score, drawn.feast)
            await puzzles.add(tx, Variant.HANGMAN, day, hangman_used[-1:])
            if await puzzles.on(tx, Variant.COURSE, monday_of(day)) is None:
                await self._draw_course(tx, monday_of(day), history)
            day += timedelta(1)

    async def _draw_course(self, tx: Sql, monday: date, history: list[Drawn]) -> None:
        used = [word for past in await puzzles.history(tx, Variant.COURSE) for word in past.word.split()]
        week = {drawn.word for drawn in self._extended(history, monday + timedelta(6))[-7:]}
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


def _as_drawn(stored: Iterable[Puzzle]) -> list[Drawn]:
    return [
        Drawn(each.day, each.word, each.score, Feast(each.feast) if each.feast else None) for each in stored
    ]
