"""What happens to a community as a whole: its settings, and the bot coming and going."""

from datetime import date, timedelta

from core.model.people import Address, Community, Member, Platform
from core.play.people import roll_call
from core.play.world import World
from core.store.people import announcements, communities, upgrades, zones


async def community_at(world: World, address: Address) -> Community:
    async with world.db.transaction() as tx:
        return await communities.save(tx, address.platform, address.external_id, address.name)


async def set_announcement(world: World, address: Address, hour: int | None, is_on: bool = True) -> None:
    """Switch the announcement on in that room, or off. Without an hour, the last one chosen stays."""
    async with world.db.transaction() as tx:
        community = await communities.save(tx, address.platform, address.external_id, address.name)
        hour = community.announce_hour if hour is None else hour
        await communities.set_announcement(tx, community.id, address.room if is_on else None, hour)


async def save_options(world: World, community: Community) -> None:
    async with world.db.transaction() as tx:
        await communities.save_options(tx, community)


async def next_announcement_day(world: World, community: Community) -> date:
    today = world.clock.in_zone(*community.zone).today()
    return today + timedelta(await announcements.was_claimed(world.db.reader, community.id, today))


async def member_departed(world: World, platform: Platform, external_id: str, user_id: str) -> None:
    """Record that a member has left the community. They count again from their next visit there."""
    if community := await communities.find(world.db.reader, platform, external_id):
        await roll_call.record(world, community, user_id, is_present=False)


async def removed_members(world: World, community: Community) -> list[Member]:
    return await communities.removed_members(world.db.reader, community.id)


async def set_removed(world: World, community: Community, player_id: int, removed: bool) -> str | None:
    async with world.db.transaction() as tx:
        return await communities.set_removed(tx, community.id, player_id, removed)


async def join(world: World, address: Address) -> Community | None:
    """Record the bot's arrival. Returns the community if the bot has yet to introduce itself there."""
    async with world.db.transaction() as tx:
        community = await communities.save(tx, address.platform, address.external_id, address.name)
        return community if await communities.mark_welcomed(tx, community.id) else None


async def leave(world: World, platform: Platform, external_id: str) -> None:
    """Delete a community's settings, members and shared games. Players keep their XP, streaks and ratings."""
    async with world.db.transaction() as tx:
        await communities.delete(tx, platform, external_id)
    await world.db.scrub()


async def follow_new_id(world: World, platform: Platform, old_id: str, new_id: str) -> None:
    """Move a group to its new id. The platform reports it several times, so repeats do nothing."""
    async with world.db.transaction() as tx:
        if community := await communities.find(tx, platform, old_id):
            if new := await communities.find(tx, platform, new_id):
                # The two get one zone, which must take nobody's date back.
                for each in (community, new):
                    await zones.hold_date(
                        tx, zones.FOLLOWERS, each.id, world.clock.in_zone(*each.zone).today()
                    )
            await upgrades.follow(tx, community, new_id)
