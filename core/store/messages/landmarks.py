"""The public messages that the bot keeps up to date, and that no other screen may replace."""

import json

from core.model.people import Address
from core.store.database import Sql


async def includes(sql: Sql, address: Address, message_ids: list[str]) -> bool:
    """Whether one of these messages is an announcement, a challenge's card or a shared game's board."""
    query = """
        WITH here AS (SELECT id FROM communities WHERE platform = :platform AND external_id = :external)
        SELECT 1 FROM (
            SELECT message_id FROM announcements WHERE community_id IN here
            UNION ALL SELECT message_id FROM challenges WHERE community_id IN here
            UNION ALL SELECT message_id FROM games WHERE community_id IN here)
        WHERE message_id IN (SELECT value FROM json_each(:ids)) LIMIT 1"""
    named = {"platform": address.platform, "external": address.external_id, "ids": json.dumps(message_ids)}
    return await sql.one(query, **named) is not None
