"""What was under way when release 1.1 was upgraded. It is 2 April, and a daily word has two guesses."""

import shutil
from datetime import date, datetime

import pytest

from core.model.game import Outcome
from core.play.games import moves
from core.play.people import time_zones
from core.play.puzzles import closing
from core.play.world import open_world
from core.store.files import schema
from core.store.files.lock import BotLock
from core.store.games import games
from tests.fakes.databases import FIXTURES, query
from tests.stages.base import FakeClock
from tools.make_fixture import ACCOUNTS, SERVER, visit

GAME, PLAYER, DAY = 184, ACCOUNTS[3], date(2026, 4, 2)


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(FIXTURES / "schema-11.db", tmp_path / "motamot.db")


@pytest.fixture
def clock():
    return FakeClock(datetime.fromisoformat("2026-04-02T20:00+02:00"))


def go_to(clock, moment):
    clock.seconds = datetime.fromisoformat(moment).timestamp()


async def outcome_of_the_right_guess(world):
    await closing.expire_overdue(world)
    game = await games.load(world.db.reader, GAME)
    await moves.play(world, await visit(world, PLAYER), GAME, game.answer)
    return (await games.load(world.db.reader, GAME)).outcome


@pytest.mark.parametrize(("at", "outcome"), [("11:59", Outcome.WON), ("12:00", Outcome.ABANDONED)])
async def test_a_game_that_was_cut_short_lasts_until_its_day_ends_everywhere(
    path, lexicon, clock, at, outcome
):
    query(path, f"UPDATE games SET cut_short = 1 WHERE id = {GAME}")
    go_to(clock, "2026-04-03T11:45Z")

    async with open_world(BotLock(path), lexicon, now=clock) as world:
        played = await moves.play(world, await visit(world, PLAYER), GAME, await wrong_word(world))
        assert (len(played.moves), await world.open_days.first()) == (3, DAY)
        go_to(clock, f"2026-04-03T{at}Z")

        assert await outcome_of_the_right_guess(world) is outcome


async def wrong_word(world):
    game = await games.load(world.db.reader, GAME)
    known = (game.answer, *game.board.guesses)
    return next(word for word in world.lexicon.answers(len(game.answer)) if word not in known)


async def test_a_game_that_had_gone_to_the_archives_keeps_no_day_open(path, lexicon, clock):
    query(path, f"UPDATE games SET cut_short = 1, mode = 'archive', attempt = 2 WHERE id = {GAME}")
    go_to(clock, "2026-04-03T08:00+02:00")

    async with open_world(BotLock(path), lexicon, now=clock) as world:
        assert await world.open_days.first() > DAY


async def moves_east(world):
    return await time_zones.choose_for_player(world, await visit(world, PLAYER), "Pacific/Noumea")


async def moves_west(world):
    return await time_zones.choose_for_player(world, await visit(world, PLAYER), "Pacific/Tahiti")


async def home_moves_east(world):
    return await time_zones.choose_for_community(world, SERVER, "Pacific/Noumea")


@pytest.mark.parametrize("change", [moves_east, moves_west, home_moves_east])
@pytest.mark.parametrize(("at", "outcome"), [("02T23:59", Outcome.WON), ("03T00:00", Outcome.ABANDONED)])
async def test_no_change_of_zone_moves_the_end_of_a_game_begun_before(
    path, lexicon, clock, change, at, outcome
):
    async with open_world(BotLock(path), lexicon, now=clock) as world:
        assert await change(world) is None
        go_to(clock, f"2026-04-{at}+02:00")

        assert await outcome_of_the_right_guess(world) is outcome


@pytest.mark.parametrize(("origin", "is_duel"), [("chosen", 0), ("drawn", 0), ("replayed", 1)])
def test_only_a_challenge_on_a_finished_games_word_becomes_a_duel(path, origin, is_duel):
    query(path, f"UPDATE challenges SET origin = '{origin}'")

    schema.prepare(BotLock(path))

    assert query(path, "SELECT is_duel FROM challenges") == [(is_duel,)]
