"""Closing days. One transaction publishes a day's ratings and marks it done, so stopping is always safe."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from core.rating.discipline import Discipline
from core.rating.improvement import global_ratios
from core.rating.ranks import rank_of
from core.rating.standing import Standing
from core.rating.verdict import Verdict
from core.store.database import Database, Sql
from core.store.ratings import curves, facts, forecasts, ledgers, published

BATCH = 1000  # players drafted per transaction, so that a guess never waits long for the database
DAILY_HISTORY = timedelta(days=60)  # older weeks keep one point
PREDICTIONS_KEPT = timedelta(days=7)

Tracker = Callable[[Sequence[date], str], Iterable[date]]


async def close_through(db: Database, day: date, track: Tracker) -> None:
    for discipline in Discipline:
        done = (await published.progress(db.reader, discipline)).closed_through
        if done >= day:
            continue
        sunday = day - timedelta(days=day.isoweekday() % 7)
        if discipline is Discipline.WORDLE and done < sunday:
            await _update_ratios(db, sunday)
        if await facts.any_played(db.reader, discipline, done, day):
            await _rate(db, discipline, done, day, track)
        async with db.transaction() as tx:
            if (await published.progress(tx, discipline)).closed_through < day:
                await published.stand_still(tx, discipline, day)
                await _tidy(tx, discipline, day)


async def standing_from_facts(tx: Sql, discipline: Discipline, player: int, day: date) -> Standing | None:
    """One player's standing, ranked among the published standings of the others."""
    ledger, _ = await ledgers.load(tx, discipline, day, player)
    standing = next(iter(ledger.standings(day)), None)
    if standing is None or standing.skill is None:
        return standing
    above, others = await published.other_skills(tx, discipline, player, standing.skill)
    return replace(standing, rank=rank_of(discipline, standing.skill, standing.games, above, others + 1))


async def _update_ratios(db: Database, sunday: date) -> None:
    async with db.snapshot() as sql:
        repeats = await facts.latest_repeats(sql, sunday)
    ratios = await asyncio.to_thread(global_ratios, repeats)
    async with db.transaction() as tx:
        await forecasts.set_ratios(tx, ratios)


async def _rate(db: Database, discipline: Discipline, done: date, through: date, track: Tracker) -> None:
    async with db.transaction() as tx:
        await published.clear_links(tx)
    async with db.snapshot() as sql:
        ledger, unrated = await ledgers.load(sql, discipline, through)
        anonymous = await published.anonymous_players(sql)
    days = sorted({sheet.puzzle.last_day for sheet in unrated})
    unseen = _thinned_out(days, through)
    verdicts = {}
    for day in track(days, f"Rating {discipline}"):
        for sheet in unrated:
            if sheet.puzzle.last_day == day:
                verdicts[sheet.puzzle.id] = await asyncio.to_thread(ledger.rate, sheet)
        if day > done and day not in unseen:
            await _write_draft(db, await asyncio.to_thread(ledger.standings, day, anonymous))
            await _publish(db, discipline, day, verdicts)
            verdicts = {}


async def _write_draft(db: Database, standings: Sequence[Standing]) -> None:
    for start in range(0, len(standings) or 1, BATCH):
        async with db.transaction() as tx:
            if start == 0:
                await published.clear_draft(tx)
            await published.draft(tx, standings[start : start + BATCH])


async def _publish(db: Database, discipline: Discipline, day: date, verdicts: dict[int, Verdict]) -> None:
    async with db.transaction() as tx:
        for puzzle_id, verdict in verdicts.items():
            await ledgers.save_verdict(tx, puzzle_id, verdict)
        for player in await published.linked_players(tx):
            if standing := await standing_from_facts(tx, discipline, player, day):
                await published.draft(tx, [standing])
        await published.publish_draft(tx, discipline, day)
        await curves.add_day(tx, discipline, day)
        await _tidy(tx, discipline, day)


async def _tidy(tx: Sql, discipline: Discipline, today: date) -> None:
    for day in _thinned_out(await curves.days(tx, discipline), today):
        await curves.drop_day(tx, discipline, day)
    if discipline is Discipline.WORDLE:
        await forecasts.drop_before(tx, today - PREDICTIONS_KEPT)


def _thinned_out(days: Sequence[date], today: date) -> set[date]:
    """The days to leave out of the history: old ones that have a later day in the same week."""
    return {
        day
        for day, later in pairwise(days)
        if today - day > DAILY_HISTORY and day.isocalendar()[:2] == later.isocalendar()[:2]
    }
