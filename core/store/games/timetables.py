"""Each community's timetable of rounds, with the latest round that it started."""

import json
import sqlite3
from dataclasses import asdict

from core.model.people import Community, Platform, Room
from core.model.timetable import NOBODY, Pause, Timetable
from core.store.database import Sql
from core.store.people import communities


async def load(sql: Sql, community_id: int) -> Timetable | None:
    row = await sql.one("SELECT * FROM timetables WHERE community_id = :id", id=community_id)
    return _timetable(row) if row else None


async def running(sql: Sql, platform: Platform) -> list[tuple[Community, Timetable]]:
    """The platform's timetables that are neither stopped nor paused."""
    query = """SELECT * FROM timetables CROSS JOIN communities ON id = community_id
               WHERE platform = :platform AND hours != '[]' AND pause IS NULL"""
    return [(communities.from_row(row), _timetable(row)) for row in await sql.all(query, platform=platform)]


async def save(tx: Sql, timetable: Timetable) -> None:
    query = """INSERT OR REPLACE INTO timetables VALUES
               (:community_id, :name, :listed, :has_sound, :pause, :ignored, :slot, :game_id, :claimed_at)"""
    await tx.run(query, **asdict(timetable), **asdict(timetable.room), listed=json.dumps(timetable.hours))


async def add_nobody(tx: Sql) -> None:
    """Make sure that the player who stands for a round's starter exists."""
    await tx.run("INSERT OR IGNORE INTO players (id, anonymous) VALUES (:id, 1)", id=NOBODY)


def _timetable(row: sqlite3.Row) -> Timetable:
    return Timetable(
        Room(row["community_id"], row["room"]),
        tuple(json.loads(row["hours"])),
        bool(row["has_sound"]),
        row["pause"] and Pause(row["pause"]),
        row["ignored"],
        row["slot"],
        row["game_id"],
        row["claimed_at"],
    )
