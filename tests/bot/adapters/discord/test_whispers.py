"""Reminders, and the DMs that they need."""

import asyncio

import pytest

from bot.adapters.discord import whispers
from core.store.people import personal_data
from tests.stages.base import Person


async def subscribe(stage, *users):
    """They win today's word and ask for the reminder. Then comes the next evening."""
    await stage.rig("PLAGE")
    for user in users:
        person = Person(stage, user.name, user.id, str(stage.guild.id))
        await person.send("wordle", "plage")
        await person.send("remind:20")
    stage.clock.go_to(1, 20)


def reminders(stage, user):
    return sum("Ta série" in message.text for message in stage.server.dm(user).messages)


async def tick_after(stage, **delta):
    stage.clock.advance(**delta)
    await stage.tick()


async def paced(stage, monkeypatch, seconds, at_once=whispers.OPENED_AT_ONCE):
    monkeypatch.setattr(whispers, "SECONDS_BETWEEN_OPENINGS", seconds)
    monkeypatch.setattr(whispers, "OPENED_AT_ONCE", at_once)
    await stage.restart()


async def test_a_dm_is_opened_once_and_is_the_players_own_data(stage):
    await subscribe(stage, stage.alice)
    await stage.tick()
    stage.alice.name = "Alice renommée"
    await stage.restart()
    await stage.rig("IMAGE")
    await stage.slash("wordle", mot="image")

    await tick_after(stage, days=1)

    assert (reminders(stage, stage.alice), stage.server.calls["dm"]) == (2, 1)
    (account,) = (await personal_data.export(stage.world.db.reader, 1))["accounts"]
    assert account["inbox"] == str(stage.server.dm(stage.alice).id)


async def test_a_crowd_is_reminded_within_the_limit_on_opening_dms(stage, monkeypatch):
    faster = 5
    await paced(stage, monkeypatch, whispers.SECONDS_BETWEEN_OPENINGS / faster)
    stage.server.dm_openings.seconds /= faster
    crowd = [stage.server.user(f"Joueur {number}") for number in range(12)]
    await subscribe(stage, *crowd)

    await stage.tick()

    assert [reminders(stage, user) for user in crowd] == [1] * len(crowd)
    assert stage.server.violations == []


async def test_those_past_the_queue_are_reminded_at_the_next_ticks(stage, monkeypatch):
    monkeypatch.setattr(whispers, "MOST_WAITING", 2)
    crowd = [stage.server.user(f"Joueur {number}") for number in range(3)]
    await subscribe(stage, *crowd)

    await stage.tick()
    assert stage.server.calls["dm"] == 2
    await tick_after(stage, minutes=1)

    assert [reminders(stage, user) for user in crowd] == [1, 1, 1]


async def test_a_reminder_that_waits_for_its_dm_outlives_a_stop(stage, monkeypatch):
    await paced(stage, monkeypatch, seconds=20, at_once=1)
    crowd = [stage.alice, stage.server.user("Bob")]
    await subscribe(stage, *crowd)
    ticking = asyncio.create_task(stage.tick())
    await stage.server.wait_for(lambda: any(reminders(stage, user) for user in crowd))

    ticking.cancel()
    await asyncio.wait([ticking])
    await stage.restart()
    await stage.tick()

    assert [reminders(stage, user) for user in crowd] == [1, 1]


@pytest.mark.parametrize(("operation", "code"), [("send", 50007), ("send", 50278), ("dm", 50007)])
async def test_a_refusal_that_is_about_the_player_switches_it_off(stage, operation, code):
    await subscribe(stage, stage.alice)
    stage.server.refuse(operation, code)

    await stage.tick()

    assert stage.rows("SELECT reminder FROM players") == [(None,)]


@pytest.mark.parametrize(("operation", "code"), [("dm", 20026), ("dm", 10013), ("send", 40004)])
async def test_any_other_leaves_it_on_and_it_is_tried_again_after_a_rest(stage, operation, code):
    bob = stage.server.user("Bob")
    await subscribe(stage, stage.alice, bob)
    stage.server.refuse(operation, code)

    await stage.tick()
    await tick_after(stage, minutes=1)
    assert reminders(stage, stage.alice) + reminders(stage, bob) == 1
    await tick_after(stage, seconds=whispers.REST_SECONDS)

    assert (reminders(stage, stage.alice), reminders(stage, bob)) == (1, 1)


async def test_told_that_it_is_too_fast_it_opens_no_other_dm_for_a_while(stage):
    crowd = [stage.server.user(f"Joueur {number}") for number in range(2)]
    await subscribe(stage, *crowd)
    stage.server.refuse("dm", 40003)

    await stage.tick()
    await tick_after(stage, minutes=1)
    assert stage.server.calls["dm"] == 1
    await tick_after(stage, seconds=whispers.REST_SECONDS)

    assert [reminders(stage, user) for user in crowd] == [1, 1]


async def test_a_kept_channel_that_is_not_the_bots_is_replaced(stage):
    await subscribe(stage, stage.alice)
    async with stage.world.db.transaction() as tx:
        await tx.run("UPDATE accounts SET inbox = '404'")

    await stage.tick()

    assert reminders(stage, stage.alice) == 1
    assert stage.rows("SELECT inbox FROM accounts") == [(str(stage.server.dm(stage.alice).id),)]
