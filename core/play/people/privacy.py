"""A player's right to have their data deleted, and the expiry of the little that outlasts it."""

from datetime import timedelta

from core.model.people import Community, Visitor
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.store.games import games
from core.store.people import erased_holders, personal_data, titles, traces

# For how long the bot tries to take the champion's role back from someone who has erased their data.
_ROLE_PATIENCE_SECONDS = 86400


async def delete(world: World, visitor: Visitor) -> None:
    today = visitor.today
    day_start, day_end = (visitor.clock.start_of(day) for day in (today, today + timedelta(1)))
    async with world.db.transaction() as tx:
        for game in await games.rated_unfinished(tx, visitor.id):
            await TERMS[game.mode].abandon(tx, game)
        await personal_data.mark_spent(tx, world.seed, visitor.id, visitor.today)
        await traces.leave(tx, world.seed, visitor.id, today, day_start, day_end)
        await traces.leave_removals(tx, world.seed, visitor.id, world.clock.now())
        await personal_data.erase(tx, visitor.id)
        await world.ratings.forget(tx, visitor.id)
    await world.db.scrub()


async def has_nothing_to_lose(world: World, visitor: Visitor) -> bool:
    """Whether all that is stored is what any request stores: who the player is, and where they are."""
    player, stored = visitor.player, await personal_data.export(world.db.long_reader, visitor.id)
    del stored["options"]
    has_chosen = any(
        (player.accessible, player.hard_mode, player.reminder, player.has_own_zone, player.shows_words)
    )
    is_unlisted = any(each["has_left"] or each["removed"] for each in stored["communities"])
    return not (has_chosen or is_unlisted) and sum(map(len, stored.values())) == 1 + bool(visitor.community)


async def give_up_role(world: World, community: Community, role: str, user_id: str) -> None:
    """Forgets the holder of a role that cannot be taken back, if they have erased their data."""
    for holder in await erased_holders.find(world.db.reader):
        if (holder["community_id"], holder["role"], holder["user_id"]) == (community.id, role, user_id):
            await _forget_holder(world, community.id, role, user_id)


async def drop_expired(world: World) -> None:
    now = world.clock.now()
    if await traces.any_expired(world.db.long_reader, now):
        async with world.db.transaction() as tx:
            await traces.drop_expired(tx, now)
    for community_id, role, user_id, erased_at in await erased_holders.find(world.db.long_reader):
        if erased_at is None:
            async with world.db.transaction() as tx:
                await erased_holders.mark(tx, user_id, now)
        elif now - erased_at >= _ROLE_PATIENCE_SECONDS:
            await _forget_holder(world, community_id, role, user_id)


async def _forget_holder(world: World, community_id: int, role: str, user_id: str) -> None:
    async with world.db.transaction() as tx:
        await titles.set_role_holder(tx, community_id, role, user_id, held=False)
    await world.db.scrub()
