"""Typing in the bot's own DM."""

import pytest

from bot.chat.screen import Notice


@pytest.fixture
async def inbox(stage):
    await stage.rig("PLAGE")
    inbox = stage.server.dm(stage.alice)
    inbox.by_id.clear()
    return inbox


async def says(stage, text, expected):
    stage.clock.advance(seconds=5)
    typed = stage.server.write(stage.alice, text)
    inbox = stage.server.dm(stage.alice)
    await stage.server.wait_for(
        lambda: any(each.id > int(typed["id"]) and expected in each.text for each in inbox.messages)
    )
    return typed


async def test_a_whole_game_is_typed_and_leaves_one_board(stage, inbox):
    await says(stage, "jouer", "Écris un mot de 5")
    await says(stage, "tarie", "Encore 5")
    await says(stage, "zzzzz", "dictionnaire")
    await stage.restart()
    inbox.by_id.popitem()  # the restart's own check
    await says(stage, "Plage.", "Trouvé en 2")

    await stage.server.wait_for(lambda: len(inbox.messages) == 1)
    assert stage.server.violations == []


async def test_a_board_opened_by_a_command_gives_way_to_the_next(stage, inbox):
    first = (await stage.server.slash(stage.alice, inbox, "wordle")).message

    await says(stage, "tarie", "Encore 5")

    await stage.server.wait_for(lambda: first.deleted)


async def test_a_message_delivered_twice_is_answered_once(stage, inbox):
    typed = await says(stage, "aide", "Comment jouer")

    stage.server.gateway.dispatch(None, "MESSAGE_CREATE", typed)
    stage.server.write(stage.server.user("Muet"), " ")
    await says(stage, "bonjour", "Bienvenue")

    assert stage.server.calls["send"] == 2


async def test_a_button_takes_the_board_from_a_server_to_the_inbox(stage, inbox):
    board = (await stage.slash("wordle")).message

    told = await stage.server.press(stage.alice, board, "inbox:1")

    assert told.ephemeral
    assert "messages privés" in told.text
    (sent,) = inbox.messages
    assert "inbox:1" in [button.custom_id for button in board.buttons]
    assert "inbox:1" not in [button.custom_id for button in sent.buttons]
    await says(stage, "plage", "Trouvé en 1")


async def test_a_closed_inbox_is_told_and_nobody_else_gets_the_board(stage, inbox):
    board, bob = (await stage.slash("wordle")).message, stage.server.user("Bob")
    inbox.error = 50007

    assert "n’arrive pas" in (await stage.server.press(stage.alice, board, "inbox:1")).text
    assert "pas pour toi" in (await stage.server.press(bob, board, "inbox:1")).text
    assert inbox.messages == stage.server.dm(bob).messages == []


async def test_the_bot_does_not_answer_its_own_messages(stage, inbox):
    requests = stage.answer_with(Notice("Vu"))
    await says(stage, "un", "Vu")

    stage.server.gateway.dispatch(None, "MESSAGE_CREATE", inbox.messages[0].wire(stage.server.bot))
    await says(stage, "deux", "Vu")

    assert [request.content.text for request in requests] == ["un", "deux"]


async def test_a_flood_of_messages_is_told_once_to_slow_down(stage, inbox, monkeypatch):
    burst = 2  # a channel takes five messages in five real seconds
    monkeypatch.setattr("bot.chat.flood.BURST", burst)
    stage.clock.advance(seconds=10)
    for _ in range(burst + 5):
        stage.server.write(stage.alice, "/mot")
    await stage.server.wait_for(lambda: len(inbox.messages) > burst)
    await says(stage, "bonjour", "Bienvenue")

    assert sum("Doucement" in each.text for each in inbox.messages) == 1
