"""Thirty people in one group. Its rate limit is spent for good, or held by a 429: nothing is timed."""

import asyncio
from dataclasses import replace

from bot.adapters.telegram.outgoing.replies import GROUP_CAPACITY
from tests.stages.telegram import UNPACED, seen_in

WORD = "CHAMPIGNONS"


def crowd(stage):
    return [stage.person(f"Joueur{number}") for number in range(30)]


async def all_handled(stage, messages):
    for message in messages:
        await stage.handled(message.update)


async def hold_group(stage, retries):
    """Its outbox is busy until `retries.may_go` is set."""
    stage.server.fail("sendMessage", 429, target=stage.group().id)
    holding = stage.server.say(stage.server.user("Zoé"), "/start@motamot_bot", stage.group())
    await asyncio.wait_for(retries.waits.get(), 20)
    return holding


async def routed(stage, people):
    """A player's requests run in order, so their earlier ones are now past the router."""
    await asyncio.gather(*(person.say("/aide rating") for person in people))


async def test_notices_lapse_rather_than_take_a_boards_last_message(staged, hangman):
    pace = replace(UNPACED, group_burst=3, group_seconds=3600, notice_seconds=0.05)
    async with staged("telegram", pace=pace) as stage:
        people = crowd(stage)
        board = await hangman(people[0], WORD)

        for _ in range(3):
            await all_handled(stage, [stage.server.say(each.user, "/pendu 4", each.group) for each in people])
        await people[0].say("/pendu c", stage.group())

        assert "C _ _" in seen_in(board)
        assert len(stage.group().bot_messages) == 2
        assert "Mot du jour" in await stage.person("Bob", "Bureau").say("/wordle")


async def test_notices_that_wait_make_one_message_that_names_each_player(stage, hangman, retries):
    people = crowd(stage)
    await hangman(people[0], WORD)
    await hold_group(stage, retries)

    lines = [(each, ("/pendu 4", "/libre 99")[rank % 2]) for rank, each in enumerate(people)] * 2
    said = [stage.server.say(each.user, line, each.group) for each, line in lines]
    await routed(stage, people)
    retries.may_go.set()
    await all_handled(stage, said)

    _board, _help, digest = stage.channel()
    assert digest.silent
    assert digest.text.count("une seule lettre") == digest.text.count("Mode d’emploi") == 1
    assert all(
        digest.text.count(f"{each.name},") + digest.text.count(f"{each.name} :") == 1 for each in people
    )


async def test_a_board_overtakes_a_full_queue_and_is_posted_once(stage, retries):
    people, group = crowd(stage), stage.group()
    await hold_group(stage, retries)

    said = [stage.server.say(each.user, f"/devine {rank % 8 + 4}", group) for rank, each in enumerate(people)]
    said += [stage.server.say(each.user, f"/profil {each.name}", group) for each in people]
    said += [stage.server.say(each.user, "/pendu", group) for each in people]
    await routed(stage, people)
    retries.may_go.set()
    await all_handled(stage, said)

    assert [rank for rank, seen in enumerate(stage.channel()) if "Pendu" in seen and "_ _" in seen] == [1]
    assert len(stage.channel()) == 1 + GROUP_CAPACITY


async def test_a_board_that_moves_during_an_edit_is_posted_only_once_more(stage, hangman, retries):
    (first, second, *_), group = crowd(stage), stage.group()
    board = await hangman(first, WORD)
    stage.server.fail("editMessageMedia", 429, target=group.id)

    said = [stage.server.say(first.user, "/pendu c", group)]
    await asyncio.wait_for(retries.waits.get(), 20)
    said.append(stage.server.say(second.user, "/pendu", group))
    await stage.server.wait_for(lambda: group.bot_messages[-1] is not board)
    await routed(stage, [second])
    moved = group.bot_messages[-1]
    retries.may_go.set()
    await all_handled(stage, said)

    assert board.deleted
    assert group.bot_messages[-1] is moved
    assert not moved.deleted
    assert "C _ _" in seen_in(moved)


async def test_thirty_invitations_to_the_private_chat_make_one(stage, retries):
    people = crowd(stage)
    await hold_group(stage, retries)

    said = [stage.server.say(each.user, "/wordle plage", each.group) for each in people]
    await stage.server.wait_for(lambda: len(stage.done) == len(people) - 1)
    assert all(message.deleted for message in said)
    retries.may_go.set()
    await all_handled(stage, said)

    assert ["Pas ici" in seen for seen in stage.channel()] == [False, True]
