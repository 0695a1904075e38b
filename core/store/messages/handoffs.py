"""The invitations to the private chat that are still up in Telegram's groups."""

from core.store.database import Sql


async def load(sql: Sql) -> list[tuple[int, int]]:
    rows = await sql.all("SELECT chat_id, message_id FROM handoffs")
    return [(chat_id, message_id) for chat_id, message_id in rows]


async def save(tx: Sql, chat_id: int, message_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO handoffs VALUES (:chat, :message)", chat=chat_id, message=message_id)


async def drop(tx: Sql, chat_id: int, message_id: int) -> None:
    query = "DELETE FROM handoffs WHERE chat_id = :chat AND message_id = :message"
    await tx.run(query, chat=chat_id, message=message_id)
