"""Finding the servers and groups that removed the bot while it was stopped, and forgetting them."""

from datetime import timedelta

from core.model.people import Community, Platform
from core.play.people import administration
from core.play.world import World
from core.store.people import removals

CHECKED_EVERY = timedelta(days=1)
CHECKED_A_TICK = 10
# So that one wrong answer from a platform deletes nothing, and an admin has time to add the bot back.
MISSING_FOR = timedelta(days=7)


async def due(world: World, platform: Platform) -> list[Community]:
    since = world.clock.now() - CHECKED_EVERY.total_seconds()
    return await removals.unchecked(world.db.long_reader, platform, since, CHECKED_A_TICK)


async def record(world: World, community: Community, bot_id: str, has_bot: bool | None) -> bool:
    """Takes note of the platform's answer, if it gave one. Returns whether the community was deleted."""
    now, missing_since = world.clock.now(), None
    async with world.db.transaction() as tx:
        await removals.mark_checked(tx, community.id, now)
        if has_bot:
            await removals.mark_present(tx, community.id, bot_id)
        elif has_bot is False:
            missing_since = await removals.mark_missing(tx, community.id, bot_id, now)
    if missing_since is None or now - missing_since < MISSING_FOR.total_seconds():
        return False
    await administration.leave(world, community.platform, community.external_id)
    return True
