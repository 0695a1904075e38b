"""What has been shared where, so that a second press posts nothing."""

from core.store.database import Sql


async def claim(tx: Sql, game_id: int, community_id: int, what: str) -> bool:
    query = "INSERT OR IGNORE INTO shares VALUES (:game, :community, :what) RETURNING 1"
    return await tx.one(query, game=game_id, community=community_id, what=what) is not None


async def release(tx: Sql, game_id: int, community_id: int, what: str) -> None:
    query = "DELETE FROM shares WHERE game_id = :game AND community_id = :community AND what = :what"
    await tx.run(query, game=game_id, community=community_id, what=what)
