import asyncio

from bot.chat.outbox import LatestOnly, Outbox, Ticket, Urgency


def screen(author):
    return Ticket(Urgency.SCREEN, author)


def board(*version):
    return Ticket(Urgency.BOARD, None, "hangman", version)


async def sent(tickets, capacity=10):
    """Of those that came while another was being sent, by their rank of arrival."""
    outbox, order = Outbox(capacity, 60), []

    async def send(rank, ticket):
        async with outbox.slot(ticket) as may_send:
            order.extend([rank] * may_send)

    async with asyncio.TaskGroup() as tasks, outbox.slot(screen(0)):
        for each in enumerate(tickets):
            tasks.create_task(send(*each))
        await asyncio.sleep(0)
    return order


async def test_boards_go_first_and_notices_last():
    assert await sent([Ticket(Urgency.NOTICE), screen(1), board(1, 1)]) == [2, 1, 0]


async def test_players_take_turns():
    assert await sent([screen(1), screen(1), screen(1), screen(2), screen(3), screen(2)]) == [
        0,
        3,
        4,
        1,
        5,
        2,
    ]


async def test_when_it_is_full_the_player_who_asked_most_loses_a_place():
    assert await sent([screen(1), screen(1), screen(1), screen(2), board(1, 1)], capacity=3) == [4, 0, 3]


async def test_only_the_latest_board_goes_out():
    assert await sent([board(1, 4), board(2, 1), board(1, 5), board(2, 0)]) == [1]


async def test_a_reply_lapses_and_the_outbox_goes_on():
    outbox = Outbox(10, 0.001)

    async with outbox.slot(screen(1)), outbox.slot(screen(2)) as may_send:
        assert not may_send
    async with outbox.slot(screen(2)) as may_send:
        assert may_send


async def test_a_pause_holds_back_only_what_has_one():
    latest = LatestOnly()

    async def send(subject, pause):
        async with latest.slot(subject, pause) as may_send:
            return may_send

    assert await send("board", 3600)
    paused = asyncio.create_task(send("board", 3600))
    assert await asyncio.wait_for(send("other", 3600), 20)
    await asyncio.sleep(0.01)
    assert not paused.done()

    assert await asyncio.wait_for(send("board", 0), 20)
    assert not await paused
