"""Log lines on stderr that hold no token and no word."""

import logging
import traceback
from collections.abc import Iterable
from types import TracebackType

from core.errors import OperatorError

ExceptionInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]

# Only these packages' error messages are logged. Any other may hold a secret word, as a KeyError does.
_QUOTABLE_PACKAGES = ("aiohttp", "discord", "httpcore", "httpx", "sqlite3", "telegram")
# No real token is shorter, and hiding a placeholder such as "x" would garble every line.
_SHORTEST_SECRET = 6


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        # Another handler may have cached the full traceback on the record.
        record.exc_text = None
        if record.name == "asyncio":
            # After its first line, asyncio's message quotes the failed task's exception and arguments.
            record.msg, record.args = record.getMessage().partition("\n")[0], None
        return redacted(super().format(record), self._secrets)

    def formatException(self, ei: ExceptionInfo) -> str:  # noqa: N802
        parts: list[str] = []
        error = ei[1]
        while error is not None and len(parts) < 5:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + _summary(error))
            error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
        return "Traceback (most recent call last):\n" + "\ncaused by\n".join(parts)


def redacted(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        # In a URL, the colon of a Telegram token may be encoded; the part after it is the secret.
        for form in (secret, secret.rpartition(":")[2]):
            if len(form) >= _SHORTEST_SECRET:
                text = text.replace(form, "[token]")
    return text


def start_logging(level: int, secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    # Libraries keep to warnings: their other lines quote addresses and payloads.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    for package in ("bot", "core"):
        logging.getLogger(package).setLevel(level)


def _summary(error: BaseException) -> str:
    kind = type(error)
    # discord.py wraps a command's own error, and repeats its message.
    is_quotable = kind.__module__.startswith(_QUOTABLE_PACKAGES) and not hasattr(error, "original")
    return (
        f"{kind.__name__}: {error}"
        if is_quotable or isinstance(error, OperatorError | OSError)
        else kind.__name__
    )
