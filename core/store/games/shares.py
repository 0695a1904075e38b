"""What has been shared where, so that a second press posts nothing."""

from core.store.database import Sql


async def claim(tx: Sql, game_id: int, community_id: int, what: str) -> bool:
    query = "INSERT OR IGNORE INTO shares VALUES (?, ?, ?) RETURNING 1"
    return await tx.one(query, game_id, community_id, what) is not None


async def release(tx: Sql, game_id: int, community_id: int, what: str) -> None:
    await tx.run(
        "DELETE FROM shares WHERE (game_id, community_id, what) = (?, ?, ?)", game_id, community_id, what
    )
