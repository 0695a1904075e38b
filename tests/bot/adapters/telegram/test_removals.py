"""What became of a group while the bot was stopped for longer than Telegram keeps its updates."""

import pytest


async def ids_after(stage, *days):
    for day in days:
        stage.clock.go_to(day)
        await stage.tick()
    return [int(each) for (each,) in await stage.world.db.reader.all("SELECT external_id FROM communities")]


@pytest.fixture
async def alice(stage):
    stage.groups["Amis"] = stage.server.group(basic=True)
    alice = stage.person("Alice")
    await alice.say("/classement", alice.group)
    await stage.tick()
    return alice


@pytest.mark.parametrize("status", ["kicked", "left", "deleted"])
async def test_one_that_removed_the_bot_is_forgotten_after_a_week(stage, alice, refusals, status):
    alice.group.bot_status = status
    if status == "deleted":
        del stage.server._methods.chats[alice.group.id]

    assert await ids_after(stage, 1, 7) == [alice.group.id]
    assert await ids_after(stage, 8) == []
    assert len(refusals()) == 3


@pytest.mark.parametrize("status", [403, 404])
async def test_a_refusal_that_is_not_telegrams_deletes_nothing(stage, alice, status):
    for day in (1, 9):
        fault = stage.server.fail("getChat", status)
        assert await ids_after(stage, day) == [alice.group.id]
        assert fault.hits


async def test_one_that_was_upgraded_is_followed(stage, alice, refusals):
    new = stage.server.migrate(alice.group, alice.user, notify=False)

    assert await ids_after(stage, 1, 9) == [new.id]
    assert len(refusals()) == 1
