"""The channel in which the bot writes to an account, on a platform where one must be opened first."""

from core.model.people import Platform
from core.store.database import Sql


async def find(sql: Sql, platform: Platform, user_id: str) -> str | None:
    query = "SELECT inbox FROM accounts WHERE platform = :platform AND user_id = :user"
    channel_id: str | None = await sql.value(query, platform=platform, user=user_id)
    return channel_id


async def save(tx: Sql, platform: Platform, user_id: str, channel_id: str | None) -> None:
    query = "UPDATE accounts SET inbox = :channel WHERE platform = :platform AND user_id = :user"
    await tx.run(query, platform=platform, user=user_id, channel=channel_id)
