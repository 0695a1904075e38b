"""A database of version 1.0 gets today's ratings with no command from its operator."""

import json
import shutil
from datetime import date

import pytest

from core.play.puzzles import closing
from core.play.world import open_world
from core.rating.discipline import Discipline
from core.store.files.lock import BotLock
from tests.fakes.databases import FIXTURES, query
from tests.fakes.rated_world import DERIVED

NOW = json.loads((FIXTURES / "schema-2.json").read_text(encoding="utf-8"))["now"]
GHOSTS = "SELECT id, ghosts, ghosts_typical FROM puzzles WHERE ghosts IS NOT NULL"


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(FIXTURES / "schema-2.db", tmp_path / "motamot.db")


def opened(path, lexicon):
    return open_world(BotLock(path), lexicon, now=lambda: NOW)


def derived(path):
    return {table: query(path, f"SELECT * FROM {table}") for table in DERIVED}


async def test_every_rating_and_every_day_of_its_curve_follow_the_new_formula(path, lexicon):
    old = query(path, "SELECT game, player_id, day, rating FROM rating_history")
    changed = 0

    async with opened(path, lexicon) as world:
        await closing.catch_up(world)

        for name, player, day, old_rating in old:
            discipline, day = Discipline(name), date.fromisoformat(day)
            curve = dict(await world.ratings.history(player, discipline))
            entries = (await world.ratings.explain(player, discipline)).first.entries
            by_then = [entry for entry in entries if entry.day <= day]
            if discipline is Discipline.HANGMAN:  # it has no courses, so one portfolio gives the Rating
                total, places = sum(each.value for each in by_then), sum(each.place for each in by_then)
                assert curve[day] == pytest.approx(1000 * (total + 2.5) / (places + 5))
            changed += curve[day] != pytest.approx(old_rating)
    assert changed > 10


async def test_the_upgrade_gives_the_numbers_of_a_rebuild(path, lexicon):
    async with opened(path, lexicon) as world:
        await closing.catch_up(world)
        upgraded = derived(path)

        await world.ratings.rebuild()

    assert derived(path) == upgraded
    assert all(upgraded.values())


async def test_the_rebuild_is_not_lost_if_a_command_that_closes_no_day_made_the_upgrade(path, lexicon):
    rated = query(path, "SELECT game, player_id FROM ratings")
    async with opened(path, lexicon):
        assert not any(derived(path).values())

    async with opened(path, lexicon) as world:
        await closing.catch_up(world)

    assert query(path, "SELECT discipline, player_id FROM ratings") == rated


async def test_past_puzzles_keep_their_ghosts_and_no_result_or_forecast_is_lost(path, lexicon):
    kept = (GHOSTS, "SELECT puzzle_id, player_id, attempt, result FROM results", "SELECT * FROM predictions")
    before = [query(path, statement) for statement in kept]

    async with opened(path, lexicon) as world:
        assert [query(path, statement) for statement in kept] == before
        await closing.catch_up(world)

    assert set(query(path, GHOSTS)) >= set(before[0])
    assert all(before)
