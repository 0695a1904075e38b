"""The bot's lock. Serving, migrating, restoring and closing a day all need it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from core.errors import OperatorError
from core.store.errors import explained

# Long enough for a command that took the lock for a moment to give it back.
PATIENCE_SECONDS = 3


class BotLock:
    """A re-entrant lock on a database. The system releases it when its process dies."""

    def __init__(self, database: Path) -> None:
        self.database = database.resolve()
        self.path = Path(f"{self.database}.lock")
        self._lock = FileLock(self.path, thread_local=False)

    @property
    def is_held(self) -> bool:
        return self._lock.is_locked

    @contextmanager
    def if_free(self, patience: float = 0) -> Iterator[bool]:
        with explained(self.database):
            self.database.parent.mkdir(parents=True, exist_ok=True)
            held = self._acquire(patience)
        try:
            yield held
        finally:
            if held:
                self._lock.release()

    @contextmanager
    def required(self, purpose: str) -> Iterator[None]:
        with self.if_free(PATIENCE_SECONDS) as held:
            if not held:
                raise self.taken(purpose)
            yield

    def taken(self, purpose: str) -> OperatorError:
        return OperatorError(f"a bot is already running on {self.database}; stop it {purpose}")

    def _acquire(self, patience: float) -> bool:
        try:
            self._lock.acquire(timeout=patience)
        except Timeout:
            return False
        return True
