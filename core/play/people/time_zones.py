"""Whose midnight counts. However a zone changes, the date never goes back and no streak is lost."""

import math
from dataclasses import dataclass
from datetime import timedelta

from core.model.clock import Clock
from core.model.people import Address, Community, Player, Visitor, Zone
from core.play.games.elsewhere import game_at_stake
from core.play.world import World
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import games, puzzles
from core.store.people import announcements, communities, players, zones

# Two changes are allowed at once, so that a slip can be mended, and then one each week.
LOCK_DAYS = 7
_DAY = 86400


@dataclass(frozen=True, slots=True)
class ZoneLocked:
    days: int


async def choose_for_player(world: World, visitor: Visitor, name: str) -> ZoneLocked | None:
    await _start_calendar(world)
    before = visitor.clock
    if visitor.player.has_own_zone and name == before.zone.key:
        return None
    zone = Zone(name, before.today())
    async with world.db.transaction() as tx:
        if wait := await zones.choose(tx, "players", visitor.id, zone, before.now(), LOCK_DAYS * _DAY):
            return ZoneLocked(math.ceil(wait / _DAY))
        await carry_over(tx, zones.ONE_PLAYER, visitor.id, before, world.clock.in_zone(*zone))
    world.schedule.forget_zones()
    return None


async def choose_for_community(world: World, address: Address, name: str) -> ZoneLocked | None:
    await _start_calendar(world)
    async with world.db.transaction() as tx:
        community = await communities.save(tx, address.platform, address.external_id, address.name)
        before = world.clock.in_zone(*community.zone)
        if name == before.zone.key:
            return None
        zone = Zone(name, before.today())
        if wait := await zones.choose(tx, "communities", community.id, zone, before.now(), LOCK_DAYS * _DAY):
            return ZoneLocked(math.ceil(wait / _DAY))
        await carry_over(tx, zones.FOLLOWERS, community.id, before, world.clock.in_zone(*zone))
    world.schedule.forget_zones()
    return None


def may_adopt(player: Player, community: Community) -> bool:
    """Until their first move, a player's home is wherever they were last seen."""
    return player.home_id is None or (player.played_on is None and player.home_id != community.id)


async def adopt_home(world: World, tx: Sql, player: Player, home: Community) -> None:
    """Put off during a rated game if it moves their midnight, which would be a way out of the game."""
    before = world.clock.in_zone(*player.zone)
    differs = home.zone.name != player.zone.name or home.zone.not_before > before.today()
    moves_midnight = differs and not player.has_own_zone
    if moves_midnight and await game_at_stake(tx, player.id, before):
        return
    await zones.set_home(tx, player.id, home.id)
    if moves_midnight:
        await zones.hold_date(tx, zones.ONE_PLAYER, player.id, home.zone.not_before)
        # Someone who is new here has no date yet, and simply starts on their home's.
        if player.home_id or player.current_game_id or player.played_on:
            await carry_over(tx, zones.ONE_PLAYER, player.id, before, await clock_of(world, tx, player.id))


async def leave_home(world: World, tx: Sql, community: Community, user_id: str) -> None:
    """A community that they have left no longer moves their midnight. If they have played, it stays put."""
    player = await players.find(tx, community.platform, user_id)
    if player is None or player.home_id != community.id:
        return
    await zones.leave_home(tx, player.id, player.zone.name if player.played_on else None)
    if player.zone.name:
        await zones.hold_date(tx, zones.ONE_PLAYER, player.id, world.clock.in_zone(*player.zone).today())


async def skip_revealed_word(world: World, tx: Sql, player_id: int, joined: Community) -> None:
    """Its posts did not wait for someone who was not a member yet, though they could read them."""
    before = await clock_of(world, tx, player_id)
    revealed = await announcements.revealed_through(tx, joined.id)
    if revealed < before.today():
        return
    puzzle = await puzzles.on(tx, Variant.WORDLE, revealed)
    game = await games.of_puzzle(tx, puzzle.id, player_id) if puzzle else None
    if game is None or game.outcome is None:
        await zones.hold_date(tx, zones.ONE_PLAYER, player_id, revealed + timedelta(1))
        await carry_over(tx, zones.ONE_PLAYER, player_id, before, await clock_of(world, tx, player_id))


async def link_must_wait(world: World, sql: Sql, *player_ids: int) -> bool:
    """Whether it could move the midnight of a rated game under way."""
    clocks = {player: await clock_of(world, sql, player) for player in player_ids}
    if len({(clock.zone.key, clock.today()) for clock in clocks.values()}) == 1:
        return False
    return any([await game_at_stake(sql, player, clock) for player, clock in clocks.items()])


async def link(world: World, tx: Sql, kept: int, absorbed: int) -> Clock:
    """Before they are merged, both move to one zone, on the later of their dates."""
    before = {player: await clock_of(world, tx, player) for player in (kept, absorbed)}
    await zones.inherit(tx, kept, absorbed)
    today = max(clock.today() for clock in before.values())
    await zones.hold_date(tx, zones.ONE_PLAYER, kept, today)
    after = await clock_of(world, tx, kept)
    for player, clock in before.items():
        await carry_over(tx, zones.ONE_PLAYER, player, clock, after)
    return after


async def carry_over(tx: Sql, who: str, row_id: int, before: Clock, after: Clock) -> None:
    today = before.today()
    await zones.hold_date(tx, who, row_id, today)
    if after.seconds_to_tomorrow() + 1 < before.seconds_to_tomorrow() or after.today() > today:
        await zones.excuse(tx, who, row_id, today, after.today())


async def clock_of(world: World, sql: Sql, player_id: int) -> Clock:
    return world.clock.in_zone(*await zones.of_player(sql, player_id))


async def last_clock_in(world: World, community: Community) -> Clock:
    """The one that is furthest behind, of the community's own and its members'."""
    own = world.clock.in_zone(*community.zone)
    if (await world.schedule.clocks(world.clock))[0].today() >= own.today():
        return own
    members = await zones.of_members(world.db.long_reader, community.id)
    return min([own, *(world.clock.in_zone(*zone) for zone in members)], key=Clock.today)


async def _start_calendar(world: World) -> None:
    """No day comes before the first one drawn, so a zone that is ahead must not be the first to ask."""
    await world.schedule.puzzle(Variant.WORDLE, world.clock.today())
