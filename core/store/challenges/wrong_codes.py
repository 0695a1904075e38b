"""The wrong challenge codes that players tried, counted so that nobody finds a code by guessing."""

from core.store.database import Sql


async def add(tx: Sql, player_id: int, now: float) -> None:
    await tx.run("INSERT INTO wrong_codes VALUES (:player, :now)", player=player_id, now=now)


async def count_since(sql: Sql, player_id: int, since: float) -> int:
    query = "SELECT count(*) FROM wrong_codes WHERE player_id = :player AND tried_at > :since"
    return int(await sql.value(query, player=player_id, since=since))


async def any_before(sql: Sql, before: float) -> bool:
    return await sql.one("SELECT 1 FROM wrong_codes WHERE tried_at <= :before", before=before) is not None


async def drop_before(tx: Sql, before: float) -> None:
    await tx.run("DELETE FROM wrong_codes WHERE tried_at <= :before", before=before)
