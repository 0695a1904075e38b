"""The lock that makes one player's requests run one at a time, in the order they came."""

from bot.chat.flood import BURST
from core.bounded_lock import BoundedLock

LONGEST_LINE = BURST
LONGEST_WAIT_SECONDS = 10


class PlayerLine(BoundedLock):
    def __init__(self) -> None:
        super().__init__(LONGEST_LINE, LONGEST_WAIT_SECONDS)
        self.storage_failures = 0
