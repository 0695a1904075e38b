import pytest

from bot.adapters.telegram.outgoing import links
from bot.adapters.telegram.outgoing.render import render
from bot.chat.request import Call
from bot.chat.screen import Audience, Figure, Name, Screen, Text
from testbed.telegram import TelegramServer
from testbed.telegram.text import parse, utf16_length
from tests.bot.adapters.extremes import NAMES, fullest_announcement


async def as_read(screen):
    return parse((await render(screen, in_group=True, with_photo=True)).html, "HTML")


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_reads_as_typed_and_does_nothing(name):
    text, entities = await as_read(Screen(Audience.CHANNEL, [Text((Name(name),))]))

    assert text == name
    assert {entity.type for entity in entities} <= {"code"}


async def test_the_fullest_announcement_fits_when_every_character_counts_double():
    screen = fullest_announcement("🙂" * 32)

    with_photo, without = [await render(screen, in_group=True, with_photo=each) for each in (True, False)]

    assert with_photo.photo
    assert 1024 < utf16_length(parse(without.html, "HTML")[0]) <= 4096


@pytest.mark.parametrize(("emoji", "has_photo"), [(500, True), (513, False)])
async def test_a_text_too_long_for_a_caption_goes_whole_without_its_picture(emoji, has_photo):
    screen = Screen(Audience.PLAYER, [Text(("🙂" * emoji,)), Figure(lambda: b"png", "")])

    shown = await render(screen, in_group=False, with_photo=True)

    assert (shown.html, shown.photo is not None) == ("🙂" * emoji, has_photo)


@pytest.mark.parametrize(("word", "kept"), [("é" * 20, True), ("é" * 21, False)], ids=["short", "long"])
async def test_a_link_to_the_private_chat_drops_what_would_not_fit(word, kept):
    server = TelegramServer()

    start = server.follow(server.user("Alice"), links.private_chat_url("motamot_bot", f"profil:{word}"))

    assert Call.of(links.action_in(start.text.removeprefix("/start "))) == Call("profil", (word,) * kept)
