"""What only a community's admins may do. The router has checked that they are."""

from bot.chat.fr import admin as fr
from bot.chat.fr import profile as fr_profile
from bot.chat.screen import Reply
from core.model.people import Address
from core.play.people import administration
from core.play.world import World


async def configure(world: World, address: Address, setting: str | None, hour: int | None) -> Reply:
    if setting or hour is not None:
        await administration.set_announcement(world, address, hour and hour % 24, is_on=setting != "stop")
    community = await administration.community_at(world, address)
    is_due = community.announce_hour <= world.clock.hour()
    return fr.settings(
        community,
        is_here=community.announce_room == address.room,
        is_imminent=is_due and not await administration.has_announced_today(world, community),
        zone=world.clock.zone.key,
        removed=await administration.removed_members(world, community),
    )


async def set_removed(world: World, address: Address, player_id: int, removed: bool) -> Reply:
    community = await administration.community_at(world, address)
    name = await administration.set_removed(world, community, player_id, removed)
    return fr_profile.nobody() if name is None else fr.removal(player_id, name, removed)
