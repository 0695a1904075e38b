"""Following a group that its platform has given a new id."""

from core.model.people import Community
from core.store.database import Sql
from core.store.people import communities
from core.store.people.traces import Trace

_MOVE = "SET community_id = :kept WHERE community_id = :merged"
_MERGE = (
    # A setting that was chosen on one side only stays. Chosen on both, the later community's wins.
    """UPDATE communities AS own SET
           welcomed = max(own.welcomed, other.welcomed), bot_id = coalesce(other.bot_id, own.bot_id),
           announce_room = coalesce(other.announce_room, own.announce_room),
           announce_hour = iif(other.announce_room NOTNULL OR other.announce_hour, other.announce_hour,
                               own.announce_hour),
           announce_failure = iif(coalesce(other.announce_room, own.announce_room) ISNULL,
                                  coalesce(other.announce_failure, own.announce_failure), NULL),
           announce_sound = max(own.announce_sound, other.announce_sound),
           announce_role = coalesce(other.announce_role, own.announce_role),
           champion_role = coalesce(other.champion_role, own.champion_role),
           zone = coalesce(other.zone, own.zone),
           zone_from = (SELECT max(zone_from) FROM communities WHERE id IN (:kept, :merged)),
           zone_locked_until = max(own.zone_locked_until, other.zone_locked_until)
       FROM communities other WHERE own.id = :kept AND other.id = :merged""",
    # A member of both is as last seen, and stays out of the rankings if they were out of either's.
    """INSERT INTO members (community_id, player_id, name, room, has_left, removed, departed, checked_at,
                            joined_on)
       SELECT :kept, player_id, name, room, has_left, removed, departed, checked_at, joined_on
       FROM members WHERE community_id = :merged
       ON CONFLICT DO UPDATE SET
           name = iif(excluded.checked_at < checked_at, name, excluded.name),
           room = iif(excluded.checked_at < checked_at, room, excluded.room),
           departed = iif(excluded.checked_at < checked_at, departed, excluded.departed),
           checked_at = max(checked_at, excluded.checked_at), joined_on = min(joined_on, excluded.joined_on),
           has_left = max(has_left, excluded.has_left), removed = max(removed, excluded.removed)""",
    f"UPDATE titles {_MOVE} AND period NOT IN (SELECT period FROM titles WHERE community_id = :kept)",
    f"""UPDATE OR REPLACE announcements {_MOVE} AND NOT EXISTS (
            SELECT 1 FROM announcements own WHERE own.community_id = :kept
            AND (own.day, own.claimed_at NOTNULL, own.message_id NOTNULL)
                > (announcements.day, announcements.claimed_at NOTNULL, announcements.message_id NOTNULL))""",
    *(
        f"UPDATE OR IGNORE {table} {_MOVE}"
        for table in ("games", "shares", "challenges", "role_holders", "points")
    ),
    # The later community's timetable wins, but never goes back to a round that either has posted.
    """UPDATE timetables SET slot = (SELECT max(slot) FROM timetables WHERE community_id IN (:kept, :merged))
       WHERE community_id = :merged""",
    f"UPDATE OR REPLACE timetables {_MOVE}",
    f"UPDATE OR REPLACE traces SET subject = :kept WHERE what = '{Trace.REMOVAL}' AND subject = :merged",
    "UPDATE players SET home_id = :kept WHERE home_id = :merged",
    "DELETE FROM communities WHERE id = :merged",
)


async def follow(tx: Sql, old: Community, external_id: str) -> None:
    """Gives the community its new id, and merges the two if people have played under both.

    The one that was stored first is kept, because the buttons already posted carry its id.
    """
    # Message ids start again in the new chat, so the stored ones would point at other people's messages.
    for table in ("games", "announcements", "challenges"):
        await tx.run(f"UPDATE {table} SET message_id = NULL WHERE community_id = :old", old=old.id)
    new = await communities.find(tx, old.platform, external_id) or old
    kept, merged = sorted((old.id, new.id))
    if kept != merged:
        for statement in _MERGE:
            await tx.run(statement, kept=kept, merged=merged)
    query = """UPDATE communities SET external_id = :external_id, name = :name, bot_missing_since = NULL
               WHERE id = :kept"""
    await tx.run(query, external_id=external_id, name=new.name or old.name, kept=kept)
