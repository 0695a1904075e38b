import asyncio
import threading
from contextlib import closing

from core.play import worker
from core.rules.refusal import Reason, Refusal


async def test_a_long_job_holds_up_the_next_job_but_not_the_event_loop():
    started, may_end = threading.Event(), threading.Event()

    def long_job():
        started.set()
        return may_end.wait(5)

    with closing(worker.Worker()) as solver:
        long, short = asyncio.create_task(solver.run(long_job)), asyncio.create_task(solver.run(abs, -1))
        await asyncio.to_thread(started.wait, 5)
        done, _ = await asyncio.wait([long, short], timeout=0.1)
        may_end.set()

        assert not done
        assert await asyncio.gather(long, short) == [True, 1]


async def test_a_full_queue_refuses_at_once_and_takes_work_again_later(monkeypatch):
    monkeypatch.setattr(worker, "LONGEST_QUEUE", 2)
    with closing(worker.Worker()) as solver:
        outcomes = await asyncio.gather(*(solver.run(abs, number) for number in (-1, -2, -3)))

        assert outcomes == [1, 2, Refusal(Reason.SOLVER_BUSY)]
        assert await solver.run(abs, -4) == 4
