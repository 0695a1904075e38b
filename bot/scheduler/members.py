"""Keeping up with a platform's members: who has left, the bot included, and who holds the champion's role."""

import logging

from bot.chat.sender import MaybeSentError, NotSentError, Sender
from core.model.people import Community, Platform
from core.play.people import privacy, removals, roll_call
from core.play.standings import honours
from core.play.world import World

log = logging.getLogger(__name__)


async def keep_up(world: World, platform: Platform, sender: Sender) -> None:
    for community, role, user_id, held in await honours.role_changes(world, platform):
        if not sender.reaches(community):
            continue
        if sender.may_give_role(community, role):
            await _set_role(world, sender, community, role, user_id, held)
        elif not held:
            await privacy.give_up_role(world, community, role, user_id)
    for community, user_id in await roll_call.due(world, platform):
        is_present = await sender.has_member(community, user_id) if sender.reaches(community) else None
        await roll_call.record(world, community, user_id, is_present)
    for community in await removals.due(world, platform):
        if await removals.record(world, community, sender.bot_id, await sender.has_bot(community)):
            log.info("Forgot %s:%s, which has removed the bot", platform, community.external_id)


async def _set_role(
    world: World, sender: Sender, community: Community, role: str, user_id: str, held: bool
) -> None:
    try:
        await sender.set_role(community, role, user_id, held)
    except (NotSentError, MaybeSentError) as error:
        log.warning("Could not change a role in %s:%s: %s", community.platform, community.external_id, error)
        # It is tried again at the next tick, unless it will never work.
        if isinstance(error, MaybeSentError) or error.failure is None:
            return
    await honours.role_changed(world, community, role, user_id, held)
