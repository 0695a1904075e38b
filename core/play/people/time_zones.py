"""Choosing time zones, which decide when each player's day ends.

Only a choice of zone moves a date, the player's or their home's, and never back or onto a closed day. Someone
who has not played yet has no date of their own, and is on that of the last community they visited.
"""

import math
from dataclasses import dataclass
from datetime import date, timedelta

from core.model.clock import Clock
from core.model.people import Address, Community, Player, Visitor, Zone
from core.play.world import World
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import games, streaks
from core.store.people import announcements, communities, players, zones

# Two changes are allowed at once, so that a slip can be mended, and then one each week.
LOCK_DAYS = 7
_DAY = 86400


@dataclass(frozen=True, slots=True)
class ZoneLocked:
    days: int


async def choose_for_player(world: World, visitor: Visitor, name: str) -> ZoneLocked | None:
    before, earliest = visitor.clock, await _earliest_date(world)
    if visitor.player.has_own_zone and name == before.zone.key:
        return None
    async with world.db.transaction() as tx:
        zone = Zone(name, max(earliest, await _date_to_keep(world, tx, visitor.id)))
        if wait := await zones.choose(tx, "players", visitor.id, zone, before.now(), LOCK_DAYS * _DAY):
            return ZoneLocked(math.ceil(wait / _DAY))
        await _move_midnight(tx, zones.ONE_PLAYER, visitor.id, before, world.clock.in_zone(*zone))
    world.open_days.forget_zones()
    return None


async def choose_for_community(
    world: World, address: Address, name: str, admin: Visitor | None = None
) -> ZoneLocked | None:
    """Set a community's time zone. An admin who has no home yet follows the zone that they choose."""
    earliest = await _earliest_date(world)
    async with world.db.transaction() as tx:
        community = await communities.save(tx, address.platform, address.external_id, address.name)
        before = world.clock.in_zone(*community.zone)
        if name == before.zone.key:
            return None
        today = before.today()
        zone = Zone(name, today if await zones.has_date(tx, community.id, today) else earliest)
        if admin:
            await zones.adopt_home(tx, admin.id, community.id, admin.today)
        if wait := await zones.choose(tx, "communities", community.id, zone, before.now(), LOCK_DAYS * _DAY):
            return ZoneLocked(math.ceil(wait / _DAY))
        after = world.clock.in_zone(*zone)
        await zones.hold_date(tx, zones.FOLLOWERS, community.id, today)
        await _move_midnight(tx, zones.FOLLOWERS, community.id, before, after)
        await announcements.take_back(tx, community.id, after.today())
    world.open_days.forget_zones()
    return None


def is_passing_through(player: Player, community: Community) -> bool:
    """Whether this community becomes the player's home for now: they have not played, and it is not yet."""
    return player.played_on is None and player.home_id != community.id


async def note_play(tx: Sql, visitor: Visitor) -> None:
    """Records that they have played today, which gives them a date and perhaps a home."""
    player, today = visitor.player, visitor.today
    if player.played_on != today:
        await players.mark_played(tx, player.id, today)
    if player.home_id is None and not player.has_own_zone:
        await zones.adopt_home(tx, player.id, visitor.community.id if visitor.community else None, today)


async def link(world: World, tx: Sql, kept: int, absorbed: int) -> Clock:
    """Move two players who are about to be merged to one zone, on the later of their dates."""
    before = {player: await clock_of(world, tx, player) for player in (kept, absorbed)}
    latest = max([await _date_to_keep(world, tx, player) for player in before])
    await zones.inherit(tx, kept, absorbed)
    if latest > date.min:
        await zones.hold_date(tx, zones.ONE_PLAYER, kept, latest)
    after = await clock_of(world, tx, kept)
    for player, clock in before.items():
        await _move_midnight(tx, zones.ONE_PLAYER, player, clock, after)
    return after


async def clock_of(world: World, sql: Sql, player_id: int) -> Clock:
    return world.clock.in_zone(*await zones.of_player(sql, player_id))


async def community_on_another_date(world: World, visitor: Visitor) -> Community | None:
    """The community that they are in or, in private, one of theirs that announces, if its date differs."""
    if visitor.community:
        joined = [visitor.community]
    else:
        members = await communities.memberships(world.db.reader, visitor.id)
        joined = [each.community for each in members if each.community.announce_room is not None]
    return next((each for each in joined if world.clock.in_zone(*each.zone).today() != visitor.today), None)


async def _date_to_keep(world: World, sql: Sql, player_id: int) -> date:
    """The date that a player must not go back from."""
    has_played, seen_from = await zones.own_date(sql, player_id)
    return (await clock_of(world, sql, player_id)).today() if has_played else seen_from


async def _move_midnight(tx: Sql, who: str, row_id: int, before: Clock, after: Clock) -> None:
    """Spare games under way, and excuse the days that a move to the east skips or cuts short."""
    today = before.today()
    await games.set_missing_deadlines(tx, who, row_id, today, before.start_of(today + timedelta(1)))
    if after.seconds_to_tomorrow() + 1 < before.seconds_to_tomorrow() or after.today() > today:
        await streaks.excuse(tx, f"player_id IN ({who})", today, after.today(), id=row_id)


async def _earliest_date(world: World) -> date:
    # No day comes before the first one drawn, so a zone that is ahead must not be the first to ask.
    await world.schedule.puzzle(Variant.WORDLE, world.clock.today())
    return await world.open_days.earliest_date()
