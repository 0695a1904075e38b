"""A community's champion of each month, and winner of each week."""

from datetime import date, timedelta

from core.model.people import Community, Platform
from core.model.standings import Title
from core.play.puzzles import closing
from core.play.world import World
from core.rules.variants import Variant
from core.store.games import progress, puzzles
from core.store.people import titles

CHAMPION_GAMES = 10


async def settle(world: World, community: Community) -> date:
    """Award the titles of the weeks and months that are over, and return the last closed day."""
    through, reader = await world.open_days.first() - timedelta(1), world.db.long_reader
    done = community.honoured_through
    if done is None:
        first = await puzzles.numbered(reader, Variant.WORDLE, 1)
        done = first.day - timedelta(1) if first else through
    days = [done + timedelta(number + 1) for number in range((through - done).days)]
    weeks = [day for day in days if day.isoweekday() == 7]
    months = [day for day in days if (day + timedelta(1)).day == 1]
    if weeks or months:
        await closing.expire_overdue(world)
        won = {}
        for day in weeks:
            week = progress.week_of(day)
            won[week] = await titles.most_xp(reader, community.id, week, day)
        for day in months:
            won[progress.month_of(day)] = await titles.champions(
                reader, community.id, day.replace(day=1), day, CHAMPION_GAMES
            )
        async with world.db.transaction() as tx:
            await titles.award(tx, community.id, through, won)
    return through


async def of_community(world: World, community: Community) -> list[Title]:
    await settle(world, community)
    return await titles.of_community(world.db.long_reader, community.id)


async def role_changes(world: World, platform: Platform) -> list[tuple[Community, str, str, bool]]:
    """Each role to give or to take back, with its account, so that last month's champions alone hold it."""
    changes = []
    for community in await titles.with_roles(world.db.reader, platform):
        today = await settle(world, community) + timedelta(1)
        last_month = progress.month_of(today.replace(day=1) - timedelta(1))
        winners = await titles.winners_accounts(world.db.reader, community, last_month)
        wanted = {(community.champion_role, user_id) for user_id in winners if community.champion_role}
        held = await titles.role_holders(world.db.reader, community.id)
        changes += [(community, *holder, holder in wanted) for holder in sorted(wanted ^ held)]
    return changes


async def role_changed(world: World, community: Community, role: str, user_id: str, held: bool) -> None:
    async with world.db.transaction() as tx:
        await titles.set_role_holder(tx, community.id, role, user_id, held)
    if not held:
        await world.db.scrub()  # they may have erased their data, and this was the last of it
