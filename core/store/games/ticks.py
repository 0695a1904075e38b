"""The places ticked so far in a reverse hangman, one bit each."""

from core.store.database import Sql


async def load(sql: Sql, game_id: int) -> int:
    return int(await sql.value("SELECT ticked FROM games WHERE id = :game", game=game_id) or 0)


async def save(tx: Sql, game_id: int, ticked: int) -> None:
    await tx.run("UPDATE games SET ticked = :ticked WHERE id = :game", ticked=ticked, game=game_id)
