"""What both fake platforms share: a loopback socket, waiting on events, faults and rate windows."""

import asyncio
import json
import re
import time
from collections import Counter, deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, Literal, Self, TypeVar

from aiohttp import web

T = TypeVar("T")
Json = dict[str, Any]
Clock = Callable[[], datetime]
FaultKind = int | Literal["hang", "drop"]

PATIENCE = 20.0
MAX_REQUEST_BYTES = 50 * 2**20


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class File:
    name: str
    data: bytes

    def __repr__(self) -> str:
        return f"File({self.name!r}, {len(self.data)} bytes)"


@dataclass
class Fault:
    kind: FaultKind
    target: int | None
    times: int | None
    retry_after: float
    afterwards: bool = False
    description: str = ""
    code: int = 0  # Discord's own, which a proxy's refusal lacks
    hits: int = 0


class Window:
    """At most `limit` events in any `seconds` of real time."""

    def __init__(self, limit: int, seconds: float) -> None:
        self.limit, self.seconds = limit, seconds
        self._times: deque[float] = deque()

    def remaining(self) -> int:
        horizon = time.monotonic() - self.seconds
        while self._times and self._times[0] <= horizon:
            self._times.popleft()
        return self.limit - len(self._times)

    def frees_in(self) -> float:
        return max(self._times[0] + self.seconds - time.monotonic(), 0.001) if self._times else 0.0

    def count(self) -> None:
        self._times.append(time.monotonic())


class Pending(Generic[T]):
    """The bot's answer to come. It may be awaited several times, or never."""

    def __init__(self, what: str, violations: list[str]) -> None:
        self.answer: T | None = None
        self._what, self._violations = what, violations
        self._answered = asyncio.Event()

    def resolve(self, answer: T) -> None:
        if self.answer is None:
            self.answer = answer
            self._answered.set()

    async def within(self, seconds: float) -> T:
        try:
            async with asyncio.timeout(seconds):
                await self._answered.wait()
        except TimeoutError:
            raise TimeoutError(f"no answer to {self._what}; violations: {self._violations[-3:]}") from None
        assert self.answer is not None
        return self.answer

    def __await__(self) -> Generator[Any, None, T]:
        return self.within(PATIENCE).__await__()


class Loopback:
    """A server on a free port of 127.0.0.1, open for the length of an `async with`."""

    def __init__(self, operations: frozenset[str]) -> None:
        self.port = 0
        self.violations: list[str] = []
        self.calls: Counter[str] = Counter()
        self._operations = operations
        self._faults: dict[tuple[str, int | None], deque[Fault]] = {}
        self._change = asyncio.Event()
        self._connections: set[asyncio.Task[Any]] = set()
        self._app = web.Application(client_max_size=MAX_REQUEST_BYTES, middlewares=[self._track])
        self._runner = web.AppRunner(
            self._app, access_log=None, handler_cancellation=True, shutdown_timeout=1
        )

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._connections:
            task.cancel()
        await self._runner.cleanup()

    @web.middleware
    async def _track(self, request: web.Request, handler: Any) -> web.StreamResponse:
        task = asyncio.current_task()
        assert task is not None
        self._connections.add(task)
        try:
            response: web.StreamResponse = await handler(request)
        except web.HTTPException as error:
            self.violations.append(f"{request.method} {request.path}: {error.status} {error.reason}")
            raise
        except Exception as error:
            self.violations.append(f"unreadable request: {error!r}")
            raise
        finally:
            self._connections.discard(task)
            self.changed()
        return response

    def changed(self) -> None:
        """Have every `wait_for` look again."""
        self._change.set()
        self._change = asyncio.Event()

    async def wait_for(self, predicate: Callable[[], T | None], timeout: float = PATIENCE) -> T:  # noqa: ASYNC109
        """Return the predicate's first true value. It is tried again whenever the bot does something."""
        try:
            async with asyncio.timeout(timeout):
                while not (value := predicate()):
                    await self._change.wait()
        except TimeoutError:
            raise TimeoutError(f"still false after {timeout} s; violations: {self.violations[-3:]}") from None
        return value

    def fail(
        self,
        operation: str,
        kind: FaultKind,
        *,
        target: int | None = None,
        times: int | None = 1,
        retry_after: float = 1,
        afterwards: bool = False,
        description: str = "",
    ) -> Fault:
        """Spoil the next calls (all of them if `times` is None) of an operation, or of any with "*".

        A status is answered instead of doing the work, "hang" never answers, and "drop" does the work and
        then cuts the connection. `target` is a chat or channel id. A fault is not a violation.
        A status may have its own `description`. On Telegram, it may come `afterwards`, once it is done.
        """
        if operation != "*" and operation not in self._operations:
            raise ValueError(f"{operation!r} is not one of {sorted(self._operations)}")
        fault = Fault(kind, target, times, retry_after, afterwards, description)
        self._faults.setdefault((operation, target), deque()).append(fault)
        return fault

    def heal(self) -> None:
        self._faults.clear()

    async def _next_fault(self, operation: str, target: int | None) -> Fault | None:
        for key in ((operation, target), (operation, None), ("*", target), ("*", None)):
            if queue := self._faults.get(key):
                fault = queue[0]
                fault.hits += 1
                if fault.hits == fault.times:
                    queue.popleft()
                if fault.kind == "hang":
                    self.changed()
                    await asyncio.Event().wait()
                return fault
        return None


def cut(request: web.Request) -> None:
    if request.transport is not None:
        request.transport.abort()


def json_response(body: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py only decodes a content type with no charset after it.
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")


async def read_body(request: web.Request) -> tuple[Any, dict[str, File]]:
    """The fields and the uploads of a JSON, form or multipart request."""
    if request.content_type == "application/json":
        return json.loads(await request.read() or "{}"), {}
    if request.content_type != "multipart/form-data":
        return dict(await request.post()), {}
    fields: Json = {}
    files: dict[str, File] = {}
    # Split by hand: aiohttp's streaming reader would weigh on the benchmarks.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    for part in (b"\r\n" + await request.read()).split(f"\r\n--{boundary}".encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'\b(name|filename)="([^"]*)"', head.decode()))
        if "filename" in names:
            files[names["name"]] = File(names["filename"], data)
        else:
            fields[names["name"]] = data.decode()
    return fields, files
