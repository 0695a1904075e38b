"""A thread that keeps heavy jobs off the event loop. Its queues are bounded, fair, and expire."""

import asyncio
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from core.rules.refusal import Reason, Refusal

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_QUEUE = 40  # for each kind of job
LONGEST_WAIT_SECONDS = 15
# Between two jobs of a queue. Without it, a stream of quick hints takes the whole interpreter.
_REST_SECONDS = 0.015

_Job = tuple[Callable[[], Any], Future[Any]]


class Worker:
    """Runs jobs one at a time on a thread, with a queue for each function.

    The queues are served in rotation: forty exports delay a hint by one export. A queue is fair to players
    because the router runs one request of each at a time.
    """

    def __init__(self, longest_queue: int | None = None, rest_seconds: float = _REST_SECONDS) -> None:
        self._longest_queue = longest_queue or LONGEST_QUEUE
        self._rest_seconds = rest_seconds
        self._thread = ThreadPoolExecutor(1, "worker")
        self._awaited = Counter[str]()
        self._queues: dict[str, deque[_Job]] = {}  # in the order of their turns
        self._queues_lock = threading.Lock()

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | Refusal:
        """Run `work` on the thread, or refuse if its queue is too long or slow. A refused job never runs."""
        call, outcome = partial(work, *args, **kwargs), Future[T]()
        kind = call.func.__qualname__
        if self._awaited[kind] >= self._longest_queue:
            return Refusal(Reason.SOLVER_BUSY)
        with self._queues_lock:
            self._queues.setdefault(kind, deque()).append((call, outcome))
        self._thread.submit(self._run_next)
        self._awaited[kind] += 1
        result = asyncio.wrap_future(outcome)
        try:
            await asyncio.wait([result], timeout=LONGEST_WAIT_SECONDS)
            # Only a job that has not started can be cancelled.
            return Refusal(Reason.SOLVER_BUSY) if outcome.cancel() else await result
        finally:
            result.cancel()
            self._awaited[kind] -= 1

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for queue in self._queues.values():
            for _, outcome in queue:
                outcome.cancel()

    def _run_next(self) -> None:
        with self._queues_lock:
            kind = next(iter(self._queues))
            call, outcome = self._queues[kind].popleft()
        is_wanted = outcome.set_running_or_notify_cancel()
        if is_wanted:
            try:
                outcome.set_result(call())
            except Exception as error:  # noqa: BLE001
                outcome.set_exception(error)
        # Its next turn comes after the kinds that arrived while it ran.
        with self._queues_lock:
            if queue := self._queues.pop(kind):
                self._queues[kind] = queue
        if is_wanted and self._queues:
            time.sleep(self._rest_seconds)
