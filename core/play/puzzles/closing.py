"""Settling the days that are closed: abandoned games become losses, then everyone is rated."""

import asyncio
import logging
from datetime import date

from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store import instance
from core.store.games import games, puzzles, results, unknown_words
from core.store.people import personal_data
from core.store.ratings import published

log = logging.getLogger(__name__)

# Games settled in one transaction: few, because guesses wait for it to end.
_BATCH = 20
# Puzzles whose ghosts are redrawn in one call: a month of grids, or two to three seconds.
_REDRAWN = 62


async def catch_up(world: World) -> None:
    """End overdue games, then settle and rate every closed day.

    It can be killed and run again safely. If another process holds the bot's lock, the closing is left to it.
    """
    await world.schedule.puzzle(Variant.WORDLE, world.clock.today())
    await expire_overdue(world)
    is_behind = await _first_unrated_day(world) < await world.open_days.first() or await _left_unrated(world)
    if not is_behind and not await has_outdated_ghosts(world):
        return
    with world.lock.if_free() as held:
        if held:
            await _redraw_some_ghosts(world)
        if held and (unrated := await _left_unrated(world)):
            await world.ratings.close(unrated)
        while held and await _is_closed(world, day := await _first_unrated_day(world)):
            await _settle(world, day)


async def expire_overdue(world: World) -> None:
    """Ends the rated games whose time is up."""
    clock, earliest = world.clock, await world.open_days.earliest_date()
    game_ids = await games.overdue_ids(world.db.long_reader, earliest, clock.latest())
    for start in range(0, len(game_ids), _BATCH):
        async with world.db.transaction() as tx:
            for game_id in game_ids[start : start + _BATCH]:
                if (game := await games.load(tx, game_id)) and game.outcome is None:
                    await TERMS[game.mode].catch_up(tx, game, clock, clock.now())


async def redraw_ghosts(world: World) -> None:
    """Redraw all the ghosts that an upgrade has outdated."""
    while await has_outdated_ghosts(world):
        await _redraw_some_ghosts(world)


async def has_outdated_ghosts(world: World) -> bool:
    """Whether an upgrade has left ghosts to redraw. Each `catch_up` redraws some, so that none takes long."""
    return bool(await puzzles.with_outdated_ghosts(world.db.reader, 1))


async def _redraw_some_ghosts(world: World) -> None:
    """Ratings are dropped along with the last outdated ghosts, so that every day is rated again."""
    for puzzle in await puzzles.with_outdated_ghosts(world.db.reader, _REDRAWN):
        ghosts, typical = await asyncio.to_thread(world.schedule.ghosts_of, puzzle)
        async with world.db.transaction() as tx:
            await puzzles.set_ghosts(tx, puzzle.id, ghosts, typical)
            if not await puzzles.with_outdated_ghosts(tx, 1):
                log.info("The ghosts are redrawn: rating every day again")
                await published.wipe(tx)


async def _left_unrated(world: World) -> date | None:
    """The last closed day, if the ratings have not got that far, as after a rebuild that was stopped."""
    day = await published.last_closed_day(world.db.reader)
    reached = [(await published.progress(world.db.reader, each)).closed_through for each in Discipline]
    return day if day and min(reached) < day else None


async def _first_unrated_day(world: World) -> date:
    return await instance.first_unrated_day(world.db.reader) or world.clock.today()


async def _is_closed(world: World, day: date) -> bool:
    # As a transaction, this waits for any move that was accepted just before midnight.
    async with world.db.transaction():
        return day < await world.open_days.first()


async def _settle(world: World, day: date) -> None:
    await expire_overdue(world)
    for variant in DAILY_VARIANTS:
        puzzle = await world.schedule.puzzle(variant, day)
        if await results.exist(world.db.reader, puzzle.id):
            await world.schedule.play_ghosts(puzzle)
    await world.ratings.close(day)
    async with world.db.transaction() as tx:
        await personal_data.drop_expired(tx, day, world.clock.now())
        await unknown_words.prune(tx)
        await instance.mark_closed(tx, day)
    log.info("Closed %s", day)
