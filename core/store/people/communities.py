"""Servers and groups, and who plays in them."""

import sqlite3
from dataclasses import asdict
from datetime import date

from core.model.clock import Clock
from core.model.people import Community, Failure, Member, Platform
from core.store.database import Sql
from core.store.people import traces, zones

_MEMBERS = """SELECT c.*, m.player_id, m.name AS member_name, m.room, m.has_left, m.removed,
                     m.departed, m.counts
              FROM members m JOIN communities c ON c.id = m.community_id"""


async def find(sql: Sql, platform: Platform, external_id: str) -> Community | None:
    query = "SELECT * FROM communities WHERE platform = :platform AND external_id = :external_id"
    row = await sql.one(query, platform=platform, external_id=external_id)
    return from_row(row) if row else None


async def save(tx: Sql, platform: Platform, external_id: str, name: str) -> Community:
    """Create or rename a community. An empty name, which platforms give in an outage, is ignored."""
    query = """INSERT INTO communities (platform, external_id, name) VALUES (:platform, :external_id, :name)
               ON CONFLICT DO UPDATE SET name = iif(:name = '', name, :name) RETURNING *"""
    (row,) = await tx.all(query, platform=platform, external_id=external_id, name=name)
    return from_row(row)


async def mark_welcomed(tx: Sql, community_id: int) -> bool:
    """Record that the community was welcomed. False if it already had been."""
    query = "UPDATE communities SET welcomed = 1 WHERE id = :community AND NOT welcomed RETURNING 1"
    return await tx.one(query, community=community_id) is not None


async def set_announcement(tx: Sql, community_id: int, room: str | None, hour: int) -> None:
    query = """UPDATE communities SET announce_room = :room, announce_hour = :hour, announce_failure = NULL
               WHERE id = :community"""
    await tx.run(query, community=community_id, room=room, hour=hour)


async def save_options(tx: Sql, community: Community) -> None:
    query = """UPDATE communities SET announce_hour = :announce_hour, announce_sound = :announce_sound,
               announce_role = :announce_role, champion_role = :champion_role WHERE id = :id"""
    await tx.run(query, **asdict(community))


async def switch_off_announcement(tx: Sql, community_id: int, room: str, failure: Failure) -> None:
    """Switch the announcement off after a failure, unless an admin has moved it to another room."""
    query = """UPDATE communities SET announce_room = NULL, announce_failure = :failure
               WHERE id = :community AND announce_room = :room"""
    await tx.run(query, community=community_id, room=room, failure=failure)


async def with_announcement(sql: Sql) -> list[Community]:
    """The communities whose announcement is on, or was switched off by a failure."""
    query = "SELECT * FROM communities WHERE coalesce(announce_room, announce_failure) IS NOT NULL"
    return [from_row(row) for row in await sql.all(query)]


async def delete(tx: Sql, platform: Platform, external_id: str) -> None:
    """Delete a community. The players who followed its time zone keep that zone."""
    if community := await find(tx, platform, external_id):
        await zones.leave_home(tx, community.id)
        await traces.drop_removals_from(tx, community.id)
        await tx.run("DELETE FROM communities WHERE id = :id", id=community.id)


async def member(sql: Sql, platform: Platform, external_id: str, player_id: int) -> Member | None:
    query = f"{_MEMBERS} WHERE platform = :platform AND external_id = :external_id AND player_id = :player"
    row = await sql.one(query, platform=platform, external_id=external_id, player=player_id)
    return _member(row) if row else None


async def memberships(sql: Sql, player_id: int) -> list[Member]:
    rows = await sql.all(
        f"{_MEMBERS} WHERE player_id = :player AND NOT departed ORDER BY c.id", player=player_id
    )
    return [_member(row) for row in rows]


async def member_names(sql: Sql, community_id: int) -> list[sqlite3.Row]:
    """The player id, name, user id and handle of each member who counts."""
    query = """SELECT m.player_id, m.name, a.user_id, a.handle
               FROM members m JOIN communities c ON c.id = m.community_id
               JOIN accounts a ON a.player_id = m.player_id AND a.platform = c.platform
               WHERE c.id = :community AND m.counts"""
    return await sql.all(query, community=community_id)


async def removed_members(sql: Sql, community_id: int) -> list[Member]:
    rows = await sql.all(f"{_MEMBERS} WHERE c.id = :id AND removed ORDER BY m.name", id=community_id)
    return [_member(row) for row in rows]


async def save_member(
    tx: Sql, community: Community, player_id: int, name: str, room: str, clock: Clock
) -> None:
    query = """INSERT INTO members (community_id, player_id, name, room, checked_at, joined_on)
               VALUES (:id, :player, :name, :room, :now, :today)
               ON CONFLICT DO UPDATE SET name = :name, room = :room, departed = 0, checked_at = :now"""
    today = clock.in_zone(*community.zone).today()
    await tx.run(query, id=community.id, player=player_id, name=name, room=room, now=clock.now(), today=today)


async def set_has_left(tx: Sql, community_id: int, player_id: int, has_left: bool) -> None:
    query = "UPDATE members SET has_left = :has_left WHERE community_id = :community AND player_id = :player"
    await tx.run(query, community=community_id, player=player_id, has_left=has_left)


async def set_removed(tx: Sql, community_id: int, player_id: int, removed: bool) -> str | None:
    """Remove a member from the rankings, or put them back. Returns their name, or None if unknown."""
    query = """UPDATE members SET removed = :removed WHERE community_id = :community AND player_id = :player
               RETURNING name"""
    name: str | None = await tx.value(query, community=community_id, player=player_id, removed=removed)
    return name


async def add_removed(tx: Sql, community_id: int, player_id: int, name: str) -> None:
    """Record a removed member, who counts as departed until their next visit there."""
    query = """INSERT INTO members (community_id, player_id, name, room, removed, departed)
               VALUES (:community, :player, :name, '', 1, 1) ON CONFLICT DO UPDATE SET removed = 1"""
    await tx.run(query, community=community_id, player=player_id, name=name)


def from_row(row: sqlite3.Row) -> Community:
    return Community(
        id=row["id"],
        platform=Platform(row["platform"]),
        external_id=row["external_id"],
        name=row["name"],
        announce_room=row["announce_room"],
        announce_hour=row["announce_hour"],
        announce_failure=row["announce_failure"] and Failure(row["announce_failure"]),
        zone=zones.from_row(row, "zone", "zone_from"),
        announce_sound=bool(row["announce_sound"]),
        announce_role=row["announce_role"],
        champion_role=row["champion_role"],
        honoured_through=row["honoured_through"] and date.fromisoformat(row["honoured_through"]),
    )


def _member(row: sqlite3.Row) -> Member:
    flags = (bool(row[name]) for name in ("has_left", "removed", "departed", "counts"))
    return Member(from_row(row), row["player_id"], row["member_name"], row["room"], *flags)
