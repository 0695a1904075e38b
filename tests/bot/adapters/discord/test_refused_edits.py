"""A 400 on an edit: for its gallery, for once, or for good."""

import pytest


@pytest.fixture
async def post(stage):
    await stage.announce_in(stage.guild)
    await stage.rig("PLAGE")
    await stage.tick()
    return stage.room.messages[-1]


async def wins(stage, name):
    await stage.server.slash(stage.server.user(name), stage.room, "wordle", {"mot": "plage"})
    stage.clock.advance(minutes=1)
    await stage.tick()


def read(message):
    return message.text + message.alt


async def test_results_go_as_text_where_a_gallery_is_refused(stage, post):
    stage.server.refuse_edited_galleries()

    await wins(stage, "Bob")
    await wins(stage, "Zoé")

    assert (stage.room.messages, post.files) == ([post], [])
    assert all(name in post.text for name in ("Bob", "Zoé"))


async def test_the_picture_comes_back_after_one_refusal(stage, post):
    stage.server.refuse("edit", 50035)
    await wins(stage, "Bob")
    assert "Bob" in post.text

    await wins(stage, "Zoé")

    assert (len(post.files), "Zoé" in read(post)) == (1, True)


async def test_a_post_that_takes_no_edit_is_replaced_silently_once_an_hour(stage, post):
    stage.server.refuse("edit", 50035, times=None)

    await wins(stage, "Bob")
    await wins(stage, "Zoé")
    (second,) = stage.room.messages
    assert (second.silent, "Bob" in read(second), "Zoé" in read(second)) == (True, True, False)

    stage.clock.advance(hours=1)
    await stage.tick()
    (third,) = stage.room.messages
    assert "Zoé" in read(third)


@pytest.mark.parametrize(("fault", "posts", "edits"), [("refused", 1, 1), ("answer lost", 2, 0)])
async def test_a_replacement_that_fails_loses_no_post_and_is_never_doubled(stage, post, fault, posts, edits):
    stage.server.refuse("edit", 50035, times=None)
    stage.server.refuse("send", 50013) if fault == "refused" else stage.server.fail("send", "drop")
    await wins(stage, "Bob")

    stage.server.heal()
    stage.clock.advance(hours=1)
    await stage.tick()

    assert (len(stage.room.messages), post.edits) == (posts, edits)
    assert "Bob" in read(stage.room.messages[-1])


async def test_a_guess_is_shown_as_text_where_a_gallery_is_refused(stage, slow_handler):
    await stage.rig("PLAGE")
    board = (await stage.slash("wordle")).message
    stage.server.refuse_edited_galleries()

    moved = await stage.server.submit(await stage.server.press(stage.alice, board, "?move:1"), "table")
    deferred = await slow_handler(lambda: stage.slash("wordle", mot="image"))

    assert (moved.kind, "`TABLE`" in moved.text, "`IMAGE`" in deferred.text) == ("update", True, True)


@pytest.mark.parametrize("after_restart", [False, True])
async def test_so_is_a_move_typed_for_the_rooms_board(stage, after_restart):
    board = await stage.hangman("CHAMPIGNONS")
    await stage.until(lambda: stage.rows("SELECT message_id FROM games") != [(None,)])
    if after_restart:
        await stage.restart()
    stage.server.refuse_edited_galleries()

    await stage.slash("pendu", essai="c")

    await stage.server.wait_for(lambda: "C _" in board.text)
    assert stage.room.messages == [board]
