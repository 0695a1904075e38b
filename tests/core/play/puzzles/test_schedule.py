import asyncio
from datetime import UTC, date, datetime, timedelta
from itertools import combinations
from random import Random

import pytest

from core.play.puzzles.ghosts import Ghosts
from core.play.world import open_world
from core.rules.families import roots
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store.files.lock import BotLock
from core.store.games import puzzles
from core.store.ratings import facts

MONDAY = date(2027, 1, 4)


@pytest.fixture
async def world(tmp_path, lexicon):
    noon = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
    lock = BotLock(tmp_path / "one.db")
    async with open_world(lock, lexicon, now=lambda: noon, rng=Random(0)) as world:
        yield world


async def test_missed_days_are_drawn_as_forecast_and_the_weeks_course_holds_none_of_their_words(world):
    forecast = await world.schedule.forecast(MONDAY, 7)
    assert len(await puzzles.history(world.db.reader, Variant.WORDLE)) == 1

    course = await world.schedule.puzzle(Variant.COURSE, MONDAY + timedelta(6))
    await world.schedule.puzzle(Variant.WORDLE, MONDAY + timedelta(6))

    words = await puzzles.history(world.db.reader, Variant.WORDLE)
    assert [(each.number, each.word) for each in words] == [(n, drawn.word) for n, drawn in forecast]
    pool = set(course.word.split())
    assert (course.day, len(pool)) == (MONDAY, 20)
    assert pool <= set(world.lexicon.answers(5)) - {each.word for each in words}
    with pytest.raises(LookupError, match="before the first"):
        await world.schedule.puzzle(Variant.WORDLE, MONDAY - timedelta(1))


async def test_a_family_stays_ninety_days_away_in_every_daily_game(world):
    days = [
        drawn
        for variant in DAILY_VARIANTS
        for _, drawn in await world.schedule.forecast(MONDAY, 150, variant)
    ]

    gaps = [abs((a.day - b.day).days) for a, b in combinations(days, 2) if roots(a.word) & roots(b.word)]

    assert min(gaps) > 90


async def test_a_word_keeps_the_games_of_its_ghosts_and_their_typical_result(world):
    puzzle = await world.schedule.puzzle(Variant.WORDLE, MONDAY)

    await asyncio.gather(world.schedule.play_ghosts(puzzle), world.schedule.play_ghosts(puzzle))

    stored = await facts.puzzle(world.db.reader, puzzle.id)
    assert list(stored.ghosts) == Ghosts(world.lexicon).results(Variant.WORDLE, puzzle.word, puzzle.number)
    assert 3.9 < stored.typical < 4.2
