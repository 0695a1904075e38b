"""Servers and groups, and who plays in them."""

import sqlite3

from core.model.people import Community, Failure, Member, Platform
from core.store.database import Sql

_MEMBERS = """SELECT c.*, m.player_id, m.name AS member_name, m.room, m.has_left, m.removed
              FROM members m JOIN communities c ON c.id = m.community_id"""


async def find(sql: Sql, platform: Platform, external_id: str) -> Community | None:
    row = await sql.one(
        "SELECT * FROM communities WHERE platform = ? AND external_id = ?", platform, external_id
    )
    return from_row(row) if row else None


async def save(tx: Sql, platform: Platform, external_id: str, name: str) -> Community:
    """An empty name, as given during an outage, keeps the known one."""
    (row,) = await tx.all(
        """INSERT INTO communities (platform, external_id, name) VALUES (?1, ?2, ?3)
           ON CONFLICT DO UPDATE SET name = iif(?3 = '', name, ?3) RETURNING *""",
        *(platform, external_id, name),
    )
    return from_row(row)


async def mark_welcomed(tx: Sql, community_id: int) -> bool:
    """Whether this is the first time."""
    return bool(
        await tx.one(
            "UPDATE communities SET welcomed = 1 WHERE id = ? AND NOT welcomed RETURNING 1", community_id
        )
    )


async def set_announcement(tx: Sql, community_id: int, room: str | None, hour: int) -> None:
    await tx.run(
        "UPDATE communities SET announce_room = ?, announce_hour = ?, announce_failure = NULL WHERE id = ?",
        *(room, hour, community_id),
    )


async def switch_off_announcement(tx: Sql, community_id: int, room: str, failure: Failure) -> None:
    """Unless an admin has moved it to another room meanwhile."""
    await tx.run(
        "UPDATE communities SET announce_room = NULL, "
        "announce_failure = ? WHERE id = ? AND announce_room = ?",
        *(failure, community_id, room),
    )


async def with_announcement(sql: Sql) -> list[Community]:
    """Those that have it on, and those where it failed."""
    rows = await sql.all(
        "SELECT * FROM communities WHERE coalesce(announce_room, announce_failure) IS NOT NULL"
    )
    return [from_row(row) for row in rows]


async def delete(tx: Sql, platform: Platform, external_id: str) -> None:
    await tx.run("DELETE FROM communities WHERE platform = ? AND external_id = ?", platform, external_id)


async def change_external_id(tx: Sql, old: Community, external_id: str) -> None:
    """Play under the new id before the news, or under the old one after it, made a second community.

    It is folded into the first, whose id is on the buttons.
    """
    # Message ids start again in the new chat, where the old ones name other people's messages.
    await tx.run("UPDATE games SET message_id = NULL WHERE community_id = ?", old.id)
    await tx.run("UPDATE announcements SET message_id = NULL WHERE community_id = ?", old.id)
    first = old
    if other := await find(tx, old.platform, external_id):
        first, second = (old, other) if old.id < other.id else (other, old)
        for table in ("members", "games", "shares"):
            await tx.run(
                f"UPDATE OR IGNORE {table} SET community_id = ? WHERE community_id = ?", first.id, second.id
            )
        await tx.run(
            "UPDATE OR REPLACE announcements SET community_id = ? WHERE community_id = ?", first.id, second.id
        )
        if second.announce_room is not None:
            await set_announcement(tx, first.id, second.announce_room, second.announce_hour)
        await delete(tx, second.platform, second.external_id)
    await tx.run("UPDATE communities SET external_id = ? WHERE id = ?", external_id, first.id)


async def member(sql: Sql, platform: Platform, external_id: str, player_id: int) -> Member | None:
    row = await sql.one(
        f"{_MEMBERS} WHERE platform = ? AND external_id = ? AND player_id = ?",
        platform,
        external_id,
        player_id,
    )
    return _member(row) if row else None


async def memberships(sql: Sql, player_id: int) -> list[Member]:
    return [_member(row) for row in await sql.all(f"{_MEMBERS} WHERE player_id = ? ORDER BY c.id", player_id)]


async def member_names(sql: Sql, community_id: int) -> list[sqlite3.Row]:
    """The player id, name, user id and handle of each member who can be looked up."""
    return await sql.all(
        """SELECT m.player_id, m.name, a.user_id, a.handle
           FROM members m JOIN communities c ON c.id = m.community_id
           JOIN accounts a ON a.player_id = m.player_id AND a.platform = c.platform
           WHERE c.id = ? AND NOT m.has_left AND NOT m.removed""",
        community_id,
    )


async def removed_members(sql: Sql, community_id: int) -> list[Member]:
    rows = await sql.all(f"{_MEMBERS} WHERE c.id = ? AND removed ORDER BY m.name", community_id)
    return [_member(row) for row in rows]


async def save_member(tx: Sql, community_id: int, player_id: int, name: str, room: str) -> None:
    await tx.run(
        """INSERT INTO members (community_id, player_id, name, room) VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT DO UPDATE SET name = ?3, room = ?4""",
        *(community_id, player_id, name, room),
    )


async def set_has_left(tx: Sql, community_id: int, player_id: int, has_left: bool) -> None:
    await tx.run(
        "UPDATE members SET has_left = ? WHERE community_id = ? AND player_id = ?",
        *(has_left, community_id, player_id),
    )


async def set_removed(tx: Sql, community_id: int, player_id: int, removed: bool) -> str | None:
    """The member's name, if there is such a member."""
    name: str | None = await tx.value(
        "UPDATE members SET removed = ? WHERE community_id = ? AND player_id = ? RETURNING name",
        *(removed, community_id, player_id),
    )
    return name


def from_row(row: sqlite3.Row) -> Community:
    return Community(
        id=row["id"],
        platform=Platform(row["platform"]),
        external_id=row["external_id"],
        name=row["name"],
        announce_room=row["announce_room"],
        announce_hour=row["announce_hour"],
        announce_failure=row["announce_failure"] and Failure(row["announce_failure"]),
    )


def _member(row: sqlite3.Row) -> Member:
    return Member(
        from_row(row),
        row["player_id"],
        row["member_name"],
        row["room"],
        bool(row["has_left"]),
        bool(row["removed"]),
    )
