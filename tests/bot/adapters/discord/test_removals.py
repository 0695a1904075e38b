"""A server that removes the bot while it is stopped."""

import pytest


async def restart_without(stage, *guilds):
    """The bot is not told: they are simply missing from the list that it gets."""
    for guild in guilds:
        del stage.server.guilds[guild.id]
    await stage.restart()


async def names_after(stage, *days):
    for day in days:
        stage.clock.go_to(day)
        await stage.tick()
    return {name for (name,) in stage.rows("SELECT name FROM communities")}


@pytest.fixture
async def known(stage):
    for guild in (stage.guild, stage.other_guild):
        await stage.server.slash(stage.alice, guild.channel, "aide")
    await stage.tick()
    return stage


async def test_it_is_forgotten_after_a_week_unlike_a_place_that_never_had_the_bot(known):
    await known.server.slash(known.alice, known.server.guild_without_bot().channel, "aide", anywhere=True)
    known.server.set_available(known.other_guild, False)

    await restart_without(known, known.guild)

    assert await names_after(known, 1, 7) == {"Amis", "Bureau", ""}
    assert await names_after(known, 8) == {"Bureau", ""}


async def test_one_that_an_earlier_release_had_greeted_is_forgotten_too(stage):
    await stage.slash("aide")
    async with stage.world.db.transaction() as tx:
        await tx.run("UPDATE communities SET welcomed = 1")

    await restart_without(stage, stage.guild)

    assert await names_after(stage, 1, 8) == set()


async def test_another_bots_token_deletes_nothing(known):
    known.server.bot.id += 1

    await restart_without(known, known.guild, known.other_guild)

    assert await names_after(known, 1, 9) == {"Amis", "Bureau"}


async def test_one_that_is_found_again_starts_its_week_afresh(known):
    await restart_without(known, known.guild)
    await names_after(known, 1)
    known.server.guilds[known.guild.id] = known.guild
    await known.restart()
    await names_after(known, 9)

    await restart_without(known, known.guild)

    assert await names_after(known, 10) == {"Amis", "Bureau"}
