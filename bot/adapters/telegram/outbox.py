"""One chat's replies, sent one at a time: boards first, then each player in turn."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum, auto

# About a minute of a group's rate limit. A private chat has no such limit, and holds one player's burst.
GROUP_PLACES, PRIVATE_PLACES = 15, 40


class Urgency(IntEnum):
    BOARD = auto()
    SCREEN = auto()
    NOTICE = auto()


@dataclass(frozen=True, slots=True)
class Ticket:
    urgency: Urgency
    author: int | None = None
    subject: Hashable = None  # of two that wait on one subject, only the later goes out
    version: tuple[int, ...] = ()  # the higher is the later; if equal, the last to come


@dataclass(eq=False)
class _Place:
    ticket: Ticket
    round: int  # a player has one place in each round
    is_called: asyncio.Future[bool] = field(default_factory=asyncio.Future)

    def order(self) -> tuple[int, int]:
        return self.ticket.urgency, self.round


class Outbox:
    def __init__(self, places: int, patience_seconds: float) -> None:
        self._places, self._patience_seconds = places, patience_seconds
        self._waiting: list[_Place] = []
        self._sending: _Place | None = None

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[bool]:
        """False if the reply is not to be sent: it was replaced, or pushed out, or has waited too long."""
        place = self._join(ticket)
        try:
            if not place.is_called.done():
                await asyncio.wait([place.is_called], timeout=self._patience_seconds)
            yield self._sending is place
        finally:
            if place in self._waiting:
                self._waiting.remove(place)
            if self._sending is place:
                self._call_next()

    def _join(self, ticket: Ticket) -> _Place:
        current = [self._sending] if self._sending else []
        own = [each.round + 1 for each in (*current, *self._waiting) if each.ticket.author == ticket.author]
        place = _Place(ticket, max([*own, *(each.round for each in current)], default=0))
        self._waiting.append(place)
        rival = next(each for each in self._waiting if each.ticket.subject == ticket.subject)
        if ticket.subject is not None and rival is not place:
            self._replace(rival, place)
        self._waiting.sort(key=_Place.order)
        if len(self._waiting) > self._places:
            self._waiting.pop().is_called.set_result(False)
        if self._sending is None:
            self._call_next()
        return place

    def _replace(self, old: _Place, new: _Place) -> None:
        self._waiting.remove(new)
        if new.ticket.version < old.ticket.version:
            new.is_called.set_result(False)
            return
        new.round = old.round
        self._waiting[self._waiting.index(old)] = new
        old.is_called.set_result(False)

    def _call_next(self) -> None:
        self._sending = self._waiting.pop(0) if self._waiting else None
        if self._sending:
            self._sending.is_called.set_result(True)
