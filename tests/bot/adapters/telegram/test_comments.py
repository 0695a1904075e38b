"""Under a channel's post, people see that post's comments and nothing else of the discussion group."""

import asyncio
from dataclasses import replace

import pytest

from tests.stages.telegram import UNPACED, seen_in


@pytest.fixture
def alice(stage):
    return stage.person("Alice")


@pytest.fixture
def post(stage, alice):
    return stage.server.publish(alice.group, "Le billet du jour")


def answers(post):
    return [message for message in post.comments if message.from_bot]


@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize(
    "line", ["/pendu", "/classement", "/wordle", "/wordle plage", "/defi", "/config stop"]
)
async def test_a_comment_is_answered_under_its_post(stage, alice, post, line, is_nested):
    answered = stage.server.say(stage.server.user("Bob"), "Bravo", alice.group, reply_to=post)

    await alice.say(line, alice.group, reply_to=answered if is_nested else post)

    assert answers(post) == alice.group.bot_messages != []
    assert not any("plage" in message.text.lower() for message in post.comments)


async def test_a_command_in_the_post_itself_is_answered_under_it(stage, alice):
    post = stage.server.publish(alice.group, "/config annonce")
    await stage.handled(post.update)
    await stage.tick()

    confirmation, announcement = alice.group.bot_messages
    assert answers(post) == [confirmation]
    assert announcement.reply_to is None


async def test_a_game_is_played_on_one_board_under_its_post(stage, alice, post):
    board = (await alice.say("/pendu", alice.group, reply_to=post)).handle
    await stage.rig_game(alice, "CHAMPIGNONS")

    await alice.say("c", alice.group, reply_to=board)
    await alice.say("/pendu h", alice.group, reply_to=post)
    await stage.restart()
    await alice.tap(board, data="move:1:A")

    assert alice.group.bot_messages == answers(post) == [board]
    assert "C H A _" in seen_in(board)

    await alice.say("champignons", alice.group, reply_to=board)
    await alice.tap(answers(post)[-1], label="Rejouer")

    assert alice.group.bot_messages == answers(post)
    assert "_ _" in seen_in(answers(post)[-1])


async def test_a_board_that_is_out_of_sight_comes_to_whoever_moves(stage, alice, post, hangman):
    await hangman(alice, "CHAMPIGNONS")
    other = stage.server.publish(alice.group, "Un autre billet")

    for where, letter, shown in ((post, "c", "C _ _"), (other, "h", "C H _")):
        await alice.say(f"/pendu {letter}", alice.group, reply_to=where)

        (board,) = alice.group.bot_messages
        assert answers(where) == [board]
        assert shown in seen_in(board)


@pytest.mark.parametrize("line", ["/wordle", "/config stop", "/aide rating"])
async def test_replies_that_wait_together_are_not_merged_across_posts(staged, line):
    async with staged("telegram", pace=replace(UNPACED, group_burst=2, group_seconds=0.03)) as stage:
        people = [stage.person(name) for name in ("Alice", "Bob", "Chloé", "David", "Émile")]
        group = people[0].group
        posts = [stage.server.publish(group, person.name) for person in people]

        await asyncio.gather(
            *(person.say(line, group, reply_to=post) for person, post in zip(people, posts, strict=True))
        )

        assert [len(answers(post)) for post in posts] == [1] * len(posts)


async def test_a_command_that_replies_to_someone_in_the_group_does_not_quote_them(stage, alice):
    chatter = stage.server.say(stage.server.user("Bob"), "On joue ?", alice.group)

    board = await alice.say("/pendu", alice.group, reply_to=chatter)

    assert board.handle.reply_to is None


async def test_a_chain_of_replies_is_no_comment_in_a_group_without_a_channel(stage, alice):
    chatter = stage.server.say(stage.server.user("Bob"), "On joue ?", alice.group)
    answer = stage.server.say(alice.user, "Oui", alice.group, reply_to=chatter)

    boards = [await alice.say("/pendu", alice.group, reply_to=answer) for _ in range(2)]

    assert [board.handle.reply_to for board in boards] == [None, None]
    assert stage.server.calls["getChat"] == 1


async def test_a_comment_whose_post_was_deleted_is_still_answered(stage, alice, post):
    comment = stage.server.say(alice.user, "/pendu", alice.group, reply_to=post)
    stage.server.delete(post)

    await stage.handled(comment.update)

    assert len(alice.group.bot_messages) == 1
