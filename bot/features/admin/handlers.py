"""Each verb calls a use case, and hands the outcome to its screen."""

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.admin import screens
from bot.features.admin.verbs import Configure, RemoveMember
from bot.features.profile.screens import nobody
from core.play.people import administration


@handles
async def configure(turn: Turn, verb: Configure) -> Reply:
    world, address = turn.world, turn.address
    if verb.setting or verb.hour is not None:
        await administration.set_announcement(
            world, address, verb.hour and verb.hour % 24, is_on=verb.setting != "stop"
        )
    community = await administration.community_at(world, address)
    return screens.settings(
        community,
        is_here=community.announce_room == address.room,
        is_imminent=await administration.is_announcement_due(world, community),
        zone=world.clock.zone.key,
        removed=await administration.removed_members(world, community),
    )


@handles
async def remove_member(turn: Turn, verb: RemoveMember) -> Reply:
    community = await administration.community_at(turn.world, turn.address)
    name = await administration.set_removed(turn.world, community, verb.player, verb.on)
    return nobody() if name is None else screens.removal(verb.player, name, verb.on)
