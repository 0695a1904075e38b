"""Where a result is shared. A share is recorded as done only if it may have been posted."""

import pytest

from bot.chat.request import Call, Request
from bot.chat.screen import Audience, Screen
from bot.chat.sender import MaybeSentError, NotSentError
from core.model.people import Account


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


async def outside(stage, action, name="Alice", is_private_chat=False):
    """A press in a chat that is no community's, such as a group DM."""
    request = Request(
        Call.of(action),
        Account(stage.platform, name, name),
        None,
        stage.clock(),
        None,
        is_press=True,
        is_private_chat=is_private_chat,
    )
    stage.clock.advance(seconds=5)
    return await stage.router.handle(request)


async def test_without_a_community_a_grid_is_shared_here_or_else_given_to_copy(terminal_stage):
    await terminal_stage.rig("PLAGE")
    await outside(terminal_stage, "wordle:tarie")
    await outside(terminal_stage, "wordle:plage")

    here = await outside(terminal_stage, "share:1:grid")
    alone = await outside(terminal_stage, "share:1:grid", is_private_chat=True)

    assert (here.audience, alone.audience) == (Audience.CHANNEL, Audience.PLAYER)
    assert here.copy.text == alone.copy.text == "Motamot n°\u00a01 · 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
    assert alone.buttons


async def test_a_group_dm_is_offered_first_and_is_shown_no_communitys_ranking(terminal_stage):
    await terminal_stage.person("Alice").win_today()

    asked = await outside(terminal_stage, "share:1:grid")

    here, friends = asked.buttons[0]
    assert (here.label, friends.label, bool(asked.copy)) == ("Ici", "Amis", True)
    assert (await outside(terminal_stage, here.id)).audience is Audience.CHANNEL
    assert terminal_stage.channel() == []
    done = await outside(terminal_stage, friends.id)
    assert (done.audience, done.in_place, done.copy) == (Audience.PLAYER, True, asked.copy)
    account = Account(terminal_stage.platform, "Alice", "Alice")
    command = Request(Call("classement"), account, None, terminal_stage.clock(), None)
    assert (await terminal_stage.router.handle(command)).audience is Audience.ASKER
