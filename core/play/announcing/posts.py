"""The bookkeeping of announcements. Each is claimed before it is sent, so a crash cannot double it."""

import math
from dataclasses import dataclass
from datetime import date

from core.model.messages import Freshness, Posted
from core.model.people import Community, Failure, Platform
from core.model.story import Story
from core.play.announcing import bulletins
from core.play.world import World
from core.store.people import announcements, communities, stories


@dataclass(frozen=True, slots=True)
class Claim:
    community: Community
    room: str
    at: float


async def due(world: World, platform: Platform, resend_within: float) -> list[tuple[Community, date]]:
    """The communities whose announcement is due, each with its day.

    A post that got no answer is sent again only while the platform would drop a duplicate.
    """
    announcing = await announcements.last_days(
        world.db.long_reader, platform, _resend_since(world, resend_within)
    )
    clocks = (
        (community, last_day, world.clock.in_zone(*community.zone)) for community, last_day in announcing
    )
    return [
        (community, clock.today())
        for community, last_day, clock in clocks
        if last_day < clock.today() and community.announce_hour <= clock.hour()
    ]


def is_current(world: World, community: Community, day: date) -> bool:
    return world.clock.in_zone(*community.zone).today() == day


async def claim(world: World, community: Community, day: date, resend_within: float) -> Claim | None:
    assert community.announce_room is not None
    async with world.db.transaction() as tx:
        now = world.clock.now()
        claimed = await announcements.claim(tx, community, day, now, _resend_since(world, resend_within))
    return Claim(community, community.announce_room, now) if claimed else None


async def release(world: World, claimed: Claim, failure: Failure | None) -> None:
    """Give up a claim that was not posted. The next tick tries again, unless the room is lost for good."""
    community = claimed.community
    async with world.db.transaction() as tx:
        await announcements.release(tx, community.id, claimed.at)
        if failure:
            await communities.switch_off_announcement(tx, community.id, claimed.room, failure)


async def written(
    world: World,
    community: Community,
    day: date,
    message_id: str,
    shown: Freshness,
    story: Story | None = None,
) -> None:
    async with world.db.transaction() as tx:
        await announcements.mark_written(tx, community.id, day, message_id, shown, world.clock.now())
        if story:
            await stories.mark_told(tx, community.id, day, story.plot)


async def outdated(world: World, platform: Platform) -> list[Posted]:
    """The posts that need an edit, and were not yet written in this minute of the clock.

    Ticks are 60 s apart, so waiting a full 60 s would skip every other one.
    """
    earliest, before = await world.open_days.earliest_date(), world.clock.now() // 60 * 60
    posts = await announcements.editable(world.db.long_reader, platform, earliest, before)
    stages = {day: await bulletins.stage_of(world, day) for day in {post.day for post in posts}}
    return [
        post
        for post in posts
        if post.shown != (post.results, stages[post.day]) and is_current(world, post.community, post.day)
    ]


async def stop_editing(world: World, community: Community) -> None:
    async with world.db.transaction() as tx:
        await announcements.stop_editing(tx, community.id)


def _resend_since(world: World, within: float) -> float:
    # With the clock set back, there is no telling how long ago a send was.
    return world.clock.now() - within if within and not world.clock.seconds_behind() else math.inf
