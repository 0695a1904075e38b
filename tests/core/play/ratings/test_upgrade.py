"""A database of an earlier release gets today's ratings with no command from its operator."""

import json
import shutil
from datetime import date

import pytest

from bot.scheduler.tick import Ticker
from core.play.puzzles import closing
from core.play.world import open_world
from core.rating.discipline import Discipline
from core.rating.ranks import Rank
from core.rules.variants import Variant
from core.store.files.lock import BotLock
from core.store.games import puzzles
from tests.fakes.databases import FIXTURES, query
from tests.fakes.rated_world import DERIVED

NOW_1_1 = json.loads((FIXTURES / "schema-11.json").read_text(encoding="utf-8"))["now"]
NOW = json.loads((FIXTURES / "schema-2.json").read_text(encoding="utf-8"))["now"]
GHOSTS = "SELECT id, ghosts, ghosts_typical FROM puzzles WHERE ghosts IS NOT NULL"


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(FIXTURES / "schema-2.db", tmp_path / "motamot.db")


@pytest.fixture
def path_1_1(tmp_path):
    return shutil.copyfile(FIXTURES / "schema-11.db", tmp_path / "motamot.db")


def opened(path, lexicon, now=NOW):
    return open_world(BotLock(path), lexicon, now=lambda: now)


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
                total, mass = sum(each.value for each in by_then), sum(each.mass for each in by_then)
                assert curve[day] == pytest.approx(1000 * (total + 2.5) / (mass + 5))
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


async def test_no_result_or_forecast_is_lost(path, lexicon):
    kept = ("SELECT puzzle_id, player_id, attempt, result FROM results", "SELECT * FROM predictions")
    before = [query(path, statement) for statement in kept]

    async with opened(path, lexicon):
        assert [query(path, statement) for statement in kept] == before

    assert all(before)


async def test_the_grids_ghosts_are_redrawn_and_titles_stay(path_1_1, lexicon):
    old, titles = (query(path_1_1, statement) for statement in (GHOSTS, "SELECT * FROM titles"))

    async with opened(path_1_1, lexicon, NOW_1_1) as world:
        await closing.catch_up(world)
        upgraded = derived(path_1_1)
        await world.ratings.rebuild()

        new = {puzzle_id: rest for puzzle_id, *rest in query(path_1_1, GHOSTS)}
        for puzzle_id, *rest in old:
            puzzle = await puzzles.load(world.db.reader, puzzle_id)
            assert (new[puzzle_id] == rest) is (puzzle.variant is Variant.HANGMAN)
    assert derived(path_1_1) == upgraded
    assert query(path_1_1, "SELECT * FROM titles") == titles != []


async def test_players_keep_their_ratings_under_the_new_ranks_until_every_ghost_is_redrawn(
    path_1_1, lexicon, monkeypatch
):
    monkeypatch.setattr(closing, "_REDRAWN", 2)
    old = query(path_1_1, "SELECT puzzle_id, difficulty FROM verdicts")

    async with opened(path_1_1, lexicon, NOW_1_1) as world:
        assert set(query(path_1_1, "SELECT rank FROM ratings")) == {(None,), (Rank.BRONZE,)}
        await closing.catch_up(world)

        assert await closing.has_outdated_ghosts(world)
        assert set(query(path_1_1, "SELECT puzzle_id, difficulty FROM verdicts")) >= set(old)

    async with opened(path_1_1, lexicon, NOW_1_1) as world:
        await Ticker(world, serving=True).tick()

        assert not await closing.has_outdated_ghosts(world)
        upgraded = derived(path_1_1)
        await world.ratings.rebuild()
    assert derived(path_1_1) == upgraded
