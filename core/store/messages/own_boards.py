"""Which message shows a player's own game in their private chat."""

from datetime import date

from core.model.people import Platform
from core.store.database import Sql

_KEPT_DAYS = 7  # from the day that a finished game began


async def message_of(sql: Sql, platform: Platform, game_id: int) -> str | None:
    query = "SELECT message_id FROM own_boards WHERE game_id = :game AND platform = :platform"
    message_id: str | None = await sql.value(query, game=game_id, platform=platform)
    return message_id


async def game_in(sql: Sql, platform: Platform, user_id: str, message_id: str) -> int | None:
    query = """SELECT game_id FROM own_boards
               WHERE platform = :platform AND user_id = :user AND message_id = :message"""
    game_id: int | None = await sql.value(query, platform=platform, user=user_id, message=message_id)
    return game_id


async def save(tx: Sql, platform: Platform, user_id: str, game_id: int, message_id: str) -> None:
    """Record which message shows the game, unless the player has erased their data meanwhile."""
    query = """INSERT INTO own_boards SELECT id, :platform, :user, :message FROM games WHERE id = :game
               ON CONFLICT DO UPDATE SET message_id = :message"""
    await tx.run(query, game=game_id, platform=platform, user=user_id, message=message_id)


async def drop_finished(tx: Sql, closed: date) -> None:
    query = f"""DELETE FROM own_boards WHERE (SELECT outcome IS NOT NULL AND
                    day < date(:closed, '-{_KEPT_DAYS} days') FROM games WHERE id = game_id)"""
    await tx.run(query, closed=closed)
