"""A community's race for each month's title, its champions, and the winner of each week."""

import asyncio
from calendar import monthrange
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from operator import itemgetter

from core.model.people import Community, Platform
from core.model.standings import Runner, Title
from core.play.puzzles import closing
from core.play.world import World
from core.rules.variants import Variant
from core.store.games import progress, puzzles
from core.store.people import titles

CHAMPION_GAMES = 10
RACE_DIGITS = 2  # means are compared as they are shown


async def race(world: World, community: Community, day: date) -> list[Runner]:
    """The race for the title of that day's month, best first, among that day's members and on closed days.

    An open day adds nothing to a mean, which would tell how hard its word is. Those who have played enough
    come first, then those who still can.
    """
    first, last = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    through, reader = min(day, await world.open_days.first() - timedelta(1)), world.db.long_reader
    for played in await titles.days_without_ghosts(reader, first, through):
        await world.schedule.play_ghosts(await world.schedule.puzzle(Variant.WORDLE, played))
    months = await titles.months(reader, community.id, first, through, day)
    # On a thread: with thousands of members, it would hold up guesses.
    return await asyncio.to_thread(_ranked, months, (last - through).days)


def _ranked(months: Iterable[titles.Month], days_left: int) -> list[Runner]:
    runners = []
    for month in months:
        if month.mean is not None:
            is_qualified, missing = month.games >= CHAMPION_GAMES, CHAMPION_GAMES - month.games
            is_out = missing > days_left
            order = (not is_qualified, is_out, not month.has_won, round(month.mean, RACE_DIGITS))
            runners.append((order, month))
    ranked: list[Runner] = []
    for (is_short, is_out, _, mean), tied in groupby(sorted(runners), itemgetter(0)):
        rank = len(ranked) + 1
        ranked += [
            Runner(
                rank,
                month.player_id,
                month.name,
                mean,
                month.games,
                month.has_won and not is_short,
                is_qualified=not is_short,
                needs=max(0, CHAMPION_GAMES - month.games - month.later_games),
                is_out=is_out,
            )
            for _, month in tied
        ]
    return ranked


def leaders(runners: Iterable[Runner]) -> list[Runner]:
    """Those who would have the title if the month ended here."""
    return [runner for runner in runners if runner.rank == 1 and runner.may_win]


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
            champions = leaders(await race(world, community, day))
            won[progress.month_of(day)] = {runner.player_id: runner.value for runner in champions}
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
