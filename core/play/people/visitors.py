"""Who is asking, and from where. A player belongs to a community from their first visit there."""

from dataclasses import replace

from core.model.people import Account, Address, Member, Player, Room, Visitor
from core.play.world import World
from core.store.games import games
from core.store.people import communities, players


async def identify(world: World, account: Account, address: Address | None) -> Visitor:
    """Nearly every visit changes nothing, and then writes nothing."""
    player = await players.find(world.db.reader, account.platform, account.user_id)
    if player is None or (address is None and player.account != account):
        async with world.db.transaction() as tx:
            player = await players.save_account(tx, account)
    if address is None:
        return Visitor(player, None, None)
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
    return Visitor(player, community, Room(community.id, address.room))


async def save_options(world: World, visitor: Visitor, player: Player) -> Visitor:
    async with world.db.transaction() as tx:
        await players.save_options(tx, player)
        await games.set_hard_where_unstarted(tx, player.id, player.hard_mode)
    return replace(visitor, player=player)


async def memberships(world: World, visitor: Visitor) -> list[Member]:
    return await communities.memberships(world.db.reader, visitor.id)


async def within_reach(world: World, visitor: Visitor) -> list[Member]:
    """Where they may look and post from here. Someone whom an admin has removed must go there in person."""
    here = visitor.community and visitor.community.id
    return [
        each for each in await memberships(world, visitor) if not each.removed or each.community.id == here
    ]


async def set_has_left(world: World, visitor: Visitor, community_id: int, has_left: bool) -> None:
    async with world.db.transaction() as tx:
        await communities.set_has_left(tx, community_id, visitor.id, has_left)
