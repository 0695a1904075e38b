import asyncio
from functools import partial

import aiohttp
import pytest

from testbed.telegram import RateLimits, TelegramServer


async def call(server, method, **fields):
    url = f"{server.url}/bot{server.token}/{method}"
    async with aiohttp.ClientSession() as http, http.post(url, json=fields) as response:
        return await response.json()


@pytest.fixture
async def server():
    async with TelegramServer() as server:
        yield server


def keyboard(data, width=1):
    return {"inline_keyboard": [[{"text": "A", "callback_data": data}] * width]}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"text": "a" * 4097}, "too long"),
        ({"text": "<b> </b>"}, "empty"),
        ({"text": "J.P_<3"}, "can't parse entities"),
        ({"text": "<b><i>a</b></i>"}, "Unmatched end tag at byte offset 7"),
        ({"reply_markup": keyboard("é" * 33)}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keyboard("a", width=9)}, "markup is too long"),
        ({"message_thread_id": 42}, "thread not found"),
        ({"chat_id": 5}, "chat not found"),
    ],
)
async def test_a_bad_message_is_refused_and_recorded(server, fields, reason):
    group = server.group(forum=True)

    await call(server, "sendMessage", **{"chat_id": group.id, "text": "a", "parse_mode": "HTML"} | fields)

    (violation,) = server.violations
    assert reason in violation
    assert group.bot_messages == []


async def test_only_a_reply_joins_a_posts_comments(server):
    group = server.group()
    post = server.publish(group, "Bonjour")
    comment = server.say(server.user("Alice"), "Salut", group, reply_to=post)

    await call(server, "sendMessage", chat_id=group.id, text="a", message_thread_id=post.id)
    await call(server, "sendMessage", chat_id=group.id, text="b", reply_parameters={"message_id": comment.id})

    assert [message.text for message in group.bot_messages] == ["a", "b"]
    assert [message.text for message in post.comments] == ["Salut", "b"]


async def test_length_is_counted_after_parsing(server):
    group = server.group()

    await call(server, "sendMessage", chat_id=group.id, text=f"<b>{'&lt;' * 4096}</b>", parse_mode="HTML")

    assert group.bot_messages[0].text == "<" * 4096


async def test_mentions_and_links_are_detected_outside_code(server):
    group = server.group()
    text = "🟩 @everyone <code>@hidden</code> mot.fr /aide 3/6"

    await call(server, "sendMessage", chat_id=group.id, text=text, parse_mode="HTML")

    found = [(entity.type, entity.offset) for entity in group.bot_messages[0].entities]
    assert found == [("mention", 3), ("code", 13), ("url", 21), ("bot_command", 28)]


async def test_a_user_can_be_written_to_between_starting_and_blocking(server):
    alice = server.user("Alice")
    send = partial(call, server, "sendMessage", chat_id=alice.id, text="a")

    assert (await send())["error_code"] == 403
    server.say(alice, "/start")
    assert (await send())["ok"]
    server.block_bot(alice)
    assert "blocked" in (await send())["description"]


async def test_privacy_mode_keeps_talk_from_the_bot(server):
    alice, group = server.user("Alice"), server.group()
    for text in ("mdr", "/pendu@other_bot", "/pendu@motamot_bot"):
        server.say(alice, text, group)

    updates = (await call(server, "getUpdates"))["result"]

    assert [update["message"]["text"] for update in updates] == ["/pendu@motamot_bot"]


async def test_a_second_poller_ends_the_first(server):
    first = asyncio.create_task(call(server, "getUpdates", timeout=30))
    await server.wait_for(lambda: server.polling)

    await call(server, "getUpdates")

    assert (await first)["error_code"] == 409


async def test_edits_count_towards_a_group_limit():
    async with TelegramServer(limits=RateLimits(group=(2, 60))) as server:
        group = server.group()
        await call(server, "sendMessage", chat_id=group.id, text="a")
        edit = partial(call, server, "editMessageText", chat_id=group.id, message_id=1)

        assert (await edit(text="b"))["ok"]
        assert 0 < (await edit(text="c"))["parameters"]["retry_after"] <= 60


async def test_a_dropped_connection_still_posts(server):
    group = server.group()
    server.fail("sendMessage", "drop", target=group.id)

    with pytest.raises(aiohttp.ClientError):
        await call(server, "sendMessage", chat_id=group.id, text="a")

    assert len(group.bot_messages) == 1
    assert server.violations == []
