"""Whether the bot is still in each server or group."""

from core.model.people import Community, Platform
from core.store.database import Sql
from core.store.people import communities


async def unchecked(sql: Sql, platform: Platform, since: float, most: int) -> list[Community]:
    """The communities where the bot's presence was not checked after `since`, longest waiting first."""
    query = """SELECT * FROM communities WHERE platform = :platform AND bot_checked_at <= :since
               ORDER BY bot_checked_at LIMIT :most"""
    rows = await sql.all(query, platform=platform, since=since, most=most)
    return [communities.from_row(row) for row in rows]


async def mark_checked(tx: Sql, community_id: int, now: float) -> None:
    await tx.run("UPDATE communities SET bot_checked_at = :now WHERE id = :id", id=community_id, now=now)


async def mark_present(tx: Sql, community_id: int, bot_id: str) -> None:
    query = "UPDATE communities SET bot_id = :bot, bot_missing_since = NULL WHERE id = :id"
    await tx.run(query, id=community_id, bot=bot_id)


async def mark_missing(tx: Sql, community_id: int, bot_id: str, now: float) -> float | None:
    """Record that the bot is missing from a community, and return since when.

    None if this bot is not known to have been there. Where no bot's id is stored yet, a Telegram group, a
    greeting or an announcement shows that it was.
    """
    query = """UPDATE communities SET bot_missing_since = coalesce(bot_missing_since, :now)
               WHERE id = :id AND coalesce(bot_id = :bot, platform = 'telegram' OR welcomed
                   OR announce_room NOTNULL
                   OR id IN (SELECT community_id FROM announcements WHERE crowned_on NOTNULL))
               RETURNING bot_missing_since"""
    since: float | None = await tx.value(query, id=community_id, bot=bot_id, now=now)
    return since
