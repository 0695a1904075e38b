"""Sending one thing at a time. Of those that wait on one subject, only the latest goes out."""

import asyncio
import math
from collections.abc import AsyncIterator, Hashable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum, auto
from weakref import WeakValueDictionary


class Urgency(IntEnum):
    BOARD = auto()
    SCREEN = auto()
    NOTICE = auto()


@dataclass(frozen=True, slots=True)
class Ticket:
    """What an outbox needs to know of something to send."""

    urgency: Urgency
    author: int | None = None
    subject: Hashable = None  # of two that wait on one subject, only the later goes out
    version: tuple[int, ...] = ()  # the higher is the later; if equal, the last to come
    pause: float = 0  # the seconds after it, in which no other ticket with a pause goes out


@dataclass(eq=False)
class _Waiter:
    ticket: Ticket
    round: int  # an author has one ticket in each round
    is_called: asyncio.Future[bool] = field(default_factory=asyncio.Future)

    def order(self) -> tuple[int, int]:
        return self.ticket.urgency, self.round


class Outbox:
    """A queue of senders: the most urgent first, then each author in rotation."""

    def __init__(self, capacity: float = math.inf, patience_seconds: float | None = None) -> None:
        self._capacity, self._patience_seconds = capacity, patience_seconds
        self._waiting: list[_Waiter] = []
        self._sending: _Waiter | None = None
        self._is_paused = False

    @asynccontextmanager
    async def slot(self, ticket: Ticket) -> AsyncIterator[bool]:
        """Waits until it may be sent. Gives False if it was replaced, or pushed out, or waited too long."""
        waiter = self._join(ticket)
        try:
            if not waiter.is_called.done():
                await asyncio.wait([waiter.is_called], timeout=self._patience_seconds)
            yield self._sending is waiter
        finally:
            if waiter in self._waiting:
                self._waiting.remove(waiter)
            if self._sending is waiter:
                self._sending = None
                if ticket.pause:
                    self._is_paused = True
                    asyncio.get_running_loop().call_later(ticket.pause, self._end_pause)
            self._call_next()

    def _join(self, ticket: Ticket) -> _Waiter:
        current = [self._sending] if self._sending else []
        own = [each.round + 1 for each in (*current, *self._waiting) if each.ticket.author == ticket.author]
        waiter = _Waiter(ticket, max([*own, *(each.round for each in current)], default=0))
        rival = next((each for each in self._waiting if each.ticket.subject == ticket.subject), None)
        if rival is None or ticket.subject is None:
            self._waiting.append(waiter)
        elif ticket.version < rival.ticket.version:
            waiter.is_called.set_result(False)
        else:
            waiter.round = rival.round
            self._waiting[self._waiting.index(rival)] = waiter
            rival.is_called.set_result(False)
        self._waiting.sort(key=_Waiter.order)
        if len(self._waiting) > self._capacity:
            self._waiting.pop().is_called.set_result(False)
        self._call_next()
        return waiter

    def _end_pause(self) -> None:
        self._is_paused = False
        self._call_next()

    def _call_next(self) -> None:
        if self._waiting and not self._sending and not (self._is_paused and self._waiting[0].ticket.pause):
            self._sending = self._waiting.pop(0)
            self._sending.is_called.set_result(True)


class LatestOnly:
    """An outbox for each subject, such as a message, which lasts for as long as it is in use."""

    def __init__(self) -> None:
        self._outboxes: WeakValueDictionary[Hashable, Outbox] = WeakValueDictionary()

    def slot(self, subject: Hashable, pause: float = 0) -> AbstractAsyncContextManager[bool]:
        """Waits for what is being sent on that subject. Gives False as soon as a later caller waits too."""
        outbox = self._outboxes.setdefault(subject, Outbox())
        return outbox.slot(Ticket(Urgency.BOARD, subject=subject, pause=pause))
