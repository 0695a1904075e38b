"""What a move of midnight does to a game under way and to a streak. Hours are Paris's."""

import pytest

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
