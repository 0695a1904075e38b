import asyncio
import threading

from bot.chat.drawing import picture_of
from bot.chat.screen import Figure, Gallows
from core.play.worker import LONGEST_QUEUE


async def test_a_board_is_drawn_while_charts_queue_and_one_chart_too_many_goes_without():
    may_end = threading.Event()

    def slow_chart():
        may_end.wait(20)
        return b"chart"

    charts = [asyncio.create_task(picture_of([Figure(slow_chart, "")])) for _ in range(LONGEST_QUEUE + 1)]
    try:
        assert await charts.pop() is None
        assert (await picture_of([Gallows("____", "", 6, "")])).png.startswith(b"\x89PNG")
        assert not any(chart.done() for chart in charts)
    finally:
        may_end.set()
    assert {picture.png for picture in await asyncio.gather(*charts)} == {b"chart"}
