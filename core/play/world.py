"""What every use case works with: the database, the words, the clock and chance."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from datetime import datetime
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from core.errors import OperatorError
from core.lexicon.lexicon import Lexicon
from core.model.clock import SLACK_SECONDS, Clock, Reached
from core.play.coaching.luck_meter import LuckMeter
from core.play.coaching.pools import Pools
from core.play.leaps import LeapGuard
from core.play.puzzles.open_days import OpenDays
from core.play.puzzles.schedule import Schedule
from core.play.ratings.ratings import Ratings
from core.play.standings.kept_races import KeptRaces
from core.play.words.hangman_words import HangmanWords
from core.play.words.solvers import WordleSolvers
from core.play.worker import Worker
from core.store import instance
from core.store.database import BUSY_SECONDS, Database
from core.store.files import schema
from core.store.files.lock import BotLock
from core.store.instance import Instance

DEFAULT_TIMEZONE = "Europe/Paris"
DEFAULT_LENGTHS = (5, 6, 7, 5, 6, 7, 8)
# Every player queues behind a write that waits for another program's lock, so a bot gives up early.
_BOT_PATIENCE_SECONDS = 0.15


class World:
    def __init__(
        self, lock: BotLock, db: Database, settings: Instance, lexicon: Lexicon, clock: Clock, rng: Random
    ) -> None:
        self.lock = lock
        self.db = db
        self.seed = settings.seed
        self.lexicon = lexicon
        self.clock = clock
        self.rng = rng
        self.worker = Worker()
        self.wordle_solvers = WordleSolvers(lexicon)
        self.hangman_words = HangmanWords(lexicon)
        self.schedule = Schedule(db, settings, lexicon)
        self.open_days = OpenDays(db, clock)
        self.ratings = Ratings(db, self.worker)
        self.pools = Pools(lexicon)
        self.luck_meter = LuckMeter(db, self.worker, self.pools)
        self.races = KeptRaces()


@asynccontextmanager
async def open_world(
    lock: BotLock,
    lexicon: Lexicon,
    timezone: str | None = None,
    lengths: tuple[int, ...] | None = None,
    now: Callable[[], float] = time.time,
    rng: Random | None = None,
) -> AsyncIterator[World]:
    """Open the database and build the World. A time zone or lengths given are stored as the next default."""
    rng = rng or SystemRandom()
    schema.prepare(lock)
    async with Database.open(lock.database, _BOT_PATIENCE_SECONDS if lock.is_held else BUSY_SECONDS) as db:
        settings = await _remember(db, lock, timezone, lengths, rng)
        clock = await stored_clock(db, settings, now)
        if lock.is_held:
            # A bot starts on any clock: it may be put right at any moment, with nobody there to restart it.
            clock = replace(clock, now=LeapGuard(now, clock.latest()))
        elif trouble := clock_trouble(clock):
            raise OperatorError(trouble)
        world = World(lock, db, settings, lexicon, clock, rng)
        with closing(world.worker):
            yield world


async def _remember(
    db: Database, lock: BotLock, timezone: str | None, lengths: tuple[int, ...] | None, rng: Random
) -> Instance:
    async with db.transaction() as tx:
        stored = await instance.load(tx)
        known = stored or Instance(rng.randbytes(32), DEFAULT_TIMEZONE, DEFAULT_LENGTHS)
        wanted = replace(known, timezone=timezone or known.timezone, lengths=lengths or known.lengths)
        # Written even when unchanged, so that a read-only file is found out at start-up.
        await instance.save(tx, stored or wanted)
    if stored and wanted != stored:
        # Outside the transaction: waiting for the lock must not hold up the bot that has it.
        with lock.required("to change MOTAMOT_TIMEZONE or MOTAMOT_LENGTHS, or leave them unset"):
            async with db.transaction() as tx:
                await instance.save(tx, wanted)
    return wanted


async def stored_clock(db: Database, settings: Instance, now: Callable[[], float]) -> Clock:
    """A clock whose dates are never earlier than those that the database has seen."""
    clock = Clock(now, ZoneInfo(settings.timezone), reached=Reached(await instance.reached(db.reader)))
    clock.reached.day = await instance.first_unrated_day(db.reader) or clock.today()
    return clock


def clock_trouble(clock: Clock) -> str | None:
    if clock.seconds_behind() <= SLACK_SECONDS:
        return None
    return (
        f"the clock says {datetime.fromtimestamp(clock.now(), clock.zone).date()} but the database has "
        f"reached {clock.today()}; correct the clock or, if it is right, restore the backup "
        "that `motamot doctor` names"
    )
