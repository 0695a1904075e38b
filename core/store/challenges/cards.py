"""Which message shows a challenge, and whether it is up to date."""

from core.model.people import Community, Room
from core.store.database import Sql
from core.store.people import communities

_STALE = "version_shown < version AND message_id IS NOT NULL"


async def record(tx: Sql, challenge_id: int, room: Room, message_id: str | None, version: int) -> None:
    query = """UPDATE challenges SET community_id = (SELECT id FROM communities WHERE id = :community),
               room = :room, message_id = :message, version_shown = :version WHERE id = :id"""
    await tx.run(
        query,
        id=challenge_id,
        community=room.community_id,
        room=room.name,
        message=message_id,
        version=version,
    )


async def mark_shown(tx: Sql, challenge_id: int, version: int) -> None:
    query = "UPDATE challenges SET version_shown = :version WHERE id = :id"
    await tx.run(query, id=challenge_id, version=version)


async def forget(tx: Sql, challenge_id: int) -> None:
    await tx.run("UPDATE challenges SET message_id = NULL WHERE id = :id", id=challenge_id)


async def community(sql: Sql, community_id: int) -> Community | None:
    row = await sql.one("SELECT * FROM communities WHERE id = :id", id=community_id)
    return communities.from_row(row) if row else None


async def stale_ids(sql: Sql, community_id: int) -> list[int]:
    query = f"SELECT id FROM challenges WHERE community_id = :community AND {_STALE}"
    return [challenge_id for (challenge_id,) in await sql.all(query, community=community_id)]


async def communities_with_stale(sql: Sql) -> list[int]:
    query = f"SELECT DISTINCT community_id FROM challenges WHERE community_id IS NOT NULL AND {_STALE}"
    return [community_id for (community_id,) in await sql.all(query)]
