"""The one row that describes this installation."""

import sqlite3
from dataclasses import dataclass, field
from datetime import date

from core.store.database import Sql

# An announcement or a new game may give away yesterday's word before any tick has noted the time.
# A day starts 14 hours before UTC's at the earliest. Backups of every schema can answer this.
REACHED_QUERY = """
    SELECT *, (SELECT max(claimed_at) FROM announcements) AS announced_at,
           (SELECT max(opened_at) FROM games WHERE id > (SELECT max(id) FROM games) - 10000) AS opened_at,
           strftime('%s', coalesce(date(closed_through, '+1 day'), (SELECT min(day) FROM puzzles)))
               - 14 * 3600 AS day_began_at
    FROM instance"""


@dataclass(frozen=True, slots=True)
class Instance:
    seed: bytes = field(repr=False)
    timezone: str
    lengths: tuple[int, ...]


async def load(sql: Sql) -> Instance | None:
    row = await sql.one("SELECT seed, timezone, lengths FROM instance")
    if row is None:
        return None
    return Instance(row["seed"], row["timezone"], tuple(map(int, row["lengths"].split(","))))


async def save(tx: Sql, instance: Instance) -> None:
    """Save the installation's settings. The seed is written once and never changes."""
    query = """INSERT INTO instance (id, seed, timezone, lengths) VALUES (1, :seed, :timezone, :lengths)
               ON CONFLICT DO UPDATE SET timezone = :timezone, lengths = :lengths"""
    lengths = ",".join(map(str, instance.lengths))
    await tx.run(query, seed=instance.seed, timezone=instance.timezone, lengths=lengths)


async def first_unrated_day(sql: Sql) -> date | None:
    """The first day that has yet to be settled and rated. None until the first word is drawn."""
    day = await sql.value(
        """SELECT coalesce(date(closed_through, '+1 day'),
                           (SELECT min(day) FROM puzzles WHERE variant = 'wordle'))
           FROM instance"""
    )
    return date.fromisoformat(day) if day else None


async def mark_closed(tx: Sql, day: date) -> None:
    await tx.run("UPDATE instance SET closed_through = :day", day=day)


async def last_tick(sql: Sql) -> float | None:
    ticked_at: float | None = await sql.value("SELECT ticked_at FROM instance")
    return ticked_at


async def trouble(sql: Sql) -> str | None:
    found: str | None = await sql.value("SELECT trouble FROM instance")
    return found


async def mark_tick(tx: Sql, now: float, trouble: str | None = None) -> None:
    await tx.run("UPDATE instance SET ticked_at = :now, trouble = :trouble", now=now, trouble=trouble)


async def reached(sql: Sql) -> float:
    """The latest instant that the database is known to have lived through."""
    return reached_in(await sql.one(REACHED_QUERY))


def reached_in(row: sqlite3.Row | None) -> float:
    found = dict(row or {})
    names = ("reached_at", "ticked_at", "announced_at", "opened_at", "day_began_at")
    return max(found.get(name) or 0 for name in names)


async def mark_reached(tx: Sql, instant: float) -> None:
    await tx.run("UPDATE instance SET reached_at = max(reached_at, :instant)", instant=instant)
