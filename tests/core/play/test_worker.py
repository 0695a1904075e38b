import asyncio
import threading
from contextlib import closing

import pytest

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


async def test_a_crowd_of_one_kind_neither_fills_nor_delays_another_kinds_queue():
    done, may_start = [], threading.Event()

    def export(number):
        may_start.wait(5)
        done.append(number)

    with closing(worker.Worker(longest_queue=3)) as shared:
        jobs = asyncio.gather(
            *(shared.run(export, number) for number in range(4)), shared.run(done.append, "hint")
        )
        await asyncio.sleep(0)
        may_start.set()
        await jobs

    assert done == [0, "hint", 1, 2]


async def test_a_job_that_waits_too_long_is_refused_and_never_runs(monkeypatch):
    done, started, may_end = [], threading.Event(), threading.Event()

    def long_job():
        started.set()
        return may_end.wait(5)

    with closing(worker.Worker()) as solver:
        long = asyncio.create_task(solver.run(long_job))
        await asyncio.to_thread(started.wait, 5)
        with monkeypatch.context() as impatient:
            impatient.setattr(worker, "LONGEST_WAIT_SECONDS", 0.01)
            assert await solver.run(done.append, "late") == Refusal(Reason.SOLVER_BUSY)
        may_end.set()
        await long
        await solver.run(done.append, "next")

    assert done == ["next"]


async def test_a_jobs_error_goes_to_its_caller_alone():
    with closing(worker.Worker()) as solver:
        with pytest.raises(ZeroDivisionError):
            await solver.run(divmod, 1, 0)
        assert await solver.run(abs, -1) == 1
