"""What a request has saved so far, so that a later failure is not reported as the loss of all of it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from core.store.errors import StorageError

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Receipt:
    has_saved: bool = False

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Notes the transactions of this task, and of those that it starts."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


def note_saved() -> None:
    if receipt := _current.get():
        receipt.has_saved = True


@contextmanager
def dispensable() -> Iterator[None]:
    """Log a storage error instead of raising it, around what a reply can do without, such as a forecast."""
    try:
        yield
    except StorageError as error:
        log.error("%s", error)
