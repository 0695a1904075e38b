"""A clock that leaps days ahead is doubted for a while: the days that it would close cannot be reopened."""

import logging
import time
from collections.abc import Callable

from core.model.clock import SLACK_SECONDS

log = logging.getLogger(__name__)

# Not for ever: the leap may be a correction, or the end of a machine's long sleep.
DOUBT_SECONDS = 3600


class LeapGuard:
    """A stand-in for `now` that ignores a leap for an hour, and counts on from the time before it."""

    def __init__(
        self, now: Callable[[], float], reached: float, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self._now = now
        self._monotonic = monotonic
        # The clock's highest trusted lead over `monotonic`, so that one set back may return at once.
        self._offset = max(now(), reached) - monotonic()
        self._doubted_since: float | None = None

    def __call__(self) -> float:
        now, elapsed = self._now(), self._monotonic()
        if (leap := now - elapsed - self._offset) > SLACK_SECONDS:
            if self._doubted_since is None:
                self._doubted_since = elapsed
                log.warning(
                    "The clock has jumped %.0f days ahead. Correct it within an hour, or the bot will "
                    "believe it; if it is right, restart the bot",
                    leap / 86400,
                )
            if elapsed - self._doubted_since < DOUBT_SECONDS:
                return elapsed + self._offset
        self._offset, self._doubted_since = max(self._offset, now - elapsed), None
        return now
