"""A 502 after the work was done, a global rate limit, and Discord out of reach."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from bot.adapters.discord import client, commands, progress, sender, wire
from bot.chat.screen import Audience, File, Screen, Text
from bot.chat.sender import MaybeSentError, NotSentError
from testbed.discord import Permission

HELLO = Screen(Audience.CHANNEL, [Text(("Bonjour",))])


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    """discord.py sleeps for whole seconds between its tries."""
    quick = SimpleNamespace(**vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 100)})
    monkeypatch.setattr("discord.webhook.async_.asyncio", quick)
    monkeypatch.setattr("discord.http.asyncio", quick)


@pytest.fixture
def pass_time(monkeypatch):
    """For the waits that are counted in real seconds."""
    skipped = []
    later = SimpleNamespace(monotonic=lambda: time.monotonic() + sum(skipped), time=time.time)
    for module in ("bot.adapters.discord.wire", "bot.adapters.discord.progress", "testbed.discord.server"):
        monkeypatch.setattr(f"{module}.time", later)
    return skipped.append


def post(stage, key="key"):
    return stage.sender.post(stage.community, str(stage.room.id), HELLO, key)


def listen(stage, audience=Audience.CHANNEL):
    heard = []

    async def on_posted(message_id):
        heard.append(message_id)

    stage.answer_with(Screen(audience, HELLO.blocks, on_posted=on_posted))
    return heard


@pytest.mark.parametrize(("status", "then"), [(502, 502), (504, 504), (502, 503), (504, 403)])
async def test_an_announcement_followed_by_errors_is_not_sent_again_after_the_nonce(stage, status, then):
    await stage.announce_in(stage.guild)
    stage.server.fail_after("send", status)
    stage.server.fail("send", then, times=None)

    for _ in range(5):
        await stage.tick()
        stage.clock.advance(minutes=1)
    stage.server.heal()
    await stage.tick()

    assert len(stage.announcements(stage.guild)) == 1


async def test_one_502_doubles_neither_a_post_nor_a_reminder(stage):
    stage.server.fail_after("send", 502)
    message_id = await post(stage)
    inbox = stage.server.dm(stage.alice)
    before = len(inbox.messages)
    stage.server.fail_after("send", 502)
    await stage.sender.whisper(str(stage.alice.id), HELLO)

    assert [str(each.id) for each in stage.room.messages] == [message_id]
    assert len(inbox.messages) == before + 1


@pytest.mark.parametrize(("operation", "error"), [("dm", NotSentError), ("send", MaybeSentError)])
async def test_a_reminder_is_in_doubt_only_if_the_message_itself_left(stage, operation, error):
    stage.server.fail(operation, "drop")

    with pytest.raises(error):
        await stage.sender.whisper(str(stage.alice.id), HELLO)


async def test_a_post_that_timed_out_behind_a_rate_limit_surely_was_not_sent(stage, monkeypatch):
    monkeypatch.setattr(sender, "_TIMEOUT_SECONDS", 0.5)
    stage.server.fail("send", 429, retry_after=6000)

    with pytest.raises(NotSentError):
        await post(stage)


@pytest.mark.parametrize("fault", [None, 502, "drop"])
async def test_a_reply_hears_its_id_even_if_the_answer_to_it_was_lost(stage, fault):
    heard = listen(stage)
    if fault:
        (stage.server.fail if fault == "drop" else stage.server.fail_after)("callback", fault)

    stage.slash("aide")

    await stage.until(lambda: heard)
    assert heard == [str(message.id) for message in stage.room.messages]


@pytest.mark.parametrize("audience", [Audience.CHANNEL, Audience.PLAYER])
async def test_a_slow_reply_hears_its_id_even_after_a_502_on_the_deferral(stage, slow_handler, audience):
    heard = listen(stage, audience)
    stage.server.fail_after("callback", 502)

    sent = (await slow_handler(lambda: stage.slash("aide"))).interaction

    await stage.until(lambda: heard)
    shown = (sent.followups or [sent.original])[-1]
    assert (heard, shown.text, shown.ephemeral) == ([str(shown.id)], "Bonjour", audience is Audience.PLAYER)


async def test_a_refused_reply_hears_that_it_was_not_posted(stage):
    heard = listen(stage)

    stage.slash("aide").started -= 4

    await stage.until(lambda: heard)
    assert (heard, stage.room.messages) == ([None], [])


async def test_a_follow_up_in_doubt_is_neither_sent_again_nor_reported(stage, slow_handler):
    heard = listen(stage)
    stage.server.fail_after("followup", 502)

    await slow_handler(lambda: stage.slash("aide"))
    await stage.restart()

    assert ([each.text for each in stage.room.messages], heard) == (["Bonjour"], [])


async def test_posts_resume_after_a_global_limit_of_65_seconds(stage, pass_time):
    await stage.announce_in(stage.guild, stage.other_guild)
    stage.server.limit_globally(65)
    await stage.tick()
    refused = stage.server.calls["send"]

    pass_time(30)
    await stage.tick()
    await stage.heard_everything()
    assert stage.server.calls["send"] == refused
    assert stage.sender.stuck_for() >= 30

    pass_time(35)
    stage.clock.advance(minutes=10)
    await stage.tick()
    assert [len(stage.announcements(each)) for each in (stage.guild, stage.other_guild)] == [1, 1]
    assert stage.sender.stuck_for() == 0


async def test_a_short_global_limit_is_waited_out_and_the_file_still_goes(stage):
    stage.server.limit_globally(0.2)
    screen = Screen(Audience.CHANNEL, [File("a.json", b"{}")])

    await stage.sender.post(stage.community, str(stage.room.id), screen, "key")

    assert [file.data for message in stage.room.messages for file in message.files] == [b"{}"]


async def test_it_is_stuck_for_as_long_as_it_keeps_trying_in_vain(stage, pass_time):
    stage.server.fail("send", 503, times=None)
    for _ in range(10):
        with pytest.raises(NotSentError):
            await post(stage)
        pass_time(60)
    assert stage.sender.stuck_for() >= 600

    pass_time(progress.GIVEN_UP_SECONDS)
    assert stage.sender.stuck_for() == 0


async def test_one_channels_refusal_is_not_being_stuck(stage, pass_time):
    stage.room.app_permissions = Permission.VIEW_CHANNEL
    with pytest.raises(NotSentError):
        await post(stage)

    pass_time(60)

    assert stage.sender.stuck_for() == 0


async def test_replies_that_never_arrive_are_being_stuck_too(stage, pass_time):
    fault = stage.server.fail("callback", 403)
    stage.slash("aide")
    await stage.until(lambda: fault.hits)
    pass_time(100)
    assert stage.sender.stuck_for() >= 100

    await stage.slash("aide")
    await stage.until(lambda: stage.sender.stuck_for() < 100)


async def test_past_its_bound_a_post_or_a_command_is_refused_at_once(stage, monkeypatch):
    monkeypatch.setattr(wire, "MOST_WAITING", 1)
    monkeypatch.setattr(client, "_MOST_ANSWERING", 0)

    first, second = await asyncio.gather(post(stage, "a"), post(stage, "b"), return_exceptions=True)

    assert [str(each.id) for each in stage.room.messages] == [first]
    assert isinstance(second, NotSentError)
    assert "Doucement" in (await stage.slash("pendu")).text
    assert stage.rows("SELECT * FROM games") == []


async def test_a_refused_command_list_keeps_nobody_waiting_and_is_sent_later(stage, monkeypatch):
    monkeypatch.setattr(client, "_SYNC_AGAIN_SECONDS", 0.05)
    monkeypatch.setattr(commands, "_SYNC_TIMEOUT_SECONDS", 0.3)
    del stage.server.commands["aide"]
    stage.server.fail("sync", 429, retry_after=60_000, times=None)

    await stage.restart()
    assert stage.server.syncs == 1
    stage.server.heal()

    await stage.server.wait_for(lambda: stage.server.syncs > 1)


async def test_a_file_over_discords_limit_gets_a_reason(stage):
    stage.answer_with(Screen(Audience.PLAYER, [File("a.json", bytes(10 * 2**20 + 1))]))

    assert "trop gros" in (await stage.slash("aide")).text
