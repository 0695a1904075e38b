"""A community's race for each month's title, its champions, and the winner of each week."""

import asyncio
from calendar import monthrange
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import groupby
from operator import itemgetter

from core.model.people import Community, Platform
from core.model.standings import Page, Runner, Title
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
    last = day.replace(day=monthrange(day.year, day.month)[1])
    (first, through), reader = await _days_counted(world, day), world.db.long_reader
    for played in await titles.days_without_ghosts(reader, first, through):
        await world.schedule.play_ghosts(await world.schedule.puzzle(Variant.WORDLE, played))
    months = await titles.months(reader, community.id, first, through, day)
    # On a thread: with thousands of members, it would hold up guesses.
    return await asyncio.to_thread(_ranked, months, (last - through).days)


async def race_page(
    world: World, community: Community, today: date, start: int, size: int, asker: int
) -> Page:
    """One page of the race. Its order is kept between views; names and today's games are read each time."""
    days, reader = (*await _days_counted(world, today), today), world.db.long_reader
    version = await titles.months_version(reader, community.id, *days)
    runners = await world.races.get(community.id, version, partial(race, world, community, today))
    listed = runners[start : start + size]
    own = [runner for runner in runners if runner.player_id == asker]
    ids = [runner.player_id for runner in listed + own]
    latest = await titles.names_and_later_games(reader, community.id, ids, *days)

    def updated(runner: Runner) -> Runner:
        name, later_games = latest.get(runner.player_id, (runner.name, 0))
        return replace(runner, name=name, needs=_still_needed(runner.detail + later_games))

    on_podium = sum(runner.is_on_podium for runner in runners)
    return Page(tuple(map(updated, listed)), next(map(updated, own), None), len(runners), on_podium)


async def _days_counted(world: World, day: date) -> tuple[date, date]:
    return day.replace(day=1), min(day, await world.open_days.first() - timedelta(1))


def _still_needed(games: int) -> int:
    return max(0, CHAMPION_GAMES - games)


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
                needs=_still_needed(month.games + month.later_games),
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
