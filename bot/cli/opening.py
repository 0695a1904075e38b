"""From the settings to an open database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cli.settings import Settings, warn
from core.play.puzzles.set_days import set_day_warnings
from core.play.world import World, open_world
from core.store.files.lock import BotLock


@asynccontextmanager
async def opened(settings: Settings, lock: BotLock | None = None) -> AsyncIterator[World]:
    lock, lexicon = lock or BotLock(settings.motamot_db), settings.lexicon()
    async with open_world(lock, lexicon, settings.motamot_timezone, settings.motamot_lengths) as world:
        warn(await set_day_warnings(world.db.reader, lexicon, world.clock.today()))
        yield world
