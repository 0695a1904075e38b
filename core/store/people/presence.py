"""Whether members are still in their server or group."""

from datetime import date

from core.model.people import Community, Platform
from core.store.database import Sql
from core.store.people import communities


async def unchecked(
    sql: Sql, platform: Platform, since: float, idle_since: float, active_since: date, most: int
) -> list[tuple[Community, str]]:
    """The members to check, longest waiting first: not checked since `since`, or `idle_since` if idle."""
    query = """SELECT c.*, a.user_id FROM members m INDEXED BY members_to_check
               CROSS JOIN communities c ON c.id = m.community_id
               CROSS JOIN players p ON p.id = m.player_id
               CROSS JOIN accounts a ON a.player_id = p.id AND a.platform = c.platform
               WHERE NOT departed AND checked_at < :since AND c.platform = :platform
               AND (p.played_on >= :active OR checked_at < :idle) ORDER BY checked_at LIMIT :most"""
    rows = await sql.all(
        query, platform=platform, since=since, idle=idle_since, active=active_since, most=most
    )
    return [(communities.from_row(row), row["user_id"]) for row in rows]


async def record(tx: Sql, community: Community, user_id: str, departed: bool, now: float) -> None:
    query = """UPDATE members SET departed = max(departed, :departed), checked_at = :now
               WHERE community_id = :id AND player_id =
                   (SELECT player_id FROM accounts WHERE platform = :platform AND user_id = :user)"""
    await tx.run(
        query, id=community.id, platform=community.platform, user=user_id, departed=departed, now=now
    )
