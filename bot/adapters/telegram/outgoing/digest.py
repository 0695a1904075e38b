"""The notices that wait for one room, merged into a single message."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from bot.chat.screen import Audience, Name, Screen, Span, Text
from bot.chat.typography import joined, typeset

_MOST_PLAYERS, _MOST_LINES = 30, 6


@dataclass(frozen=True, slots=True)
class Remark:
    """A notice, and whom it is for."""

    spans: tuple[Span, ...] = field(repr=False)
    name: str
    quoted: int | None  # the message that it answers, unless that is a secret


class Digest:
    def __init__(self) -> None:
        self.is_over = asyncio.Event()  # sent, or lapsed
        self._remarks: dict[int | None, Remark] = {}

    def add(self, author: int | None, remark: Remark) -> bool:
        """Sets that player's one line. False if they had one already, or if the digest is full."""
        is_new = author not in self._remarks
        texts = {remark.spans, *(each.spans for who, each in self._remarks.items() if who != author)}
        if len(texts) > _MOST_LINES or (is_new and len(self._remarks) >= _MOST_PLAYERS):
            return False
        self._remarks[author] = remark
        return is_new

    def message(self) -> tuple[Screen, int | None]:
        """The digest, and the message to quote. Several players are told apart by name instead."""
        first, *others = self._remarks.values()
        if not others:
            return Screen(Audience.CHANNEL, [Text(first.spans)]), first.quoted
        names = defaultdict(list)
        for remark in self._remarks.values():
            names[remark.spans].append([Name(remark.name)])
        lines = [Text((*joined(who), typeset(" : "), *spans)) for spans, who in names.items()]
        return Screen(Audience.CHANNEL, lines, silent=True), None
