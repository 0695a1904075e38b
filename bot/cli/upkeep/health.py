"""`motamot health`: whether the running bot works, for a supervisor."""

import asyncio
import time
from pathlib import Path

import typer

from bot.cli.settings import load_settings
from core.errors import OperatorError
from core.store import instance
from core.store.database import Database
from core.store.files import inspection, schema
from core.store.files.lock import BotLock

# Three ticks, so that one late tick does not get the bot restarted.
FRESH_SECONDS = 180

app = typer.Typer()


@app.command()
def health() -> None:
    """Succeed if a bot is running, is not stuck, and can write to its platforms."""
    path = load_settings().motamot_db
    latest = len(schema.migrations())
    version = inspection.version_of(path, latest)
    ticked_at, trouble = asyncio.run(_last_tick(path, version == latest)) if version else (None, None)
    if ticked_at is None:
        raise OperatorError(f"no bot has run on {path}")
    with BotLock(path).if_free() as is_free:
        if is_free:
            raise OperatorError(f"no bot is running on {path}")
    age = round(time.time() - ticked_at)
    if age < -FRESH_SECONDS:
        raise OperatorError("the last tick is in the future: the clock was set back")
    if age > FRESH_SECONDS:
        raise OperatorError(
            f"the last tick was {age // 60} minutes ago: the bot is stuck, or the clock jumped"
        )
    if trouble:
        raise OperatorError(trouble)
    print(f"Healthy: the last tick was {max(age, 0)} s ago.")


async def _last_tick(path: Path, is_upgraded: bool) -> tuple[float | None, str | None]:
    async with Database.open(path) as db:
        return await instance.last_tick(db.reader), await instance.trouble(db.reader) if is_upgraded else None
