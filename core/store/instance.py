"""The one row that describes this installation."""

from dataclasses import dataclass, field
from datetime import date

from core.store.database import Sql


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
    """The seed is written once and never changes."""
    query = """INSERT INTO instance (id, seed, timezone, lengths) VALUES (1, :seed, :timezone, :lengths)
               ON CONFLICT DO UPDATE SET timezone = :timezone, lengths = :lengths"""
    lengths = ",".join(map(str, instance.lengths))
    await tx.run(query, seed=instance.seed, timezone=instance.timezone, lengths=lengths)


async def first_open_day(sql: Sql) -> date | None:
    """None until the first word is drawn."""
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


async def mark_tick(tx: Sql, now: float) -> None:
    await tx.run("UPDATE instance SET ticked_at = :now", now=now)


async def discord_commands(sql: Sql) -> str | None:
    digest: str | None = await sql.value("SELECT discord_commands FROM instance")
    return digest


async def set_discord_commands(tx: Sql, digest: str) -> None:
    await tx.run("UPDATE instance SET discord_commands = :digest", digest=digest)
