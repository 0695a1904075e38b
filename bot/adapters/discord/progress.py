"""Whether what the bot has to say is getting through."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

# What still has to go out is tried again at each tick. After this long with no try, nothing is waiting.
GIVEN_UP_SECONDS = 150


class Progress:
    def __init__(self, answered: type[Exception]) -> None:
        """Starts watching. `answered` is a refusal that shows the platform to be listening."""
        self.waiting = 0
        self._answered = answered
        self._next_try = 0.0
        self._stuck_since: float | None = None

    def stuck_for(self) -> float:
        now = time.monotonic()
        has_given_up = not self.waiting and now > self._next_try + GIVEN_UP_SECONDS
        return 0 if self._stuck_since is None or has_given_up else now - self._stuck_since

    def put_off(self, until: float) -> None:
        self._next_try = max(self._next_try, until)

    @contextmanager
    def sending(self) -> Iterator[None]:
        if not self.stuck_for():
            self._stuck_since = time.monotonic()
        self.waiting += 1
        try:
            yield
        except self._answered:
            self._went_through()
            raise
        else:
            self._went_through()
        finally:
            self.waiting -= 1
            self.put_off(time.monotonic())

    def _went_through(self) -> None:
        self._stuck_since = time.monotonic() if self.waiting > 1 else None
