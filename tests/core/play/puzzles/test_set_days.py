from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from core.lexicon.lexicon import Lexicon
from core.play.puzzles.set_days import set_day_warnings
from core.play.world import open_world
from core.rules.variants import DAILY_VARIANTS, Variant
from core.rules.wordle import Grid
from core.store.files.lock import BotLock

MONDAY = date(2027, 1, 4)


@pytest.fixture
def opened(tmp_path):
    @asynccontextmanager
    async def open_with(*rows, days_later=0, database="one.db"):
        (path := tmp_path / "mine.csv").write_text("\n".join(["word,rule", *rows]), encoding="utf-8")
        noon = datetime(2027, 1, 4 + days_later, 12, tzinfo=UTC).timestamp
        async with open_world(BotLock(tmp_path / database), Lexicon(path), now=noon, rng=Random(0)) as world:
            yield world

    return open_with


async def week(world, variant=Variant.WORDLE):
    return [drawn.word for _, drawn in await world.schedule.forecast(MONDAY, 7, variant)]


async def warnings(world):
    return await set_day_warnings(world.db.reader, world.lexicon, world.clock.today())


async def test_no_game_draws_a_set_word_before_its_day_or_on_it(opened):
    async with opened(database="usual.db") as world:
        usual = [(await week(world, variant))[1] for variant in DAILY_VARIANTS]
        usual.append((await world.schedule.puzzle(Variant.COURSE, MONDAY)).word.split()[0])

    async with opened(*(f"{word},{MONDAY + timedelta(day)}" for day, word in enumerate(usual, 3))) as world:
        wordles = await week(world)
        others = [*await week(world, Variant.HANGMAN), *await week(world, Variant.FIRST_LETTER)]
        course = await world.schedule.puzzle(Variant.COURSE, MONDAY)

        assert wordles[3:] == usual
        assert set(usual).isdisjoint([*wordles[:3], *others[:4], *others[7:11], *course.word.split()])
        assert set(usual) <= await world.schedule.secrets(MONDAY)
        assert await warnings(world) == []


async def test_a_stored_day_stays_and_its_word_playable_whatever_the_file_becomes(opened):
    async with opened("zébulox,4 janvier 2027") as world:
        assert (await week(world))[0] == "ZEBULOX"
    async with opened("zébulox,4 janvier 2027", days_later=3) as world:
        assert await warnings(world) == []

    async with opened("tasse,2027-01-04") as world:
        assert (await week(world))[0] == "ZEBULOX"
        assert Grid("ZEBULOX").play("ZEBULOX", world.lexicon.is_valid).won
        assert await warnings(world) == [
            "MOTAMOT_OVERRIDES, line 2: 2027-01-04 is already stored with another word, which stays"
        ]


async def test_a_row_that_needs_a_look_is_named_by_its_line_and_never_by_its_word(opened):
    async with opened() as world:
        in_course = (await world.schedule.puzzle(Variant.COURSE, MONDAY)).word.split()[0]
    rows = {
        "lampe,25/12/2020": "is past",
        "salope,2027-01-05": "banned or offensive",
        "girafe,2027-01-06": "banned or offensive",
        "plagge,2027-01-07": "not in the dictionary",
        "tortue,08/01/2027": "read as 2027-01-08",
        f"{in_course},2027-01-09": "that week's course",
    }

    async with opened(*rows, "girafe,ban") as world:
        told, words = await warnings(world), await week(world)

    assert words[3:6] == ["PLAGGE", "TORTUE", in_course]
    assert {"SALOPE", "GIRAFE"}.isdisjoint(words)
    for line, (warning, (row, cause)) in enumerate(zip(told, rows.items(), strict=True), 2):
        assert f"line {line}: " in warning
        assert cause in warning
        assert row.split(",")[0].upper() not in warning.upper()
