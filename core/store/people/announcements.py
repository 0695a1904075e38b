"""The record of what was announced, which is what keeps it to once a day."""

from datetime import date

from core.model.messages import Posted
from core.model.people import Community, Platform
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.people.communities import from_row

_RESULTS_TODAY = """(SELECT count(*) FROM members m CROSS JOIN results r USING (player_id)
                     WHERE m.community_id = a.community_id AND NOT m.removed AND r.puzzle_id = ?3)"""


async def due(sql: Sql, platform: Platform, today: date, hour: int, resend_since: float) -> list[Community]:
    """Not yet tried today, or tried since `resend_since` with no answer."""
    rows = await sql.all(
        """SELECT c.* FROM communities c LEFT JOIN announcements a ON a.community_id = c.id AND a.day >= ?2
           WHERE platform = ?1 AND announce_room IS NOT NULL AND announce_hour <= ?3
           AND (a.claimed_at IS NULL OR (a.message_id IS NULL AND a.claimed_at >= ?4)) ORDER BY c.id""",
        *(platform, today, hour, resend_since),
    )
    return [from_row(row) for row in rows]


async def claim(tx: Sql, community: Community, today: date, now: float, resend_since: float) -> bool:
    """False if another process got there first, or if the settings have changed meanwhile."""
    claimed = await tx.one(
        """INSERT INTO announcements (community_id, day, room, claimed_at)
           SELECT id, ?2, announce_room, ?3 FROM communities WHERE id = ?1 AND announce_room = ?5
           ON CONFLICT DO UPDATE SET day = ?2, room = ?5, message_id = NULL,
               claimed_at = iif(day < ?2 OR claimed_at IS NULL, ?3, claimed_at)
           WHERE day < ?2 OR claimed_at IS NULL OR (message_id IS NULL AND claimed_at >= ?4)
           RETURNING 1""",
        *(community.id, today, now, resend_since, community.announce_room),
    )
    return claimed is not None


async def release(tx: Sql, community_id: int, claimed_at: float) -> None:
    """Only a first attempt is released: an earlier one that got no answer may have been posted."""
    await tx.run(
        "UPDATE announcements SET claimed_at = NULL WHERE community_id = ? AND claimed_at = ?",
        *(community_id, claimed_at),
    )


async def was_claimed(sql: Sql, community_id: int, today: date) -> bool:
    query = "SELECT 1 FROM announcements WHERE community_id = ? AND day = ? AND claimed_at IS NOT NULL"
    return await sql.one(query, community_id, today) is not None


async def mark_written(tx: Sql, community_id: int, message_id: str, results: int, now: float) -> None:
    await tx.run(
        "UPDATE announcements SET message_id = ?, results_shown = ?, written_at = ? WHERE community_id = ?",
        *(message_id, results, now, community_id),
    )


async def stop_editing(tx: Sql, community_id: int) -> None:
    await tx.run("UPDATE announcements SET written_at = NULL WHERE community_id = ?", community_id)


async def outdated(sql: Sql, platform: Platform, today: date, puzzle_id: int, before: float) -> list[Posted]:
    """Today's posts, last written before that instant, that no longer show every result."""
    rows = await sql.all(
        f"""SELECT c.*, a.room, a.message_id, {_RESULTS_TODAY} AS results
            FROM announcements a JOIN communities c ON c.id = a.community_id
            WHERE platform = ?1 AND a.day = ?2 AND announce_room IS NOT NULL AND a.message_id IS NOT NULL
            AND a.written_at < ?4 AND results != a.results_shown ORDER BY a.written_at""",
        *(platform, today, puzzle_id, before),
    )
    return [Posted(from_row(row), row["room"], row["message_id"], row["results"]) for row in rows]


async def last_day_unsolved(sql: Sql, community_id: int, before: date) -> int:
    """The number of the latest word that no member found, or 0."""
    number = await sql.value(
        """SELECT number FROM puzzles p WHERE variant = ? AND day < ? AND NOT EXISTS
           (SELECT 1 FROM members m CROSS JOIN results r USING (player_id)
            WHERE m.community_id = ? AND r.puzzle_id = p.id AND r.won)
           ORDER BY day DESC LIMIT 1""",
        *(Variant.WORDLE, before, community_id),
    )
    return int(number or 0)
