"""What a move of midnight does to a game under way and to a streak. Hours are Paris's."""

import pytest

from core.model.game import Outcome
from core.model.people import Account, Platform
from core.play.announcing import reminders
from core.play.people import administration, linking, visitors
from tests.scenarios.test_time_zones import community_in


async def miss(stage, person, guesses=1):
    await person.command("wordle")
    for word in stage.wrong_words((await person.game()).answer, guesses):
        await person.write(word)


async def test_a_newcomer_skips_a_word_that_the_post_has_shown_unless_they_had_finished_it(terminal_stage):
    stage = terminal_stage
    await stage.person("Admin", admin=True).command("config", action="annonce")
    await community_in(stage, "Montréal", "Québec")
    alice, bob = stage.person("Alice", "Québec"), stage.person("Bob", "Québec")
    await stage.play_days({alice: 0, bob: 0}, 1)
    stage.clock.go_to(1)
    await alice.win_today()
    stage.clock.go_to(2, 0, 5)
    await stage.tick()

    finished = await stage.person("Alice").command("wordle")
    stage.clock.go_to(2, 0, 10)
    await stage.tick()  # which hides the word again, now that Alice is a member
    skipped = await stage.person("Bob").win_today()

    assert "n° 2" in finished
    assert "n° 3" in skipped
    assert "Série : 2 jours" in skipped


@pytest.mark.parametrize("in_time", [True, False])
async def test_a_game_whose_day_is_shortened_counts_if_finished_and_costs_nothing_if_not(
    terminal_stage, in_time
):
    stage = terminal_stage
    admin, _ = await community_in(stage, "Montréal")
    alice = stage.person("Alice")
    await stage.play_days({alice: 0}, 1)
    stage.clock.go_to(1, 23, 30)
    await miss(stage, alice)

    await admin.write("/config fuseau Paris")
    if in_time:
        await alice.write((await alice.game()).answer)
    stage.clock.go_to(2, 1)
    await stage.tick()

    assert f"Série : {2 + in_time} jours" in await alice.win_today()
    assert await stage.world.db.reader.value("SELECT count(*) FROM results WHERE NOT won") == 0


async def test_an_admin_finishes_their_rated_game_before_moving_the_community(terminal_stage):
    alice = terminal_stage.person("Alice", admin=True)
    await miss(terminal_stage, alice, 5)

    assert "Termine d’abord" in await alice.write("/config fuseau Nouméa")
    await alice.write((await alice.game()).answer)
    assert "Nouméa (il y est" in await alice.write("/config fuseau Nouméa")


async def test_a_link_across_zones_waits_for_the_rated_game(terminal_stage):
    world, alice = terminal_stage.world, terminal_stage.person("Alice")
    await alice.write("/options fuseau Tahiti")
    await miss(terminal_stage, alice, 5)
    other = await visitors.identify(world, Account(Platform.TELEGRAM, "1", "Alice"), None)
    code = await linking.issue_code(world, other)

    assert "Termine d’abord" in await alice.write(f"/options {code}")
    await alice.write((await alice.game()).answer)
    await alice.write(f"/options {code}")
    assert len(await linking.platforms(world, other)) == 2


async def test_a_first_community_gives_its_zone_only_after_the_rated_game(terminal_stage):
    stage = terminal_stage
    await community_in(stage, "Nouméa", "Îles")
    stage.clock.go_to(0, 20)
    await miss(stage, stage.person("Alice"), 5)
    await administration.leave(stage.world, stage.platform, "Amis")
    alice = stage.person("Alice", "Îles")

    assert "Paris (il y est" in await alice.command("options")
    assert "Série : 1 jour" in await alice.write((await alice.game()).answer)
    assert "Nouméa (il y est" in await alice.command("options")


async def test_home_is_where_one_first_plays_not_where_one_first_looks(terminal_stage):
    await community_in(terminal_stage, "Tahiti", "Îles")
    await community_in(terminal_stage, "Montréal")
    await terminal_stage.person("Alice", "Îles").command("aide")
    await terminal_stage.person("Alice").win_today()

    assert "Montréal (il y est" in await terminal_stage.person("Alice", "Îles").command("options")


async def test_a_home_that_one_has_left_no_longer_moves_ones_midnight(terminal_stage):
    stage = terminal_stage
    admin, _ = await community_in(stage, "Montréal")
    await stage.person("Alice").win_today()
    await administration.member_departed(stage.world, stage.platform, "Amis", "Alice")

    await admin.write("/config fuseau Nouméa")

    assert "Montréal (il y est" in await stage.person("Alice", "Bureau").command("options")


@pytest.mark.parametrize(("day", "streak"), [(2, "2 jours"), (3, "1 jour")])
async def test_a_day_shortened_twice_is_excused_once(terminal_stage, day, streak):
    await community_in(terminal_stage, "Tahiti")
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    terminal_stage.clock.go_to(1, 14)
    for city in ("Montréal", "Paris"):
        await alice.write(f"/options fuseau {city}")
    terminal_stage.clock.go_to(day)

    assert f"Série : {streak}" in await alice.win_today()


async def test_an_abandoned_game_is_lost_at_its_players_midnight_and_not_before(terminal_stage):
    stage = terminal_stage
    await community_in(stage, "Tahiti", "Îles")
    alice, bob = stage.person("Alice"), stage.person("Bob", "Îles")
    await stage.play_days({alice: 0}, 1)
    await alice.write("/options rappel 8")
    stage.clock.go_to(1)
    for person in (alice, bob):
        await miss(stage, person)
    stage.clock.go_to(2, 0, 1)
    await stage.tick()
    stage.clock.go_to(2, 8)

    assert await reminders.due(stage.world, stage.platform) == []
    assert [(await person.game()).outcome for person in (alice, bob)] == [Outcome.ABANDONED, None]
