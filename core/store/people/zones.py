"""The time zones of players and communities."""

import json
import sqlite3
from datetime import date
from typing import Literal

from core.model.people import Zone
from core.store.database import Sql
from core.store.games import streaks

PLAYERS = "players p LEFT JOIN communities home ON home.id = p.home_id"
COLUMNS = "coalesce(p.zone, home.zone) AS zone_name, p.zone_from AS not_before"
# Whom a change applies to.
ONE_PLAYER = "SELECT :id"
FOLLOWERS = "SELECT id FROM players WHERE home_id = :id AND zone IS NULL"
_TO_ARCHIVES = "UPDATE games SET mode = 'archive', attempt = 2"


async def in_use(sql: Sql) -> list[str]:
    query = """SELECT zone FROM players WHERE zone IS NOT NULL
               UNION SELECT zone FROM communities WHERE zone IS NOT NULL"""
    return [zone for (zone,) in await sql.all(query)]


async def of_player(sql: Sql, player_id: int) -> Zone:
    (row,) = await sql.all(f"SELECT {COLUMNS} FROM {PLAYERS} WHERE p.id = :player", player=player_id)
    return from_row(row)


async def of_members(sql: Sql, community_id: int) -> list[Zone]:
    """Of all who can read the community, ranked in it or not."""
    query = f"""SELECT DISTINCT {COLUMNS} FROM members m CROSS JOIN {PLAYERS}
                WHERE m.community_id = :community AND p.id = m.player_id AND NOT m.departed"""
    return [from_row(row) for row in await sql.all(query, community=community_id)]


async def unfinished_games(sql: Sql, since: date, before: date) -> list[tuple[Zone, date, list[int]]]:
    """The ids of those days' unfinished daily games, by their player's zone and their day."""
    query = f"""SELECT {COLUMNS}, day, json_group_array(g.id) AS ids
                FROM games g INDEXED BY rated_games_running CROSS JOIN {PLAYERS}
                WHERE outcome IS NULL AND mode IN ('daily', 'weekly') AND mode = 'daily'
                AND day >= :since AND day < :before AND p.id = g.player_id GROUP BY 1, 2, 3"""
    rows = await sql.all(query, since=since, before=before)
    return [(from_row(row), date.fromisoformat(row["day"]), json.loads(row["ids"])) for row in rows]


async def choose(
    tx: Sql, table: Literal["players", "communities"], row_id: int, zone: Zone, now: float, lock: float
) -> float | None:
    """Each change locks the next but one for `lock` seconds. If this one is locked, returns for how long."""
    wait: float = (
        await tx.value(f"SELECT zone_locked_until FROM {table} WHERE id = :id", id=row_id) - lock - now
    )
    if wait > 0:
        return wait
    query = f"""UPDATE {table} SET zone = :name, zone_from = :not_before,
                zone_locked_until = max(zone_locked_until, :now) + :lock WHERE id = :id"""
    await tx.run(query, id=row_id, now=now, lock=lock, **zone._asdict())
    return None


async def set_home(tx: Sql, player_id: int, community_id: int) -> None:
    await tx.run("UPDATE players SET home_id = :home WHERE id = :player", home=community_id, player=player_id)


async def leave_home(tx: Sql, player_id: int, kept_zone: str | None) -> None:
    query = "UPDATE players SET home_id = NULL, zone = coalesce(zone, :zone) WHERE id = :player"
    await tx.run(query, zone=kept_zone, player=player_id)


async def inherit(tx: Sql, kept: int, absorbed: int) -> None:
    query = """UPDATE players SET zone = coalesce(players.zone, other.zone),
                   home_id = coalesce(players.home_id, other.home_id)
               FROM (SELECT * FROM players WHERE id = :absorbed) other WHERE players.id = :kept"""
    await tx.run(query, kept=kept, absorbed=absorbed)


async def hold_date(tx: Sql, who: str, row_id: int, day: date) -> None:
    query = f"UPDATE players SET zone_from = :day WHERE id IN ({who}) AND coalesce(zone_from, '') < :day"
    await tx.run(query, id=row_id, day=day)


async def excuse(tx: Sql, who: str, row_id: int, first: date, last: date) -> None:
    """Those days cost no streak, and a game that they cut short goes on in the archives."""
    query = f"""UPDATE streaks SET excused_through = :last, excused = excused + CAST(julianday(:last)
                    - julianday(max(date(:today, '-1 day'), last_day, excused_through)) AS INTEGER)
                WHERE player_id IN ({who}) AND max(last_day, excused_through) < :last
                AND {streaks.IS_ALIVE}"""
    await tx.run(query, id=row_id, today=first, last=last)
    running = f"player_id IN ({who}) AND mode = 'daily' AND outcome IS NULL"
    query = f"{_TO_ARCHIVES} WHERE {running} AND day >= :first AND day < :last"
    await tx.run(query, id=row_id, first=first, last=last)
    query = f"""UPDATE games SET cut_short = 1 WHERE {running} AND day = :last
                AND EXISTS (SELECT 1 FROM moves WHERE game_id = games.id)"""
    await tx.run(query, id=row_id, last=last)


async def archive_if_cut_short(tx: Sql, game_id: int) -> bool:
    query = f"{_TO_ARCHIVES} WHERE id = :game AND cut_short RETURNING 1"
    return await tx.one(query, game=game_id) is not None


def from_row(row: sqlite3.Row, name: str = "zone_name", not_before: str = "not_before") -> Zone:
    return Zone(row[name], date.fromisoformat(row[not_before]) if row[not_before] else date.min)
