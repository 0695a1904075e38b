"""Where a result is shared. A share is recorded as done only if it may have been posted."""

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


async def test_without_a_community_a_grid_is_given_to_copy(telegram_stage):
    await telegram_stage.rig("PLAGE")
    alice = telegram_stage.person("Alice")
    await alice.say("/wordle tarie")

    given = await alice.press("Partager", on=await alice.say("plage"))

    assert "Transfère ce message" in given
    assert sorted(given.buttons) == ["🏠 Accueil", "📋 Copier"]


async def test_what_is_copied_is_the_grid_without_the_name(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="tarie")
    await alice.write("plage")

    shared = await alice.send("share:1:grid")

    assert shared.copy.text == "Motamot n°\u00a01 · 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


async def test_the_choice_of_a_community_shows_the_grid_and_gives_way_to_the_outcome(chat_stage):
    alice = chat_stage.person("Alice")
    await chat_stage.person("Alice", "Bureau", same_as=alice).command("aide")
    await alice.win_today()

    asked = await alice.press("Partager")
    done = await alice.press("Bureau")

    assert all("Motamot n° 1 · 1/6" in seen for seen in (asked, done))
    assert done.handle.id == asked.handle.id


async def test_a_place_without_the_bot_is_shared_to_from_inside_only(discord_stage, monkeypatch):
    at_home = discord_stage.person("Alice")
    at_work = discord_stage.person("Alice", "Bureau", same_as=at_home)
    await at_work.command("aide")
    await at_home.win_today()
    monkeypatch.setattr(discord_stage.bot.sender, "is_member_of", lambda community: community.name == "Amis")

    assert (await at_home.press("Partager")).public

    await at_work.command("wordle")
    assert (await at_work.press("Partager")).buttons[:2] == ["Ici", "Amis"]
    assert (await at_work.press("Ici")).public
