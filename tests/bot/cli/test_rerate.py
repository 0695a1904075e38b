import asyncio

import pytest

from bot.cli.opening import opened
from bot.cli.settings import load_settings
from core.play.puzzles.closing import catch_up
from tests.fakes.databases import query
from tools.bench.ratings import fill


@pytest.fixture
def empty(database):
    database.parent.mkdir()
    database.touch()


async def play_for(days):
    async with opened(load_settings()) as world:
        await fill(world, players=8, days=days)
        await catch_up(world)


def test_lost_ratings_come_back_the_same(run, database):
    asyncio.run(play_for(days=8))
    before = query(database, "SELECT * FROM ratings")
    for table in ("ratings", "rating_progress", "verdicts"):
        query(database, f"DELETE FROM {table}")

    assert run("rerate").out.startswith("Ratings rebuilt through ")

    assert query(database, "SELECT * FROM ratings") == before
    assert len(before) > 8


def test_it_says_so_when_no_day_has_closed(run, empty):
    assert "nothing to rate" in run("rerate").out


def test_it_refuses_a_missing_database_rather_than_create_one(refusal, database):
    assert "MOTAMOT_DB" in refusal("rerate")
    assert not database.exists()


def test_it_refuses_beside_a_running_bot(refusal, empty, running_bot):
    with running_bot():
        assert "already running" in refusal("rerate")
