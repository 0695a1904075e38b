"""Closing the days that have ended in every zone: abandoned games become losses, then everyone is rated."""

import logging
from datetime import date

from core.model.clock import Clock
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store import instance
from core.store.games import games, results, unknown_words
from core.store.people import personal_data, zones
from core.store.ratings import published

log = logging.getLogger(__name__)

# Games settled in one transaction: few, because guesses wait for it to end.
_BATCH = 20


async def catch_up(world: World) -> None:
    """Safe to kill and repeat. If another process holds the bot's lock, the closing is left to it."""
    await world.schedule.puzzle(Variant.WORDLE, world.clock.today())
    world.schedule.forget_zones()  # another process may have changed them
    clocks = await world.schedule.clocks(world.clock)
    last_clock, today = clocks[0], clocks[0].today()
    if clocks[-1].today() > today:
        await _expire_where_over(world, today, clocks[-1].today())
    if await _first_open_day(world) >= today and not await _left_unrated(world):
        return
    with world.lock.if_free() as held:
        if held and (unrated := await _left_unrated(world)):
            await world.ratings.close(unrated)
        while held and (day := await _first_open_day(world)) < today:
            await _close(world, day, last_clock)


async def _expire_where_over(world: World, first_open: date, latest: date) -> None:
    """A daily game is lost at its player's midnight, though its day stays open for the zones further west."""
    for zone, day, game_ids in await zones.unfinished_games(world.db.long_reader, first_open, latest):
        if day < (clock := world.clock.in_zone(*zone)).today():
            await expire(world, game_ids, clock)


async def _left_unrated(world: World) -> date | None:
    """The last closed day, if the ratings have not got that far, as after a rebuild that was stopped."""
    day = await published.last_closed_day(world.db.reader)
    reached = [(await published.progress(world.db.reader, each)).closed_through for each in Discipline]
    return day if day and min(reached) < day else None


async def _first_open_day(world: World) -> date:
    return await instance.first_open_day(world.db.reader) or world.clock.today()


async def _close(world: World, day: date, clock: Clock) -> None:
    # As a transaction, this waits for any move that was accepted just before midnight.
    async with world.db.transaction() as tx:
        unfinished = await games.unfinished_ids(tx, day)
    await expire(world, unfinished, clock)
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


async def expire(world: World, game_ids: list[int], clock: Clock) -> None:
    """`clock` must be ahead of none of their players'."""
    for start in range(0, len(game_ids), _BATCH):
        async with world.db.transaction() as tx:
            for game_id in game_ids[start : start + _BATCH]:
                if (game := await games.load(tx, game_id)) and game.outcome is None:
                    await TERMS[game.mode].catch_up(tx, game, clock, clock.now())
