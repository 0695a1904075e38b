"""From the settings to an open database."""

from contextlib import AbstractAsyncContextManager

from bot.cli.settings import Settings
from core.play.world import World, open_world
from core.store.files.lock import BotLock


def opened(settings: Settings, lock: BotLock | None = None) -> AbstractAsyncContextManager[World]:
    lock = lock or BotLock(settings.motamot_db)
    return open_world(lock, settings.lexicon(), settings.motamot_timezone, settings.motamot_lengths)
