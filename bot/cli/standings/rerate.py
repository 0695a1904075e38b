"""`motamot rerate`: rebuilding the ratings from the games."""

import asyncio
from datetime import date

import typer

from bot.cli.opening import opened
from bot.cli.output import with_progress
from bot.cli.settings import Settings, load_settings
from core.errors import OperatorError
from core.play.puzzles import closing
from core.store.files.lock import BotLock

app = typer.Typer()


@app.command()
def rerate() -> None:
    """Rebuild every Skill, Rating and history from the games. The bot must be stopped."""
    settings = load_settings()
    if not settings.motamot_db.exists():
        raise OperatorError(f"there is no database at {settings.motamot_db}; check MOTAMOT_DB")
    day = asyncio.run(_rebuild(settings))
    print(f"Ratings rebuilt through {day}." if day else "No day has closed yet, so there is nothing to rate.")


async def _rebuild(settings: Settings) -> date | None:
    lock = BotLock(settings.motamot_db)
    with lock.required("to rebuild the ratings"):
        async with opened(settings, lock) as world:
            await closing.redraw_ghosts(world)
            return await world.ratings.rebuild(with_progress)
