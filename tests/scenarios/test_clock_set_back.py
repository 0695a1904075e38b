"""The clock is set back just after midnight, when yesterday's word is out."""

from datetime import timedelta

import pytest

from tests.stages.base import MONDAY_NOON


async def by_the_announcement(stage):
    await stage.tick()


async def by_an_announcement_alone(stage):
    """The day could not be closed, and the time could not be noted."""
    for platform, sender in stage.ticker.senders.by_platform.items():
        await stage.ticker._outreach[platform].run(sender)


async def by_a_new_board(stage):
    assert "plage" in (await stage.person("Bob").command("wordle")).text.lower()


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("give_away", [by_the_announcement, by_an_announcement_alone, by_a_new_board])
async def test_the_word_that_is_out_cannot_be_won_and_the_new_one_can(terminal_stage, give_away, restarts):
    stage = terminal_stage
    await stage.rig("PLAGE")
    for name in ("Alice", "Bob"):
        await stage.person(name).command("wordle", mot="tarie")
    await stage.person("Alice").command("config", action="annonce")
    old = await stage.person("Alice").game()
    stage.clock.go_to(1, 0, 0)
    await give_away(stage)

    stage.clock.advance(hours=-1)
    if restarts:
        await stage.restart()
    alice = stage.person("Alice")
    await alice.send(f"move:{old.id}", "plage")
    await stage.person("Carole").command("wordle", mot="plage")

    assert "Trouvé en 1 essai" in await alice.win_today()
    won = await stage.world.db.reader.all("SELECT day FROM results WHERE won")
    assert [day for (day,) in won] == ["2027-01-05"]


async def test_a_date_that_only_another_zone_had_reached_outlives_a_restart(terminal_stage):
    stage, tuesday = terminal_stage, MONDAY_NOON.date() + timedelta(1)
    stage.clock.go_to(0, 16, 0)  # midnight in Tokyo
    await stage.tick()

    for _ in range(2):
        stage.clock.advance(hours=-1)
        await stage.tick()
        await stage.restart()

        assert stage.world.clock.in_zone("Asia/Tokyo").today() == tuesday
        assert stage.world.clock.today() == MONDAY_NOON.date()


async def test_a_game_opened_behind_the_clock_does_not_take_the_date_back_at_a_restart(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await alice.command("wordle")
    stage.clock.go_to(1, 0, 30)
    await alice.command("wordle")
    today = stage.world.clock.today()
    stage.clock.advance(hours=-2)
    await alice.command("libre")

    await stage.restart()

    assert stage.world.clock.today() == today
