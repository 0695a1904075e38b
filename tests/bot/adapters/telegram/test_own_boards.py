"""In a private chat, a game keeps one board, as the latest message."""

import asyncio
import json

import pytest

from core.rules.variants import Variant


@pytest.fixture
async def alice(stage):
    await stage.rig("PLAGE")
    await stage.rig("CHAMPIGNONS", Variant.HANGMAN)
    return stage.person("Alice")


def boards(person):
    return [
        message for message in person.private.bot_messages if " lettres" in message.text.partition("\n")[0]
    ]


def last(person):
    return list(person.private.messages.values())[-1]


def key(board, letter):
    return next(button for button in board.buttons if button.data.endswith(f":{letter}"))


async def rows(stage):
    return await stage.world.db.reader.value("SELECT count(*) FROM own_boards")


@pytest.mark.parametrize("opening", ["/wordle", "/libre 5"])
async def test_each_guess_brings_the_one_board_down_and_what_was_typed_stays(stage, opening):
    alice = stage.person("Alice")
    await alice.say(opening)
    words = stage.wrong_words((await alice.game()).answer, 6)

    for word in words:
        await alice.say(word)
        assert boards(alice) == [last(alice)]

    assert "Le mot était" in last(alice).text
    assert [each.text for each in alice.private.messages.values() if not each.from_bot] == [opening, *words]


async def test_the_board_follows_a_hint_the_help_a_button_and_a_restart(stage, alice):
    await alice.say("/wordle plume")
    await alice.say("/solveur")
    await alice.say("/wordle")
    assert boards(alice) == [last(alice)]

    page = await alice.say("/aide")
    await alice.tap(page.handle, data="wordle")
    assert boards(alice) == [last(alice)]

    await stage.restart()
    await alice.say("tarie")
    assert boards(alice) == [last(alice)]
    assert len(alice.private.bot_messages) == 3


async def test_another_game_leaves_a_finished_games_board(alice):
    won = (await alice.say("/wordle plage")).handle

    await alice.say("/pendu jour")
    await alice.say("e")

    assert boards(alice) == [won, last(alice)]


async def test_a_screen_that_asks_for_a_boards_place_goes_below_it(alice):
    won = (await alice.say("/wordle plage")).handle

    await alice.tap(won, data="aide:indices")

    assert (won.deleted, won.edits, last(alice) is won) == (False, 0, False)


async def test_another_games_board_does_not_take_its_place_either(alice):
    hangman = (await alice.say("/pendu jour")).handle
    won = (await alice.say("/wordle plage")).handle

    await alice.tap(won, data=key(hangman, "C").data)

    assert boards(alice) == [won, last(alice)]
    assert won.edits == 0


async def test_a_key_edits_the_board_unless_something_came_below_it(alice):
    board = (await alice.say("/pendu jour")).handle
    await alice.tap(board, data=key(board, "C").data)
    assert (boards(alice), board.edits) == ([board], 1)

    await alice.say("/aide")
    await alice.tap(board, data=key(board, "H").data)
    assert boards(alice) == [last(alice)] != [board]

    assert "C H A" in await alice.tap(board, data=key(board, "A").data)
    assert boards(alice) == [last(alice)]


async def test_a_board_too_old_to_delete_loses_its_buttons(stage, alice, refusals):
    old = (await alice.say("/pendu")).handle
    stage.clock.advance(hours=49)

    await alice.tap((await alice.say("/aide")).handle, data=f"resume:{(await alice.game()).id}")

    assert boards(alice) == [old, last(alice)]
    assert old.buttons == [] != last(alice).buttons
    assert ["can't be deleted" in each for each in refusals()] == [True]


async def test_the_old_board_stays_if_the_new_one_is_not_sent(stage, alice):
    old = (await alice.say("/wordle")).handle
    stage.server.fail("sendPhoto", 500)

    await alice.say("plume")
    assert boards(alice) == [old]

    await alice.say("tarie")
    assert boards(alice) == [last(alice)]


async def test_a_burst_of_guesses_sends_the_first_board_and_the_last(stage, alice, retries):
    await alice.say("/wordle")
    stage.server.fail("sendPhoto", 429)
    said = [stage.server.say(alice.user, "plume")]
    await asyncio.wait_for(retries.waits.get(), 20)

    said += [stage.server.say(alice.user, word) for word in ("tarie", "pomme", "plage")]
    await alice.say("/classement", alice.group)  # it runs after them
    retries.may_go.set()
    for message in said:
        await stage.handled(message.update)

    assert boards(alice) == [last(alice)]
    assert "Le mot était" in last(alice).text
    assert len(alice.private.writes) == 3


async def test_five_refused_words_leave_one_board(alice):
    await alice.say("/wordle")

    for word in ("zzzzz", "abc", "qqqqq", "wwwww", "kkkkk"):
        await alice.say(word)

    assert alice.private.bot_messages == boards(alice) == [last(alice)]


async def test_a_course_keeps_one_board_from_its_rules_to_its_result(alice):
    rules = (await alice.say("/parcours")).handle
    await alice.tap(rules, label="chrono")

    for word in (await alice.game()).setup.words:
        await alice.say(word)
        assert [each for each in alice.private.bot_messages if each is not rules] == [last(alice)]


async def test_a_challenge_keeps_one_board_for_each_word(stage, alice):
    await stage.person("Bob").say("/defi 2", alice.group)
    await alice.tap(alice.group.bot_messages[0], label="Jouer")

    for number in (1, 2):
        answer = (await alice.game()).answer
        for word in (*stage.wrong_words(answer, 2), answer):
            seen = await alice.say(word)
        assert ["Le mot était" in board.text for board in boards(alice)] == [True] * number
        if number == 1:
            await alice.tap(seen.handle, label=seen.buttons[0])


async def test_what_is_stored_is_exported_erased_and_not_kept_for_ever(stage, alice):
    bob = stage.person("Bob")
    won = (await alice.say("/wordle plage")).handle
    await bob.say("/wordle plage")
    await bob.say("/libre")

    export = await alice.tap((await alice.say("/options")).handle, data="export")
    assert json.loads(export.file)["boards"] == [
        {"game_id": 1, "platform": "telegram", "message_id": str(won.id)}
    ]
    await alice.send("erase:1")
    assert await rows(stage) == 2

    stage.clock.go_to(9)
    await stage.tick()
    assert await rows(stage) == 1
