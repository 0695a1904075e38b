"""DMs that are not private, and channels where the bot may not write or is not there at all."""

import asyncio

import pytest

from bot.chat.screen import Notice
from testbed.discord import Permission
from testbed.discord.model import BOT_DM, IN_SERVER, PEOPLES_DM

WORD = "CHAMPIGNONS"


def peoples_dm(stage, others):
    return stage.server.dm_between(stage.alice, *(stage.server.user("Bob") for _ in range(others)))


async def test_games_are_offered_wherever_a_player_is_and_settings_only_where_the_bot_is(stage):
    declared = {
        name: (each["contexts"], each["integration_types"]) for name, each in stage.server.commands.items()
    }

    assert declared.pop("config") == ([IN_SERVER], [0])
    assert declared["wordle"] == ([IN_SERVER, BOT_DM, PEOPLES_DM], [0, 1])
    assert all(each == declared["wordle"] for each in declared.values())


@pytest.mark.parametrize("others", [1, 2])
async def test_nothing_of_a_players_shows_in_a_dm_with_other_people(stage, others):
    await stage.rig("PLAGE")
    chat = peoples_dm(stage, others)

    board = await stage.server.slash(stage.alice, chat, "wordle", {"mot": "plage"}, anywhere=True)
    options = await stage.server.slash(stage.alice, chat, "options", anywhere=True)
    answers = [board, options]
    for button in options.buttons:
        stage.clock.advance(seconds=10)
        answers.append(await stage.server.press(stage.alice, options.message, button.custom_id))

    assert "PLAGE" in board.text
    assert all(answer.ephemeral for answer in answers)
    assert chat.messages == stage.server.violations == []


async def test_a_group_dm_has_its_own_shared_game_and_leaderboard(stage):
    await stage.rig("PLAGE")
    await stage.server.slash(stage.server.user("Zoé"), stage.room, "wordle", {"mot": "plage"})
    await stage.slash("aide")
    stage.room = peoples_dm(stage, 2)
    board = await stage.hangman(WORD)

    await stage.server.press(stage.server.user("Bob"), board, "move:2:C")
    await stage.slash("wordle", mot="plage")
    ranking = str((await stage.slash("classement", vue="jour")).message.components)

    await shows(stage, "C _")
    assert ("Alice" in ranking, "Zoé" in ranking) == (True, False)
    assert stage.server.violations == []


async def test_a_board_left_visible_in_a_group_dm_is_not_played_on_in_sight(stage):
    await stage.rig("PLAGE")
    chat = stage.server.dm(stage.alice)
    board = (await stage.server.slash(stage.alice, chat, "wordle")).message
    assert not board.ephemeral
    chat.recipient, chat.people = None, peoples_dm(stage, 2).people

    won = await stage.server.submit(await stage.server.press(stage.alice, board, "?move:1"), "plage")

    assert (won.ephemeral, board.edits) == (True, 0)


async def test_a_request_knows_whether_the_bot_may_post_there(stage):
    server = stage.server

    def lacking(channel, permission):
        channel.app_permissions &= ~permission
        return channel

    channels = server.guild(channels=4).channels
    open_places = [
        stage.room,
        server.dm(stage.alice),
        lacking(channels[1], Permission.SEND_MESSAGES_IN_THREADS),
        lacking(server.thread(stage.room), Permission.SEND_MESSAGES),
    ]
    closed = [
        lacking(channels[2], Permission.SEND_MESSAGES),
        lacking(channels[3], Permission.VIEW_CHANNEL),
        lacking(server.thread(stage.room), Permission.SEND_MESSAGES_IN_THREADS),
        server.thread(stage.room, locked=True),
        server.guild_without_bot().channel,
        peoples_dm(stage, 2),
    ]
    requests = stage.answer_with(Notice("Vu"))

    for channel in open_places + closed:
        await server.slash(stage.alice, channel, "aide", anywhere=True)

    assert [await each.can_post() for each in requests] == [True] * len(open_places) + [False] * len(closed)


@pytest.fixture(params=["no bot user", "hidden channel", "read-only channel"])
def shut_out(stage, request):
    if request.param == "no bot user":
        stage.room = stage.server.guild_without_bot().channel
    else:
        hidden = request.param == "hidden channel"
        stage.room.app_permissions &= ~(Permission.VIEW_CHANNEL if hidden else Permission.SEND_MESSAGES)


def type_letter(stage, letter):
    return stage.server.slash(stage.server.user(letter), stage.room, "pendu", {"essai": letter})


async def shows(stage, pattern):
    await stage.server.wait_for(lambda: any(pattern in each.alt for each in stage.room.messages))


@pytest.mark.usefixtures("shut_out")
async def test_typed_letters_go_to_the_one_board_where_the_bot_cannot_post(stage):
    board = await stage.hangman(WORD)

    for letter in "CHA":
        await type_letter(stage, letter)
    await shows(stage, "C H A _")
    assert stage.room.messages == [board]
    lower = (await stage.slash("pendu")).message

    await stage.server.wait_for(lambda: stage.room.messages == [lower])
    assert stage.server.violations == []


async def test_a_board_out_of_reach_is_replaced_once_for_a_whole_crowd(stage):
    stage.room = stage.server.guild_without_bot().channel
    await stage.hangman(WORD)
    await stage.restart()

    await asyncio.gather(*(type_letter(stage, letter) for letter in "CHAMP"))
    await type_letter(stage, "I")

    await shows(stage, "C H A M P I _")
    assert len(stage.room.messages) == 2
    assert stage.server.violations == []


async def test_a_board_whose_token_has_expired_is_edited_in_the_channel(stage):
    board = await stage.hangman(WORD)
    press = stage.key(board, "C")
    await press
    await stage.heard_everything()
    press.started -= 16 * 60

    await type_letter(stage, "H")

    await shows(stage, "C H _")
    assert (stage.room.messages, stage.server.calls["edit"]) == ([board], 1)


async def test_an_announcement_in_an_archived_thread_is_edited_in_vain_only_once(stage):
    thread = stage.server.thread(stage.room)
    await stage.server.slash(
        stage.alice, thread, "config", {"action": "annonce"}, permissions=Permission.MANAGE_GUILD
    )
    await stage.rig("PLAGE")
    await stage.tick()
    await stage.slash("wordle", mot="plage")
    thread.archived = True

    for _ in range(3):
        stage.clock.advance(minutes=1)
        await stage.tick()
    assert stage.server.calls["edit"] == 1

    stage.clock.go_to(1)
    await stage.tick()
    assert stage.server.calls["send"] == 2
    assert not thread.archived
