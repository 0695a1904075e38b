"""What the bot sends unasked, and servers that come and go."""

import pytest

from bot.adapters.discord import sender
from bot.chat.screen import Audience, Button, Notice, Screen, Text
from bot.features.admin.verbs import Configure
from testbed.discord import Permission


@pytest.mark.parametrize(
    ("error", "why"), [(10003, "n’existe plus"), (50001, "plus le droit"), (50013, "plus le droit")]
)
async def test_a_lost_channel_is_tried_once_and_config_says_why(stage, error, why):
    await stage.announce_in(stage.guild, stage.other_guild)
    stage.room.error = error

    for day in range(2):
        stage.clock.go_to(day)
        await stage.tick()

    assert len(stage.server.violations) == 1
    assert len(stage.announcements(stage.other_guild)) == 2
    assert why in (await stage.configure(stage.guild)).text


async def test_a_passing_failure_puts_the_announcement_off_until_it_is_over(stage):
    await stage.announce_in(stage.guild)
    # Without Discord's own code, a 403 or a 404 is a proxy's.
    for status in (503, 403, 404):
        stage.server.fail("send", status)
        await stage.tick()
        assert stage.announcements(stage.guild) == []

    stage.server.fail("send", 429, retry_after=0.01)
    await stage.tick()

    assert len(stage.announcements(stage.guild)) == 1


@pytest.mark.parametrize("fault", ["drop", "hang"])
async def test_an_announcement_that_got_no_answer_is_sent_again_and_appears_once(stage, monkeypatch, fault):
    await stage.announce_in(stage.guild)
    spoiled = stage.server.fail("send", fault)
    with monkeypatch.context() as patch:
        patch.setattr(sender, "_TIMEOUT_SECONDS", 0.1 if fault == "hang" else 20)
        while not spoiled.hits:
            await stage.tick()

    stage.clock.advance(minutes=1)
    await stage.tick()

    assert stage.server.calls["send"] == 2
    assert len(stage.announcements(stage.guild)) == 1


async def test_it_is_not_sent_again_once_discord_would_no_longer_drop_the_duplicate(stage):
    await stage.announce_in(stage.guild)
    stage.server.fail("send", "drop")
    await stage.tick()

    stage.clock.advance(minutes=10)
    await stage.tick()

    assert len(stage.announcements(stage.guild)) == 1


async def test_a_server_in_an_outage_keeps_its_settings_and_gets_its_post_afterwards(stage):
    await stage.announce_in(stage.guild)
    stage.server.set_available(stage.guild, False)
    await stage.heard_everything()
    await stage.tick()
    await stage.restart()
    await stage.tick()
    assert stage.server.calls["send"] == 0

    stage.server.set_available(stage.guild, True)
    await stage.heard_everything()
    await stage.tick()

    assert len(stage.room.messages) == len(stage.announcements(stage.guild)) == 1


async def test_a_server_that_removes_the_bot_is_forgotten(stage):
    await stage.announce_in(stage.guild, stage.other_guild)

    stage.server.remove_bot(stage.guild)

    await stage.until(lambda: stage.rows("SELECT name FROM communities") == [("Bureau",)])


async def test_the_greeting_comes_once_on_joining(stage):
    guild = stage.server.guild("Nouveau")
    (greeting,) = await stage.server.wait_for(lambda: guild.channel.messages)

    stage.server.add_bot(guild)
    await stage.heard_everything()
    await stage.restart()

    assert "Heure et fuseau\u00a0: </config:" in greeting.text
    assert stage.server.calls["send"] == 1


async def test_roles_and_members_need_no_privileged_intent(stage):
    role, alice = stage.server.role(stage.guild, "Champion"), str(stage.alice.id)
    stage.server.let_bot(stage.guild, Permission.MANAGE_ROLES)
    await stage.slash("aide")

    await stage.sender.set_role(stage.community, str(role.id), alice, True)
    assert role.holders == {stage.alice.id}
    assert await stage.sender.has_member(stage.community, alice) is True

    stage.server.leave(stage.guild, stage.alice)
    stage.server.fail("member", 404)
    assert await stage.sender.has_member(stage.community, alice) is None
    assert await stage.sender.has_member(stage.community, alice) is False


async def test_a_quiet_mention_and_a_role_menu_pass_discords_checks(stage):
    role = stage.server.role(stage.guild, "Joueurs")
    row = [Button("Rôle", Configure(), picks_role=True), Button("Stop", Configure("stop"))]
    screen = Screen(Audience.CHANNEL, [Text(("Bonjour",))], [row], silent=True, role=str(role.id))
    requests = stage.answer_with(Notice("Vu"))

    await stage.sender.post(stage.community, str(stage.room.id), screen, "key")
    (message,) = stage.room.messages
    for choice in (role, None):
        await stage.server.pick(stage.alice, message, choice)

    assert (message.silent, message.roles, message.allowed_mentions["parse"]) == (True, [role.id], [])
    assert [each.content.arguments[-1] for each in requests] == [str(role.id), ""]
