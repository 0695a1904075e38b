"""Who is asking, and from where. A player belongs to a community from their first visit there."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from core.model.people import Account, Address, Community, Member, Player, Room, Visitor
from core.play.people import reach, time_zones
from core.play.world import World
from core.store.games import games
from core.store.people import communities, players, traces, zones


async def identify(
    world: World,
    account: Account,
    address: Address | None,
    sent_at: float | None = None,
    is_overheard: bool = False,
    is_in: Callable[[int, Community], Awaitable[bool]] | None = None,
) -> Visitor:
    player, community = await _look_up(world, account, address) or await _register(world, account, address)
    room = Room(community.id, address.room) if community and address else None
    clock = world.clock.in_zone(*player.zone)
    return Visitor(
        player,
        community,
        room,
        clock,
        await world.open_days.first(),
        sent_at or clock.now(),
        is_overheard,
        is_in and partial(is_in, player.id),
    )


async def _look_up(
    world: World, account: Account, address: Address | None
) -> tuple[Player, Community | None] | None:
    """The stored player and community, read without writing. None if either is new or out of date."""
    player = await players.find(world.db.reader, account.platform, account.user_id)
    if player is None or address is None:
        return (player, None) if player and player.account == account else None
    member = await communities.member(world.db.reader, address.platform, address.external_id, player.id)
    if member is None or member.departed or time_zones.is_passing_through(player, member.community):
        return None
    stored = (member.name, player.account.handle, member.room, member.community.name)
    is_current = stored == (account.name, account.handle, address.room, address.name)
    if player.account != account:  # its stored name may be another server's nickname
        player = replace(player, account=account)
    return (player, member.community) if is_current else None


async def _register(
    world: World, account: Account, address: Address | None
) -> tuple[Player, Community | None]:
    async with world.db.transaction(quick=True) as tx:
        player = await players.save_account(tx, account)
        for community_id in await traces.take_removals(tx, world.seed, account):
            await communities.add_removed(tx, community_id, player.id, account.name)
        if address is None:
            return player, None
        community = await communities.save(tx, address.platform, address.external_id, address.name)
        await communities.save_member(tx, community, player.id, account.name, address.room, world.clock)
        if time_zones.is_passing_through(player, community):
            await zones.set_home(tx, player.id, community.id)
        return await players.find(tx, account.platform, account.user_id) or player, community


async def save_options(world: World, player: Player) -> None:
    async with world.db.transaction() as tx:
        await players.save_options(tx, player)
        await games.set_hard_where_unstarted(tx, player.id, player.hard_mode)


async def memberships(world: World, visitor: Visitor) -> list[Member]:
    return await communities.memberships(world.db.reader, visitor.id)


async def within_reach(world: World, visitor: Visitor) -> list[Member]:
    """The visitor's memberships of the communities that they may read and post to."""
    return await reach.memberships(world.db.reader, visitor)


async def own_community(world: World, visitor: Visitor) -> Community | None:
    """The community that the visitor is in or, in private, theirs if they have only one."""
    if visitor.community:
        return visitor.community
    joined = await within_reach(world, visitor)
    return joined[0].community if len(joined) == 1 else None


async def set_has_left(world: World, visitor: Visitor, community_id: int, has_left: bool) -> None:
    async with world.db.transaction() as tx:
        await communities.set_has_left(tx, community_id, visitor.id, has_left)
