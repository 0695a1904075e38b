"""Keeping track of a challenge's card: where it is, and which version it shows."""

from dataclasses import replace

from core.model.challenge import Challenge
from core.model.people import Community, Room
from core.play.challenges.limits import DAY, LONGEST_SECONDS
from core.play.world import World
from core.store.challenges import cards, challenges


async def record_card(world: World, shown: Challenge, room: Room, message_id: str | None) -> Challenge:
    async with world.db.transaction() as tx:
        await cards.record(tx, shown.id, room, message_id, shown.version)
    return replace(shown, room=room, message_id=message_id, version_shown=shown.version)


async def edited(world: World, shown: Challenge) -> None:
    async with world.db.transaction() as tx:
        await cards.mark_shown(tx, shown.id, shown.version)


async def not_edited(world: World, challenge: Challenge, for_good: bool) -> None:
    """Note a failed edit of a card, and forget the card if there is no hope.

    An edit that may work later is tried at each tick, until the longest challenge would be over.
    """
    if for_good or world.clock.now() > challenge.opened_at + LONGEST_SECONDS + DAY:
        async with world.db.transaction() as tx:
            await cards.forget(tx, challenge.id)


async def latest(world: World, challenge_id: int) -> Challenge | None:
    return await challenges.load(world.db.reader, challenge_id)


async def community(world: World, community_id: int) -> Community | None:
    return await cards.community(world.db.reader, community_id)


async def stale_ids(world: World, community_id: int) -> list[int]:
    return await cards.stale_ids(world.db.reader, community_id)


async def communities_with_stale(world: World) -> list[int]:
    return await cards.communities_with_stale(world.db.long_reader)
