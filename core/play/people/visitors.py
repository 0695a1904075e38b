"""Who is asking, and from where. A player belongs to a community from their first visit there."""

from dataclasses import replace

from core.model.people import Account, Address, Community, Member, Player, Room, Visitor
from core.play.world import World
from core.store.games import games
from core.store.people import communities, players


async def identify(
    world: World,
    account: Account,
    address: Address | None,
    sent_at: float | None = None,
    is_overheard: bool = False,
) -> Visitor:
    """Writes only when the player is new, or when a name or the room has changed."""
    sent_at = sent_at or world.clock.now()
    player = await players.find(world.db.reader, account.platform, account.user_id)
    if player is None or (address is None and player.account != account):
        async with world.db.transaction() as tx:
            player = await players.save_account(tx, account)
    if address is None:
        return Visitor(player, None, None, world.clock, sent_at)
    member = await communities.member(world.db.reader, address.platform, address.external_id, player.id)
    seen = (account.name, account.handle, address.room, address.name)
    if member and seen == (member.name, player.account.handle, member.room, member.community.name):
        # The stored name may be another server's nickname.
        player, community = replace(player, account=account), member.community
    else:
        async with world.db.transaction() as tx:
            player = await players.save_account(tx, account)
            community = await communities.save(tx, address.platform, address.external_id, address.name)
            await communities.save_member(tx, community.id, player.id, account.name, address.room)
    return Visitor(player, community, Room(community.id, address.room), world.clock, sent_at, is_overheard)


async def save_options(world: World, player: Player) -> None:
    async with world.db.transaction() as tx:
        await players.save_options(tx, player)
        await games.set_hard_where_unstarted(tx, player.id, player.hard_mode)


async def memberships(world: World, visitor: Visitor) -> list[Member]:
    return await communities.memberships(world.db.reader, visitor.id)


async def within_reach(world: World, visitor: Visitor) -> list[Member]:
    """The communities that they may read and post to. One that removed them counts only from inside it."""
    here = visitor.community and visitor.community.id
    return [
        each for each in await memberships(world, visitor) if not each.removed or each.community.id == here
    ]


async def own_community(world: World, visitor: Visitor) -> Community | None:
    """The one that they are in or, in private, the only one that they have."""
    if visitor.community:
        return visitor.community
    joined = await within_reach(world, visitor)
    return joined[0].community if len(joined) == 1 else None


async def set_has_left(world: World, visitor: Visitor, community_id: int, has_left: bool) -> None:
    async with world.db.transaction() as tx:
        await communities.set_has_left(tx, community_id, visitor.id, has_left)
