"""The bookkeeping of announcements. Each is claimed before it is sent, so a crash cannot double it."""

from dataclasses import dataclass
from datetime import date

from core.model.messages import Posted
from core.model.people import Community, Failure, Platform
from core.play.world import World
from core.rules.variants import Variant
from core.store.games import results
from core.store.people import announcements, communities


@dataclass(frozen=True, slots=True)
class Claim:
    community: Community
    room: str
    at: float


async def due(world: World, platform: Platform, day: date, resend_within: float) -> list[Community]:
    """A post that got no answer is sent again only while the platform would drop a duplicate."""
    since = _resend_since(world, resend_within)
    return await announcements.due(world.db.long_reader, platform, day, world.clock.hour(), since)


async def results_so_far(world: World, community: Community, day: date) -> int:
    puzzle = await world.schedule.puzzle(Variant.WORDLE, day)
    return sum((await results.spread(world.db.long_reader, puzzle.id, community.id)).values())


async def claim(world: World, community: Community, day: date, resend_within: float) -> Claim | None:
    assert community.announce_room is not None
    async with world.db.transaction() as tx:
        now = world.clock.now()
        claimed = await announcements.claim(tx, community, day, now, _resend_since(world, resend_within))
    return Claim(community, community.announce_room, now) if claimed else None


async def release(world: World, claimed: Claim, failure: Failure | None) -> None:
    """It was not posted. The next tick tries again, unless the room is lost for good."""
    community = claimed.community
    async with world.db.transaction() as tx:
        await announcements.release(tx, community.id, claimed.at)
        if failure:
            await communities.switch_off_announcement(tx, community.id, claimed.room, failure)


async def written(world: World, community: Community, message_id: str, shown: int) -> None:
    async with world.db.transaction() as tx:
        await announcements.mark_written(tx, community.id, message_id, shown, world.clock.now())


async def outdated(world: World, platform: Platform, day: date) -> list[Posted]:
    """Once in each minute of the clock. Ticks are 60 s apart, so waiting 60 s would skip every other one."""
    puzzle = await world.schedule.puzzle(Variant.WORDLE, day)
    before = world.clock.now() // 60 * 60
    return await announcements.outdated(world.db.long_reader, platform, day, puzzle.id, before)


async def stop_editing(world: World, community: Community) -> None:
    async with world.db.transaction() as tx:
        await announcements.stop_editing(tx, community.id)


def _resend_since(world: World, within: float) -> float:
    return world.clock.now() - within if within else float("inf")
