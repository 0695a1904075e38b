"""Each community's latest announcement. It is recorded before it is sent, so that a day gets only one."""

from datetime import date

from core.model.messages import Posted
from core.model.people import Community, Platform
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.people.communities import from_row

_RESULTS_TODAY = """(SELECT count(*) FROM members m CROSS JOIN results r USING (player_id)
                     WHERE m.community_id = a.community_id AND NOT m.removed AND r.puzzle_id = :puzzle)"""


async def due(sql: Sql, platform: Platform, today: date, hour: int, resend_since: float) -> list[Community]:
    """The communities not yet tried today, and those whose send since `resend_since` got no answer."""
    query = """SELECT c.* FROM communities c
               LEFT JOIN announcements a ON a.community_id = c.id AND a.day >= :today
               WHERE platform = :platform AND announce_room IS NOT NULL AND announce_hour <= :hour
               AND (a.claimed_at IS NULL OR (a.message_id IS NULL AND a.claimed_at >= :since))
               ORDER BY c.id"""
    rows = await sql.all(query, platform=platform, today=today, hour=hour, since=resend_since)
    return [from_row(row) for row in rows]


async def claim(tx: Sql, community: Community, today: date, now: float, resend_since: float) -> bool:
    """Reserve today's post. False if another process has it, or if the room has changed meanwhile."""
    query = """INSERT INTO announcements (community_id, day, room, claimed_at)
               SELECT id, :today, :room, :now FROM communities WHERE id = :id AND announce_room = :room
               ON CONFLICT DO UPDATE SET day = :today, room = :room, message_id = NULL,
                   claimed_at = iif(day < :today OR claimed_at IS NULL, :now, claimed_at)
               WHERE day < :today OR claimed_at IS NULL OR (message_id IS NULL AND claimed_at >= :since)
               RETURNING 1"""
    room = community.announce_room
    return bool(await tx.one(query, id=community.id, room=room, today=today, now=now, since=resend_since))


async def release(tx: Sql, community_id: int, claimed_at: float) -> None:
    """Undo the claim of a first attempt. A resend keeps it: the send before it may have been posted."""
    query = "UPDATE announcements SET claimed_at = NULL WHERE community_id = :community AND claimed_at = :at"
    await tx.run(query, community=community_id, at=claimed_at)


async def was_claimed(sql: Sql, community_id: int, today: date) -> bool:
    query = "SELECT 1 FROM announcements WHERE community_id = :id AND day = :today AND claimed_at IS NOT NULL"
    return await sql.one(query, id=community_id, today=today) is not None


async def mark_written(tx: Sql, community_id: int, message_id: str, results: int, now: float) -> None:
    query = """UPDATE announcements SET message_id = :message, results_shown = :results, written_at = :now
               WHERE community_id = :community"""
    await tx.run(query, community=community_id, message=message_id, results=results, now=now)


async def stop_editing(tx: Sql, community_id: int) -> None:
    await tx.run("UPDATE announcements SET written_at = NULL WHERE community_id = :id", id=community_id)


async def outdated(sql: Sql, platform: Platform, today: date, puzzle_id: int, before: float) -> list[Posted]:
    """Today's posts that no longer show every result, unless they were written at `before` or later."""
    query = f"""SELECT c.*, a.room, a.message_id, {_RESULTS_TODAY} AS results
                FROM announcements a JOIN communities c ON c.id = a.community_id
                WHERE platform = :platform AND a.day = :today AND announce_room IS NOT NULL
                AND a.message_id IS NOT NULL AND a.written_at < :before AND results != a.results_shown
                ORDER BY a.written_at"""
    rows = await sql.all(query, platform=platform, today=today, puzzle=puzzle_id, before=before)
    return [Posted(from_row(row), row["room"], row["message_id"], row["results"]) for row in rows]


async def last_day_unsolved(sql: Sql, community_id: int, before: date) -> int:
    """The number of the latest word that no member found, or 0."""
    query = """SELECT number FROM puzzles p WHERE variant = :variant AND day < :before AND NOT EXISTS
               (SELECT 1 FROM members m CROSS JOIN results r USING (player_id)
                WHERE m.community_id = :community AND r.puzzle_id = p.id AND r.won)
               ORDER BY day DESC LIMIT 1"""
    return int(await sql.value(query, variant=Variant.WORDLE, before=before, community=community_id) or 0)
