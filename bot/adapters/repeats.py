"""Platforms sometimes deliver an event twice."""

from cachetools import FIFOCache

_REMEMBERED = 5000


class Repeats:
    def __init__(self) -> None:
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)

    def is_repeat(self, event_id: int) -> bool:
        was_seen = event_id in self._seen
        self._seen[event_id] = None
        return was_seen
