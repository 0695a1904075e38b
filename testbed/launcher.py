"""`motamot run` with a clock that is set from outside.

python -m testbed.launcher CLOCK_FILE    runs it once
python -m testbed.launcher               imports everything, then forks a run for each order
"""

import gc
import json
import mmap
import os
import ssl
import struct
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, tzinfo
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, Self
from unittest.mock import patch

SHIFT = struct.Struct("d")  # seconds ahead of the system's clock
UNPACED = "TESTBED_UNPACED"  # with it in its environment, the bot sends to Telegram as fast as it can
BRISK = "TESTBED_BRISK"  # with this instead, it soon tries again, and soon notices that its clock was set
_SLOW_IMPORTS = ("bot.cli.serving.run", "bot.adapters.discord.service", "bot.adapters.telegram.service")
_LATE_IMPORTS = (
    "bot.cli.main",
    "bot.scheduler.minutes",
    "encodings.utf_16_le",
    "PIL.PngImagePlugin",
    "httpcore",
    "anyio._backends._asyncio",
)


@contextmanager
def scheduler_on(clock: Callable[[], float]) -> Iterator[None]:
    """The scheduler reads that clock in place of the system's. Its timers still count real seconds."""

    class Shifted(datetime):
        @classmethod
        def now(cls, tz: tzinfo | None = None) -> Self:
            return cls.fromtimestamp(clock(), tz)

    with (
        patch("apscheduler.schedulers.base.datetime", Shifted),
        patch("bot.scheduler.minutes.datetime", Shifted),
    ):
        yield


def run(clock_file: Path) -> None:
    from bot.cli.main import main
    from core.play.world import open_world

    with clock_file.open("rb") as file:
        shift = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def now() -> float:
        return time.time() + float(SHIFT.unpack(shift)[0])

    if UNPACED in os.environ:
        _set_telegram_pace(per_second=1e6)
    elif BRISK in os.environ:
        _set_telegram_pace(retry_seconds=0.05)
        patch("bot.cli.serving.run._FIRST_RETRY_SECONDS", 0.1).start()
        patch("bot.scheduler.minutes._WATCH_SECONDS", 0.05).start()
    sys.argv = ["motamot", "run"]
    with patch("bot.cli.opening.open_world", partial(open_world, now=now)), scheduler_on(now):
        main()


def _set_telegram_pace(**changes: Any) -> None:
    from bot.adapters.telegram import service
    from bot.adapters.telegram.connection.throttle import Pace

    paced = partial(service.TelegramService, pace=Pace(**changes))
    patch.object(service, "TelegramService", paced).start()


def fork_on_demand() -> None:
    """For each line of input, prints a child's id, then its exit status."""
    for name in (*_SLOW_IMPORTS, *_LATE_IMPORTS):
        import_module(name)
    # Loading the certificates takes a tenth of a second, and loopback needs none.
    patch("ssl.create_default_context", cache(ssl.create_default_context)).start()
    ssl.create_default_context()
    gc.freeze()  # or each child would copy the whole heap by collecting it
    while line := sys.stdin.readline():
        order = json.loads(line)
        if child := os.fork():
            print(child, flush=True)
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
            continue
        os.chdir(order["folder"])
        os.environ.update(order["environment"])
        log = os.open(order["log"], os.O_WRONLY | os.O_APPEND)
        os.dup2(log, sys.stdout.fileno())
        os.dup2(log, sys.stderr.fileno())
        run(Path(order["clock"]))
        return


if __name__ == "__main__":
    if sys.argv[1:]:
        run(Path(sys.argv[1]))
    else:
        fork_on_demand()
