import asyncio

import pytest

from bot.adapters.shared_boards import SharedBoards
from bot.chat.screen import Audience, Live, Screen


def shared(version, game=1):
    return Screen(Audience.CHANNEL, [], live=Live(game, None), version=version)


def private(version):
    return Screen(Audience.PLAYER, [], version=version)


class Message:
    def __init__(self, boards):
        self.boards, self.shown, self.failing = boards, [], ()
        self.editing, self.may_end = asyncio.Event(), asyncio.Event()

    async def edit(self, screen):
        self.editing.set()
        await self.may_end.wait()
        if screen.version in self.failing:
            raise OSError
        self.shown.append(screen.version)

    async def submit(self, first, *during_its_edit):
        self.editing.clear()
        self.may_end.clear()
        sending = [asyncio.create_task(self.boards.edit(self, first, self.edit))]
        if during_its_edit:
            await self.editing.wait()
        sending += [asyncio.create_task(self.boards.edit(self, each, self.edit)) for each in during_its_edit]
        await asyncio.sleep(0)
        self.may_end.set()
        await asyncio.wait(sending)
        await asyncio.gather(*sending)


@pytest.fixture
def message():
    return Message(SharedBoards(world=None))


async def test_of_the_edits_that_pile_up_only_the_latest_state_goes_out(message):
    await message.submit(shared(1), shared(2), shared(4), shared(3))

    assert message.shown == [1, 4]


async def test_a_shared_board_never_goes_back_even_when_nothing_is_waiting(message):
    await message.submit(shared(4))
    await message.submit(shared(3))

    assert message.shown == [4]


async def test_one_players_screens_follow_the_order_of_their_presses(message):
    await message.submit(private(5), private(0))

    assert message.shown == [5, 0]


async def test_games_do_not_share_their_versions(message):
    await Message(message.boards).submit(shared(9, game=2))
    await message.submit(shared(1))

    assert message.shown == [1]


async def test_a_failed_edit_is_reported_and_the_next_goes_out(message):
    message.failing = (1,)

    with pytest.raises(OSError):  # noqa: PT011
        await message.submit(shared(1), shared(2))
    await message.submit(shared(3))

    assert message.shown == [2, 3]


async def test_a_pause_holds_the_next_edit_back_but_not_the_caller(message):
    message.may_end.set()
    await asyncio.wait_for(message.boards.edit(message, shared(1), message.edit, pause=3600), 20)

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(message.boards.edit(message, shared(2), message.edit, pause=3600), 0.02)

    assert message.shown == [1]
