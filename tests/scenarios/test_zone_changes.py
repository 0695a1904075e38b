"""What a move of midnight does to a game under way and to a streak. Hours are Paris's."""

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
