"""On Discord, where players bring the commands with them and the bot can only answer."""

import re

import pytest

from tests.bot.adapters.discord.conftest import stage  # noqa: F401


@pytest.fixture(params=["group DM", "server"])
def botless(stage, request):  # noqa: F811
    server = stage.server
    is_dm = request.param == "group DM"
    stage.room = (
        server.dm_between(stage.alice, server.user("Bob")) if is_dm else server.guild_without_bot().channel
    )
    return stage


async def press(botless, answer, label):
    botless.clock.advance(seconds=10)
    button = next(each for each in answer.buttons if label in each.label)
    return await botless.server.press(botless.alice, answer.message, button.custom_id)


async def test_the_reply_is_the_card_and_a_button_brings_it_up_to_date(botless):
    card = await botless.slash("defi")
    assert not card.ephemeral
    assert "je ne peux pas tenir les scores à jour" in card.text

    board = await press(botless, card, "Jouer")
    assert board.ephemeral
    await press(botless, board, "Abandonner")

    assert "Alice · pas trouvé" in (await press(botless, card, "Actualiser")).text
    assert [each.id for each in botless.room.messages if not each.ephemeral] == [card.message.id]
    assert botless.rows("SELECT message_id FROM challenges") == [(None,)]
    assert botless.server.violations == []


async def test_chosen_words_are_not_answered_with_the_card_and_its_code_works_elsewhere(botless):
    told = await botless.slash("defi", mots="volcan")
    card = await press(botless, told, "Publier ici")

    assert (told.ephemeral, card.ephemeral) == (True, False)
    assert "VOLCAN" not in card.text
    zoe, code = botless.server.user("Zoé"), re.search(r"mots:(\w{8})", card.text)[1]
    joined = await botless.server.slash(zoe, botless.server.dm(zoe), "defi", {"mots": code})
    assert "6 lettres" in joined.text


async def test_it_is_not_offered_as_a_room_to_post_in_from_elsewhere(botless):
    await botless.slash("wordle", mot="tarie")
    botless.room = botless.server.dm(botless.alice)

    told = await botless.slash("defi", mots="volcan")

    assert "lancé" in told.text
    assert not any("Publier" in each.label for each in told.buttons)
