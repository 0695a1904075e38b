"""The invitations to the private chat that the bot leaves in a group."""

import asyncio
from dataclasses import replace

from bot.adapters.telegram.outgoing.handoffs import Handoffs
from tests.stages.telegram import UNPACED

BRIEF = replace(UNPACED, handoff_seconds=0.2)


async def stored(stage):
    return await stage.world.db.reader.value("SELECT count(*) FROM handoffs")


async def test_it_goes_by_itself_even_if_the_first_tries_fail(staged):
    async with staged("telegram", pace=BRIEF) as stage:
        alice = stage.person("Alice")
        alice.group.bot_status = "member"
        outage = stage.server.fail("deleteMessage", 502, times=4)

        handoff = (await alice.say("/wordle", alice.group)).handle

        await stage.server.wait_for(lambda: handoff.deleted)
        assert outage.hits == 4
        async with asyncio.timeout(20):
            while await stored(stage):  # noqa: ASYNC110
                await asyncio.sleep(0.01)


async def test_one_silent_invitation_leads_each_to_what_they_asked_for(stage):
    asked = {"/wordle": "Mot du jour", "/pendu jour": "Pendu du jour", "/parcours": "Parcours"}
    people = [(stage.person(f"Joueur {rank}"), line) for rank, line in enumerate([*asked] * 3)]

    for person, line in people:
        await person.say(line, person.group)

    (handoff,) = stage.group().bot_messages
    assert handoff.silent
    for person, line in people:
        assert asked[line] in await person.tap(handoff, label="en privé")
    assert "Parcours" in await stage.person("Passante").tap(handoff, label="en privé")
    assert await stored(stage) == 1


async def test_each_topic_has_its_own(stage):
    group = stage.groups["Amis"] = stage.server.group(forum=True)
    alice = stage.person("Alice")
    topics = [stage.server.topic(group, alice.user) for _ in range(2)]

    for topic in topics * 2:
        await alice.say("/wordle", group, thread_id=topic)

    assert [message.thread_id for message in group.bot_messages] == topics


async def test_a_bot_that_stops_takes_it_along(stage):
    alice = stage.person("Alice")
    await alice.say("/wordle", alice.group)

    await stage.stop()

    assert alice.group.bot_messages == []


async def test_one_that_a_crash_left_goes_at_the_next_start(stage, monkeypatch):
    alice = stage.person("Alice")
    handoff = (await alice.say("/wordle", alice.group)).handle
    with monkeypatch.context() as patch:
        patch.setattr(Handoffs, "delete_all", lambda *_: asyncio.sleep(0))
        await stage.stop()
    assert not handoff.deleted

    await stage.restart()

    await stage.server.wait_for(lambda: handoff.deleted)
