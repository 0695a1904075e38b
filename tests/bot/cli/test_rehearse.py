"""`motamot rehearse`"""

import asyncio
import re
from functools import partial

import discord as library
import pytest

from bot.adapters.telegram import service
from bot.adapters.telegram.connection.throttle import Pace
from bot.adapters.telegram.rehearsal import chat_and_topic
from bot.cli.upkeep import scenes
from testbed.discord import DiscordServer, Permission
from testbed.telegram import TelegramServer
from tests.fakes.databases import files_in

KINDS = 9


@pytest.fixture
async def discord(monkeypatch):
    # The command points the whole library at the loopback server.
    monkeypatch.setattr(library.http.Route, "BASE", library.http.Route.BASE)
    monkeypatch.setattr(socket := library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", socket.DEFAULT_GATEWAY)
    async with DiscordServer() as server:
        monkeypatch.setenv("DISCORD_API_URL", server.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", server.gateway_url)
        monkeypatch.setenv("DISCORD_TOKEN", server.token)
        yield server


@pytest.fixture
async def telegram(monkeypatch):
    pace = Pace(per_second=1000, group_burst=100, retry_seconds=0)
    monkeypatch.setattr(service, "TelegramService", partial(service.TelegramService, pace=pace))
    async with TelegramServer() as server:
        monkeypatch.setenv("TELEGRAM_API_URL", server.url)
        monkeypatch.setenv("TELEGRAM_TOKEN", server.token)
        yield server


@pytest.fixture
def rehearse(run, lexicon, monkeypatch):
    """Its exit status, the lines that tell of no success, and its error."""
    monkeypatch.setattr(scenes, "Lexicon", lambda: lexicon)

    async def rehearse(*arguments):
        status, out, err = await asyncio.to_thread(run, "rehearse", *arguments)
        assert err.count("\n") == (status == 2)
        assert "opens-nothing" not in out + err
        lines = re.sub(" +", " ", out).splitlines()
        return status, [line for line in lines if not line.startswith("accepted")], err

    return rehearse


async def test_each_kind_is_posted_edited_and_deleted_beside_a_bot_and_nothing_else_is_touched(
    rehearse, discord, telegram, history, running_bot
):
    channel, group = discord.guild().channel, telegram.group(forum=True)
    topic = telegram.topic(group, telegram.user("Alice"))
    links = (
        *("--discord", f"https://discord.com/channels/{channel.guild.id}/{channel.id}"),
        *("--telegram", f"https://t.me/c/{str(group.id)[4:]}/{topic}/7"),
    )
    before = files_in(history.parent)

    with running_bot():
        assert await rehearse(*links) == (0, [], "")

    assert files_in(history.parent) == before
    assert discord.calls == {"me": 1, "application": 1, "channel": 1} | dict.fromkeys(
        ("send", "edit", "delete"), KINDS
    )
    assert (channel.messages, discord.gateway.identifies) == ([], 0)
    written = set(group.writes)
    assert (len(written), len(group.writes)) == (KINDS, 2 * KINDS)
    assert {(each.deleted, each.thread_id, each.silent) for each in written} == {(True, topic, True)}
    assert {name for name in telegram.calls if name.startswith(("get", "set"))} == {"getMe", "getChat"}
    assert discord.violations == telegram.violations == []


async def test_no_board_names_a_game_that_a_player_could_have(rehearse, discord):
    channel = discord.guild().channel
    discord.refuse("delete", 50001, times=None)

    await rehearse("--discord", channel.id)

    ids = " ".join(button.custom_id for message in channel.messages for button in message.buttons)
    assert min(map(int, re.findall(r"(?:move|stop):(\d+)", ids))) > 10**9


async def test_a_second_rehearsal_is_not_taken_for_the_first(rehearse, discord):
    channel = discord.guild().channel

    assert [await rehearse("--discord", channel.id) for _ in range(2)] == [(0, [], "")] * 2


async def test_discords_refusals_are_told_even_where_the_bot_would_get_round_them(rehearse, discord):
    channel = discord.guild().channel
    discord.refuse("send", 50013)
    discord.refuse("delete", 50001)
    discord.refuse_edited_galleries()

    status, (post, edit, delete, *others), err = await rehearse("--discord", f"<#{channel.id}>")

    assert (
        post
        == "refused Discord: post the announcement: 403 Forbidden (error code: 50013): Missing Permissions"
    )
    assert re.match("refused Discord: edit the shared hangman: 400 .*attachment was not found", edit)
    assert re.match("refused Discord: delete the shared hangman: .*Missing Access", delete)
    assert all("refused Discord: edit" in line for line in others)
    assert (status, len(channel.messages), "Missing Permissions (and" in err) == (2, 1, True)


async def test_a_channel_that_forbids_files_refuses_the_pictures_alone(rehearse, discord):
    channel = discord.guild().channel
    channel.app_permissions &= ~Permission.ATTACH_FILES

    status, refused, _ = await rehearse("--discord", channel.id)

    assert (status, channel.messages) == (2, [])
    assert all("Missing Permissions" in line for line in refused)
    assert ["profile" in "".join(refused), "welcome" in "".join(refused)] == [True, False]


async def test_telegrams_refusals_are_told_and_so_is_a_post_in_doubt(rehearse, telegram):
    group = telegram.group()
    group.photos_allowed, group.raw_codes = False, True
    telegram.fail("sendMessage", "drop")

    status, (doubt, *refused), _ = await rehearse("--telegram", group.id)

    assert re.match("no answer Telegram: post the announcement: .*left behind", doubt)
    assert "refused Telegram: post the profile: Chat_send_photos_forbidden" in refused
    assert (status, sum(not each.deleted for each in set(group.writes))) == (2, 1)


async def test_a_place_that_cannot_be_used_is_named_with_its_cause(rehearse, discord, telegram):
    causes = {
        (): "say where",
        ("--discord", "#jeux"): "Copy Link",
        ("--discord", 404): "Unknown Channel",
        ("--discord", discord.guild_without_bot().channel.id): "Missing Access",
        ("--telegram", "https://t.me/+invitation"): "link to a message",
        ("--telegram", -404): "Chat not found",
        ("--telegram", telegram.group(bot="left").id): "not a member",
    }

    for arguments, cause in causes.items():
        status, _, err = await rehearse(*arguments)
        assert (status, cause in err) == (2, True), err


async def test_a_platform_needs_its_token(rehearse, discord):
    assert "TELEGRAM_TOKEN is not set" in (await rehearse("--discord", 1, "--telegram", 1))[2]
    assert not discord.calls


@pytest.mark.parametrize(
    ("room_name", "expected"),
    [
        ("@amis", ("@amis", "")),
        ("t.me/amis", ("@amis", "")),
        ("https://t.me/amis/12/34?single", ("@amis", "12")),
        ("https://t.me/c/1234/56", ("-1001234", "")),
        ("https://t.me/c/1234/1/56", ("-1001234", "")),
    ],
)
def test_a_telegram_link_is_read_as_it_is_copied(room_name, expected):
    assert chat_and_topic(room_name) == expected
