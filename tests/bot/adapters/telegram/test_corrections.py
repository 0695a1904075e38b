"""Editing a message plays its correction only if the original was refused."""

import pytest


@pytest.fixture
async def alice(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.say("/wordle")
    return alice


async def send(person, text, *where, **how):
    person.stage.clock.advance(seconds=5)
    message = person.server.say(person.user, text, *where, **how)
    await person.stage.handled(message.update)
    return message


async def edit(person, message, *texts):
    person.stage.clock.advance(seconds=5)
    for update in [person.server.edit(message, text).update for text in texts]:
        await person.stage.handled(update)


async def played(person):
    return [move.text for move in (await person.game()).moves]


@pytest.mark.parametrize("line", ["{}", "/wordle {}"])
async def test_a_correction_is_played_once(alice, line):
    message = await send(alice, line.format("plumz"))

    await edit(alice, message, line.format("plum"))
    await edit(alice, message, line.format("plume"), line.format("tarie"))

    assert await played(alice) == ["PLUME"]


async def test_an_edit_that_arrives_with_its_original_waits_for_its_verdict(alice):
    for typed, edited in (("plumz", "plume"), ("tarie", "sucre")):
        await edit(alice, alice.server.say(alice.user, typed), edited)

    assert await played(alice) == ["PLUME", "TARIE"]


async def test_an_edit_is_not_played_once_the_game_has_moved_on(alice):
    refused = await send(alice, "plumz")
    await send(alice, "tarie")
    await edit(alice, refused, "plume")
    doubtful = await send(alice, "sucre ?")
    await alice.tap(alice.private.writes[-1], label="Proposer SUCRE")
    await edit(alice, doubtful, "sacre")

    assert await played(alice) == ["TARIE", "SUCRE"]


async def test_an_edit_that_changes_nothing_gets_no_answer(alice):
    message = await send(alice, "plumz")
    writes = len(alice.private.writes)

    await edit(alice, message, "plumz")

    assert len(alice.private.writes) == writes


async def test_a_reply_to_a_groups_board_can_be_corrected(alice):
    board = await alice.command("libre", longueur=5, salon=True)

    await edit(alice, await send(alice, "vexzz", alice.group, reply_to=board.handle), "vexez")

    assert await played(alice) == ["VEXEZ"]
