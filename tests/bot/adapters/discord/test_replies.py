import pytest

from bot.adapters.discord import replies
from testbed.discord import Permission

WORD = "CHAMPIGNONS"


async def test_a_slow_private_answer_stays_private(stage, slow_handler):
    board = await slow_handler(lambda: stage.slash("wordle"))

    assert "Mot du jour" in board.text
    assert board.ephemeral
    assert stage.room.messages == stage.server.violations == []


async def test_a_slow_public_answer_is_still_public(stage, slow_handler):
    await slow_handler(lambda: stage.slash("durs"))

    (public,) = await stage.server.wait_for(lambda: stage.room.messages)
    assert "pendu" in public.text
    assert stage.server.violations == []


@pytest.mark.parametrize("action", ["wordle", "move:99:E"])
async def test_a_slow_press_on_a_public_message_is_answered_in_private(stage, slow_handler, action):
    public = (await stage.slash("durs")).message

    answer = await slow_handler(lambda: stage.server.press(stage.alice, public, action))

    assert answer.ephemeral
    assert (stage.room.messages, public.edits) == ([public], 0)


async def test_without_the_right_to_attach_squares_stand_in_for_the_picture(stage):
    await stage.rig("PLAGE")
    stage.room.app_permissions &= ~Permission.ATTACH_FILES

    board = await stage.slash("wordle", mot="plume")

    assert "`PLUME` 🟩🟩⬛⬛🟩" in board.text
    assert board.files == []


async def test_an_interaction_delivered_twice_is_answered_once(stage):
    command = stage.slash("pendu")
    stage.server.deliver_again(command)
    board = (await command).message
    form = stage.server.press(stage.alice, board, "?move:1")
    stage.server.deliver_again(form)
    await form

    await stage.restart()

    assert stage.room.messages == [board]
    assert stage.server.violations == []


async def test_ten_presses_at_once_all_count_and_the_board_ends_on_the_last(stage):
    board = await stage.hangman(WORD)
    letters = sorted(set(WORD))

    presses = [stage.key(board, letter) for letter in letters]
    await stage.server.wait_for(lambda: all(press.acknowledged_after is not None for press in presses))
    await stage.restart()

    assert stage.rows("SELECT text FROM moves ORDER BY text") == [(letter,) for letter in letters]
    assert len(letters) == 10
    assert "Gagné" in board.text
    assert board.edits < 10
    assert (stage.room.messages, stage.server.violations) == ([board], [])


async def test_a_rate_limited_answer_goes_out_with_its_picture(stage):
    stage.server.fail("callback", 429, retry_after=0.01)

    (picture,) = (await stage.slash("wordle")).files

    assert picture.data.startswith(b"\x89PNG")


@pytest.mark.parametrize("fault", [404, "hang"])
async def test_a_press_that_cannot_be_answered_still_shows_on_the_channels_board(stage, monkeypatch, fault):
    board = await stage.hangman(WORD)
    if fault == "hang":
        monkeypatch.setattr(replies, "RESPONSE_TIMEOUT_SECONDS", 0.1)
    stage.server.fail("callback", fault, times=None)

    stage.key(board, "C")

    await stage.server.wait_for(lambda: "C _ _" in board.alt)


async def test_a_move_made_while_the_board_comes_down_shows_on_the_new_one(stage):
    old = await stage.hangman(WORD)
    put_off = stage.server.fail("callback", 429, retry_after=0.3)
    coming = stage.slash("pendu")
    await stage.server.wait_for(lambda: put_off.hits)

    stage.key(old, "C")

    await coming
    await stage.server.wait_for(lambda: ["C _ _" in each.alt for each in stage.room.messages] == [True])


async def test_a_deleted_board_is_posted_again_at_the_next_move(stage):
    stage.server.delete(await stage.hangman(WORD))

    await stage.slash("pendu", essai="c")

    (board,) = await stage.server.wait_for(lambda: stage.room.messages)
    assert "C _ _" in board.alt


async def test_a_command_sent_while_the_gateway_is_cut_is_answered_on_resuming(stage):
    await stage.announce_in(stage.guild)
    for _ in range(3):
        stage.server.gateway.drop()
        assert "Mot du jour" in (await stage.slash("wordle")).text
        await stage.tick()

    assert (stage.server.gateway.identifies, stage.server.gateway.resumes) == (1, 3)
    assert len(stage.announcements(stage.guild)) == 1
