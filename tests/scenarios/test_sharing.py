"""A share is recorded as done only if it may have been posted."""

import pytest

from bot.chat.screen import Screen
from bot.chat.sender import MaybeSentError, NotSentError


@pytest.mark.parametrize(("message_id", "may_retry"), [(None, True), ("5001", False)])
async def test_a_share_in_the_room_can_be_retried_only_if_it_failed(terminal_stage, message_id, may_retry):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    button = f"share:{(await alice.game()).id}:grid"

    await (await alice.send(button)).on_posted(message_id)

    assert isinstance(await alice.send(button), Screen) is may_retry


@pytest.mark.parametrize(
    ("error", "told", "posts"),
    [(NotSentError, "Je n’arrive pas", 1), (MaybeSentError, "je ne sais pas s’il est arrivé", 0)],
)
async def test_a_share_from_afar_is_sent_again_only_if_it_surely_failed(
    telegram_stage, monkeypatch, error, told, posts
):
    alice = telegram_stage.person("Alice")
    ending = await alice.win_today()

    async def fail(*_):
        raise error("no answer")

    with monkeypatch.context() as outage:
        outage.setattr(telegram_stage.ticker.senders.by_platform[telegram_stage.platform], "post", fail)
        assert told in await alice.press("Partager", on=ending)
    await alice.press("Partager", on=ending)

    assert sum("Motamot n° 1" in seen for seen in telegram_stage.channel()) == posts
