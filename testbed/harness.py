"""The real `motamot run`, in a process of its own, against the loopback servers.

clock = SharedClock(folder, start)
async with DiscordServer(now=clock.now) as discord, BotProcess(folder, discord, clock=clock) as bot:
    ...
    assert await bot.stop() == 0
"""

import asyncio
import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from testbed.discord import DiscordServer
from testbed.launcher import SHIFT
from testbed.telegram import TelegramServer

PATIENCE = 30.0
_LAUNCHER = (sys.executable, "-m", "testbed.launcher")
_POLL_SECONDS = 0.01


def _clean_environment() -> dict[str, str]:
    """Nothing is inherited, so neither a developer's token nor a proxy reaches the bot."""
    return {"PYTHONPATH": str(Path(__file__).parents[1]), "OMP_NUM_THREADS": "1", "LC_ALL": "C.UTF-8"}


class SharedClock:
    """It runs at the usual speed, and can be set while the bot runs. The scheduler reads it too."""

    def __init__(self, folder: Path, start: datetime) -> None:
        self.path = folder / "clock"
        self.path.touch()
        self.go_to(start)

    def go_to(self, moment: datetime) -> None:
        self._shift = moment.timestamp() - time.time()
        with self.path.open("r+b") as file:
            file.write(SHIFT.pack(self._shift))

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.time() + self._shift, UTC)


class ForkServer:
    """Starts one bot at a time, without the seconds of imports."""

    def __enter__(self) -> Self:
        pipe = subprocess.PIPE
        self._server = subprocess.Popen(
            _LAUNCHER, stdin=pipe, stdout=pipe, env=_clean_environment(), text=True
        )
        return self

    def __exit__(self, *_: object) -> None:
        self._server.communicate(timeout=PATIENCE)

    def fork(self, order: Mapping[str, object]) -> int:
        print(json.dumps(order), file=self._server.stdin, flush=True)
        return self.next_number()

    def next_number(self) -> int:
        assert self._server.stdout is not None
        return int(self._server.stdout.readline())


class BotProcess:
    """`async with` starts it, waits until it is connected, and kills what is left of it."""

    def __init__(
        self,
        folder: Path,
        discord: DiscordServer | None = None,
        telegram: TelegramServer | None = None,
        *,
        clock: SharedClock | None = None,
        forks: ForkServer | None = None,
        settings: Mapping[str, str] | None = None,
    ) -> None:
        self.database = folder / "motamot.db"
        self.pid = 0
        self.environment = {"HOME": str(folder), "MOTAMOT_DB": str(self.database), **(settings or {})}
        # A token never goes without its addresses, which no setting can replace.
        if discord:
            self.environment.setdefault("DISCORD_TOKEN", discord.token)
            self.environment |= {
                "DISCORD_API_URL": discord.api_url,
                "DISCORD_GATEWAY_URL": discord.gateway_url,
            }
        if telegram:
            self.environment.setdefault("TELEGRAM_TOKEN", telegram.token)
            self.environment["TELEGRAM_API_URL"] = telegram.url
        for prefix, server in (("DISCORD_", discord), ("TELEGRAM_", telegram)):
            if server is None and any(name.startswith(prefix) for name in self.environment):
                raise ValueError(f"{prefix} settings need that platform's loopback server")
        self._folder, self._log = folder, folder / "log.txt"
        self._discord, self._telegram, self._forks = discord, telegram, forks
        self._clock = clock or (SharedClock(folder, datetime.now(UTC)) if forks else None)
        self._exit: asyncio.Future[int] | None = None
        self._log_start = 0

    async def __aenter__(self) -> Self:
        await self.start()
        try:
            await self.connected()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def log(self) -> str:
        """All that it has written, over every start."""
        return self._log.read_text(errors="replace")

    @property
    def is_running(self) -> bool:
        return self._exit is not None and not self._exit.done()

    def rows(self, query: str, *parameters: object) -> list[Any]:
        """What its database holds right now."""
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as connection:
            return connection.execute(query, parameters).fetchall()

    @asynccontextmanager
    async def started(self) -> AsyncIterator[Self]:
        """Like `async with`, for a bot that may never connect."""
        await self.start()
        try:
            yield self
        finally:
            await self.kill()

    async def start(self) -> None:
        """Returns as soon as the process exists."""
        assert not self.is_running
        self._log.touch()
        self._log_start = len(self.log)
        if self._forks and self._clock:
            paths = {"folder": self._folder, "log": self._log, "clock": self._clock.path}
            order = {name: str(path) for name, path in paths.items()} | {"environment": self.environment}
            self.pid = await asyncio.to_thread(self._forks.fork, order)
            self._exit = asyncio.ensure_future(asyncio.to_thread(self._forks.next_number))
            return
        script = (Path(sys.executable).with_name("motamot"), "run")
        with self._log.open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                *((*_LAUNCHER, self._clock.path) if self._clock else script),
                cwd=self._folder,
                env=_clean_environment() | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.pid, self._exit = process.pid, asyncio.ensure_future(process.wait())

    async def connected(self) -> None:
        """Until every platform would deliver what a player sends."""
        if discord := self._discord:
            await self.until(lambda: discord.gateway.connected, "a gateway session")
        if self._telegram:
            await self.logged("Telegram: connected")

    async def logged(self, words: str) -> None:
        """Until it has written that, since it last started."""
        await self.until(lambda: words in self.log[self._log_start :], repr(words))

    async def stop(self) -> int:
        """SIGTERM. Returns the exit status."""
        return await self._end(signal.SIGTERM)

    async def kill(self) -> int:
        return await self._end(signal.SIGKILL)

    async def exited(self) -> int:
        assert self._exit is not None
        return await asyncio.wait_for(asyncio.shield(self._exit), PATIENCE)

    async def _end(self, number: signal.Signals) -> int:
        if self.is_running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)
        return await self.exited()

    async def until(self, holds: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            if not self.is_running or time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}; the log ends with:\n{self.log[-3000:]}")
            await asyncio.sleep(_POLL_SECONDS)
