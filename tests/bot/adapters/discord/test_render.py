import re

import pytest

from bot.adapters.discord.render import render
from bot.chat.screen import Audience, Name, Screen, Text
from testbed.discord.forms import check_message
from testbed.discord.model import COMPONENTS_V2, Message
from tests.bot.adapters.extremes import NAMES, fullest_announcement

# Unless a backslash comes before: styles, mentions, links, emoji names; at the start, lists and headings.
ACTIVE = re.compile(r"[*_~|`<>@\[\]]|://|:\w+:|\.gg\.?/|invite/|^[-+#]|^\d+\.")


async def message_of(screen):
    shown = await render(screen, may_attach=False)
    return Message(1, None, None, COMPONENTS_V2, components=shown.view.to_components())


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_reads_as_typed_and_does_nothing(name):
    markdown = (await message_of(Screen(Audience.CHANNEL, [Text((Name(name),))]))).text

    assert re.sub(r"\\(.)", r"\1", markdown) == name
    assert not ACTIVE.search(re.sub(r"\\.", " ", markdown))


async def test_a_score_needs_no_escaping():
    assert (await message_of(Screen(Audience.CHANNEL, [Text(("3/6 X/6",))]))).text == "3/6 X/6"


async def test_the_fullest_announcement_fits_when_every_character_needs_escaping():
    check_message(await message_of(fullest_announcement("*" * 32)))


async def test_no_message_may_ping(stage):
    await stage.announce_in(stage.guild)
    await stage.tick()
    await stage.slash("classement")

    assert [message.allowed_mentions for message in stage.room.messages] == [{"parse": []}] * 2
