"""Finding out who has left a server or a group, which the platforms do not always tell."""

from datetime import timedelta

from core.model.people import Community, Platform
from core.play.world import World
from core.store.people import leaderboards, players, presence, zones

CHECKED_EVERY = timedelta(days=3)
# Idle members are in no ranking, but they keep their titles.
IDLE_CHECKED_EVERY = timedelta(days=15)
CHECKED_A_TICK = 10


async def due(world: World, platform: Platform) -> list[tuple[Community, str]]:
    since = world.clock.now() - CHECKED_EVERY.total_seconds()
    idle_since = world.clock.now() - IDLE_CHECKED_EVERY.total_seconds()
    active_since = world.clock.today() - timedelta(leaderboards.HIDDEN_AFTER_DAYS)
    return await presence.unchecked(
        world.db.long_reader, platform, since, idle_since, active_since, CHECKED_A_TICK
    )


async def account_in(world: World, player_id: int, community: Community) -> str | None:
    accounts = await players.accounts_of(world.db.reader, player_id)
    return next((account.user_id for account in accounts if account.platform is community.platform), None)


async def record(world: World, community: Community, user_id: str, is_present: bool | None) -> None:
    async with world.db.transaction() as tx:
        await presence.record(tx, community, user_id, is_present is False, world.clock.now())
        if is_present is False and (player := await players.find(tx, community.platform, user_id)):
            await zones.leave_home(tx, community.id, player.id)
