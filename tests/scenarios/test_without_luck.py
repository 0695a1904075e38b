"""The leaderboard of results without luck."""

import re
from statistics import fmean

import pytest

from core.play.coaching import luck_meter
from core.solver.coach.position import luck_of
from core.store.games import games
from core.store.people import personal_data


async def stored(stage):
    return [row[0] for row in await stage.world.db.reader.all("SELECT without_luck FROM games ORDER BY id")]


def figures(leaderboard):
    return {
        name: float(f"{units}.{rest}")
        for name, units, rest in re.findall(r"(\w+) · (\d),(\d\d)", leaderboard.said)
    }


async def test_knowing_the_word_earns_nothing_and_the_mean_is_that_of_the_grids(stage):
    alice = stage.person("Alice")
    await stage.play_days({alice: 0}, 5)

    leaderboard = await alice.command("classement", vue="talent")

    played = [await games.load(stage.world.db.reader, game_id) for game_id in range(1, 6)]
    expected = fmean(1 + luck_of(stage.world.pools.drawn(game.answer), game.board) for game in played)
    assert figures(leaderboard) == {"Alice": pytest.approx(expected, abs=0.005)}
    assert expected > 3
    assert "(5 grilles)" in leaderboard


async def test_it_says_nothing_of_a_word_that_is_still_being_played(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.play_days({alice: 0}, 4)
    for day in (4, 5):
        stage.clock.go_to(day)
        before = figures(await alice.command("classement", vue="talent"))
        await alice.win_today(misses=3)
        await stage.world.luck_meter.measure_latest(await stage.world.open_days.first())

        assert None not in await stored(stage)
        assert figures(await alice.command("classement", vue="talent")) == before
        assert bool(before) == (day == 5)


async def test_only_the_last_thirty_grids_count_and_older_games_are_measured_when_asked(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.hurry()
    for day in range(32):
        stage.clock.go_to(day)
        await alice.win_today(misses=5 if day < 2 else 0)
    stage.clock.go_to(32)
    async with stage.world.db.transaction() as tx:
        await tx.run("UPDATE games SET without_luck = NULL")

    leaderboard = await alice.command("classement", vue="talent")

    first, second, *latest = await stored(stage)
    assert (first, second) == (None, None)
    assert figures(leaderboard) == {"Alice": pytest.approx(fmean(latest), abs=0.005)}


async def test_it_is_exported_and_goes_with_an_erasure(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.play_days({alice: 1}, 1)
    await alice.command("classement", vue="talent")
    player_id = (await alice.game()).player_id

    (game,) = (await personal_data.export(stage.world.db.reader, player_id))["games"]
    assert [game["without_luck"]] == pytest.approx(await stored(stage), abs=0.005)

    async with stage.world.db.transaction() as tx:
        await personal_data.erase(tx, player_id)
    assert await stored(stage) == []


async def test_the_first_letter_grid_moves_nobodys_mean(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.play_days({alice: 2}, 5)
    before = await alice.command("classement", vue="talent")
    await alice.command("initiale")
    await alice.guess((await alice.game()).answer)
    stage.clock.go_to(6)

    assert figures(await alice.command("classement", vue="talent")) == figures(before) != {}


async def test_a_view_measures_one_batch_and_leaves_the_rest_to_the_tick(terminal_stage, monkeypatch):
    monkeypatch.setattr(luck_meter, "_BATCH", 2)
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.play_days({alice: 0}, 5)
    stage.clock.go_to(40)  # too old for the tick to measure unasked
    await alice.win_today()

    assert "incomplet" in await alice.command("classement", vue="talent")
    assert (await stored(stage)).count(None) == 4

    await stage.world.luck_meter.measure_latest(await stage.world.open_days.first())
    whole = await alice.command("classement", vue="talent")
    assert ("incomplet" in whole, "(5 grilles)" in whole) == (False, True)
