from datetime import UTC, datetime, timedelta

import aiohttp
import pytest

from testbed.discord import DiscordServer, Permission, RateLimits
from testbed.discord.lean import LeanDiscord

V2 = 1 << 15


async def post(server, path, **body):
    async with (
        aiohttp.ClientSession(headers={"Authorization": f"Bot {server.token}"}) as http,
        http.post(server.api_url + path, json=body) as response,
    ):
        return await response.json()


async def send(server, channel, **body):
    return await post(server, f"/channels/{channel.id}/messages", **body)


async def respond(server, interaction, kind=4, **data):
    path = "/interactions/{id}/{token}/callback".format_map(interaction.payload)
    return await post(server, path, type=kind, data=data)


@pytest.fixture
async def server():
    async with DiscordServer() as server:
        yield server


def text(content):
    return {"type": 10, "content": content}


def row(*custom_ids):
    buttons = [{"type": 2, "style": 1, "label": "A", "custom_id": custom_id} for custom_id in custom_ids]
    return {"type": 1, "components": buttons}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"components": [text("a")] * 41}, "40 components"),
        ({"components": [text("a" * 2001)] * 2}, "4000 characters"),
        ({"components": [text("a")], "content": "a"}, "content or embeds"),
        ({"components": [row("a" * 101)]}, "custom_id"),
        ({"components": [row("a", "a")]}, "duplicated"),
        ({"components": [{"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}]}, "not uploaded"),
    ],
)
async def test_a_bad_layout_is_refused_and_recorded(server, body, reason):
    channel = server.guild().channel

    assert (await send(server, channel, flags=V2, **body))["code"] == 50035

    (violation,) = server.violations
    assert reason in violation
    assert channel.messages == []


async def test_an_interaction_is_answered_once_and_in_time(server):
    alice, channel = server.user("Alice"), server.guild().channel
    prompt, late = server.slash(alice, channel, "aide"), server.slash(alice, channel, "aide")
    late.started -= 3.1

    await respond(server, prompt, content="a")

    assert (await prompt).text == "a"
    assert (await respond(server, prompt, content="b"))["code"] == 40060
    assert (await respond(server, late, content="c"))["code"] == 10062


async def test_a_defer_fixes_the_audience(server):
    interaction = server.slash(server.user("Alice"), server.guild().channel, "wordle")

    await respond(server, interaction, kind=5)
    await post(
        server, "/webhooks/{application_id}/{token}".format_map(interaction.payload), content="a", flags=64
    )

    assert not (await interaction).ephemeral


async def test_an_enforced_nonce_drops_the_duplicate(server):
    channel = server.guild().channel
    for _ in range(2):
        await send(server, channel, content="a", nonce="day-1", enforce_nonce=True)

    assert len(channel.messages) == 1


async def test_posting_needs_the_permission(server):
    channel = server.guild().channel
    channel.app_permissions = Permission.VIEW_CHANNEL

    assert (await send(server, channel, content="a"))["code"] == 50013


async def test_the_global_limit_spares_interactions():
    async with DiscordServer(limits=RateLimits(overall=(1, 60))) as server:
        channel = server.guild().channel
        await send(server, channel, content="a")
        interaction = server.slash(server.user("Alice"), channel, "aide")

        assert (await send(server, channel, content="b"))["global"]
        await respond(server, interaction, content="c")
        assert (await interaction).text == "c"


async def test_a_nonce_is_forgotten_after_a_few_minutes():
    moments = [datetime.now(UTC)]
    async with DiscordServer(now=lambda: moments[-1]) as server:
        channel = server.guild().channel
        server.fail_after("send", 502)
        assert (await send(server, channel, content="a", nonce="n", enforce_nonce=True))["code"] == 0

        moments.append(moments[0] + timedelta(minutes=3))
        await send(server, channel, content="a", nonce="n", enforce_nonce=True)

        assert len(channel.messages) == 2


async def test_a_menu_cannot_share_its_row(server):
    shared = row("a")
    shared["components"].append({"type": 6, "custom_id": "b"})

    assert (await send(server, server.guild().channel, flags=V2, components=[shared]))["code"] == 50035


async def test_a_command_is_offered_only_in_its_contexts(server):
    alice = server.user("Alice")
    server.commands["aide"] = {"name": "aide", "contexts": [0, 1]}

    with pytest.raises(ValueError, match="would not offer"):
        server.slash(alice, server.dm_between(alice, server.user("Bob")), "aide")


async def test_the_lean_server_sends_a_reply_back_whole_and_still_follows_a_deferred_one():
    async with LeanDiscord() as server:
        user, channel = server.user("Alice"), server.guild().channel
        direct, deferred = (server.slash(user, channel, "wordle") for _ in range(2))
        components = [{"type": 10, "content": "Bonjour"}]

        sent = await respond(server, direct, flags=V2, components=components)
        await respond(server, deferred, kind=5)
        await post(server, "/webhooks/1/{token}".format_map(deferred.payload), content="Enfin")

        assert sent["resource"]["message"]["components"] == components
        assert ((await direct).files, (await deferred).text) == ([], "Enfin")
