"""The time zones of players and communities."""

import json
import sqlite3
from collections.abc import Mapping
from datetime import date
from typing import Literal, NewType

from core.model.clock import Clock
from core.model.people import Zone
from core.store.database import Sql

WITH_HOME = "LEFT JOIN communities home ON home.id = p.home_id"
PLAYERS = f"players p {WITH_HOME}"
_NOT_BEFORE = "max(coalesce(p.zone_from, ''), iif(p.zone IS NULL, coalesce(home.zone_from, ''), ''))"
COLUMNS = f"coalesce(p.zone, home.zone) AS zone_name, {_NOT_BEFORE} AS not_before"
# Queries for the players that a change of zone applies to. A follower who has not played yet has no date to
# keep.
ONE_PLAYER = "SELECT :id"
FOLLOWERS = "SELECT id FROM players WHERE home_id = :id AND zone IS NULL AND played_on IS NOT NULL"

# The date and the hour in each zone in use, as JSON. The instance's zone has an empty name.
LocalTimes = NewType("LocalTimes", str)
# Adds `local.today` and `local.hour` to `PLAYERS`. The limit makes SQLite build and index the table once.
WITH_LOCAL_TIME = """LEFT JOIN (
    SELECT key AS zone, json_extract(value, '$[0]') AS today, json_extract(value, '$[1]') AS hour
    FROM json_each({local_times}) LIMIT -1) local ON local.zone = coalesce(p.zone, home.zone, '')"""
THEIR_DATE = f"max(coalesce(local.today, ''), {_NOT_BEFORE})"


def local_times(clocks: Mapping[str, Clock]) -> LocalTimes:
    return LocalTimes(json.dumps({name: [str(own.today()), own.hour()] for name, own in clocks.items()}))


async def in_use(sql: Sql) -> list[str]:
    query = """SELECT zone FROM players WHERE zone IS NOT NULL
               UNION SELECT zone FROM communities WHERE zone IS NOT NULL"""
    return [zone for (zone,) in await sql.all(query)]


async def own_date(sql: Sql, player_id: int) -> tuple[bool, date]:
    """Whether the player has played, and the day before which their date cannot go, whatever their home."""
    (row,) = await sql.all("SELECT played_on, zone, zone_from FROM players WHERE id = :id", id=player_id)
    return row["played_on"] is not None, from_row(row, "zone", "zone_from").not_before


async def of_player(sql: Sql, player_id: int) -> Zone:
    (row,) = await sql.all(f"SELECT {COLUMNS} FROM {PLAYERS} WHERE p.id = :player", player=player_id)
    return from_row(row)


async def has_date(sql: Sql, community_id: int, today: date) -> bool:
    """Whether a community has a date to keep: someone has played by its clock, or it is two days old."""
    query = f"""SELECT EXISTS ({FOLLOWERS}) OR EXISTS (SELECT 1 FROM members WHERE community_id = :id
                    AND coalesce(joined_on, '') < date(:today, '-1 day'))"""
    return bool(await sql.value(query, id=community_id, today=today))


async def choose(
    tx: Sql, table: Literal["players", "communities"], row_id: int, zone: Zone, now: float, lock: float
) -> float | None:
    """Save a chosen zone or, if it is too soon, return the seconds to wait.

    Two changes may come together, and after that one every `lock` seconds.
    """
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


async def adopt_home(tx: Sql, player_id: int, community_id: int | None, today: date) -> None:
    """Give a home to a player who has neither home nor zone: that community, or the first they joined.

    Only a community on the instance's time will do, so that the player's date does not change.
    """
    query = """UPDATE players SET home_id = home.id FROM (
                   SELECT c.id FROM members CROSS JOIN communities c ON c.id = community_id
                   WHERE player_id = :player AND c.id = coalesce(:community, c.id) AND NOT departed
                   AND c.zone IS NULL AND coalesce(c.zone_from, '') <= :today ORDER BY joined_on LIMIT 1) home
               WHERE players.id = :player AND home_id IS NULL AND zone IS NULL"""
    await tx.run(query, player=player_id, community=community_id, today=today)


async def leave_home(tx: Sql, community_id: int, player_id: int | None = None) -> None:
    """Stop one player, or all, from following a community's zone. Those who have played keep that zone."""
    leaving = "home_id = :id AND players.id = coalesce(:player, players.id)"
    query = f"""UPDATE players SET zone = home.zone,
                    zone_from = nullif(max(coalesce(players.zone_from, ''), coalesce(home.zone_from, '')), '')
                FROM communities home WHERE home.id = :id AND {leaving} AND players.id IN ({FOLLOWERS})"""
    await tx.run(query, id=community_id, player=player_id)
    await tx.run(f"UPDATE players SET home_id = NULL WHERE {leaving}", id=community_id, player=player_id)


async def inherit(tx: Sql, kept: int, absorbed: int) -> None:
    """Set the zone of two linked players: that of the one who chose a zone, or else who has played."""
    query = """UPDATE players SET (zone, home_id) = (
                   SELECT zone, home_id FROM players WHERE id IN (:kept, :absorbed)
                   ORDER BY zone IS NULL, played_on IS NULL, home_id IS NULL, id != :kept LIMIT 1)
               WHERE id = :kept"""
    await tx.run(query, kept=kept, absorbed=absorbed)


async def hold_date(tx: Sql, who: str, row_id: int, day: date) -> None:
    query = f"UPDATE players SET zone_from = :day WHERE id IN ({who}) AND coalesce(zone_from, '') < :day"
    await tx.run(query, id=row_id, day=day)


def from_row(row: sqlite3.Row, name: str = "zone_name", not_before: str = "not_before") -> Zone:
    return Zone(row[name], date.fromisoformat(row[not_before]) if row[not_before] else date.min)
