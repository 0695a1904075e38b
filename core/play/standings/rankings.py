"""The leaderboards of a community."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple, assert_never

from core.model.clock import Clock, monday_of
from core.model.people import Community, Member, Visitor
from core.model.standings import Line, Page
from core.play.games import courses
from core.play.people import visitors
from core.play.standings import honours
from core.play.world import World
from core.rules.variants import Variant
from core.store.games import progress
from core.store.people import communities, leaderboards
from core.store.people.leaderboards import Measure
from core.variants.table import GRIDS, discipline_of

PAGE_SIZE = 10
_PODIUM_LINES = 20  # more than a picture can name, and than a page lists
_BESIDE_SIZE = 3
RATED_MEMBERS_FOR_DEFAULT = 3


class By(Enum):
    RESULT = auto()  # in today's game
    RATING = auto()
    STREAK = auto()
    BEST_RUN = auto()
    WITHOUT_LUCK = auto()
    XP_OF_THE_WEEK = auto()
    RACE = auto()  # for the month's title
    ALL_XP = auto()
    POINTS = auto()  # of the month's shared games


class Ranking(NamedTuple):
    """What members are ranked by, and in which game."""

    by: By
    variant: Variant = Variant.WORDLE


@dataclass(frozen=True, slots=True)
class Leaderboard:
    community: Community
    ranking: Ranking
    day: date  # the community's
    page: Page
    number: int  # of the page, from 1
    own: Line | None  # the asker's, on whatever page
    asker: Member | None
    podium: Page  # empty after the first page
    beside: Mapping[Variant, Page]  # with the daily word's results, the best in the day's other grids
    is_partial: bool  # some games have yet to be measured

    @property
    def pages(self) -> int:
        return max(1, math.ceil(self.page.total / PAGE_SIZE))


async def visible(world: World, visitor: Visitor) -> list[Community]:
    """The communities whose leaderboards the visitor may see: the one they are in or, in private, theirs."""
    if visitor.community:
        return [visitor.community]
    return [member.community for member in await visitors.within_reach(world, visitor)]


async def leaderboard(
    world: World, community: Community, wanted: Ranking | None, number: int, asker: int
) -> Leaderboard:
    """One page of a community's leaderboard.

    By default it ranks by Rating once enough members have one, else by today's results, else by the week's
    XP.
    """
    clock = world.clock.in_zone(*community.zone)
    today, first_open = clock.today(), await world.open_days.first()

    async def read(ranking: Ranking, size: int = _PODIUM_LINES) -> Page:
        first, measure = (number - 1) * PAGE_SIZE, await _measure(world, ranking, clock)
        if measure is None:
            return await honours.race_page(world, community, today, first, size, asker)
        return await leaderboards.page(
            world.db.long_reader, community.id, first_open, measure, first, size, asker
        )

    ranking = wanted or Ranking(By.RATING)
    if ranking.by is By.BEST_RUN:
        await courses.end_idle_runs(world)
    is_partial = ranking.by is By.WITHOUT_LUCK and not await world.luck_meter.ask_for(
        community.id, first_open
    )
    page = await read(ranking)
    if wanted is None and page.total < RATED_MEMBERS_FOR_DEFAULT:
        of_today = await leaderboard(world, community, Ranking(By.RESULT), number, asker)
        if of_today.page.total:
            return of_today
        return await leaderboard(world, community, Ranking(By.XP_OF_THE_WEEK), number, asker)
    if ranking.by is By.RATING and ranking.variant is not Variant.WORDLE and page.total == 0:
        # Such a game has one leaderboard, which shows today's results until a member has a Rating.
        return await leaderboard(world, community, ranking._replace(by=By.RESULT), number, asker)
    if not page.lines and number > 1:
        # The button is from a day when the list was longer.
        return await leaderboard(world, community, wanted, 1, asker)
    others = GRIDS[1:] if ranking == Ranking(By.RESULT) and number == 1 else []
    beside = {each: await read(Ranking(By.RESULT, each), _BESIDE_SIZE) for each in others}
    own = next((line for line in page.lines if line.player_id == asker), page.own)
    best = tuple(takewhile(lambda line: line.is_on_podium, page.lines if number == 1 else ()))
    podium = Page(best, None, page.on_podium if len(best) == _PODIUM_LINES else len(best))
    lines = page.lines[:PAGE_SIZE]
    page = Page(lines, None if own in lines else own, page.total)
    member = await communities.member(world.db.reader, community.platform, community.external_id, asker)
    return Leaderboard(community, ranking, today, page, number, own, member, podium, beside, is_partial)


async def _measure(world: World, ranking: Ranking, clock: Clock) -> Measure | None:
    """What the database ranks by. The race has no measure: it is ranked where its title is given."""
    today = clock.today()
    match ranking.by:
        case By.RESULT:
            return leaderboards.by_result(await world.schedule.puzzle(ranking.variant, today))
        case By.RATING:
            return leaderboards.by_rating(discipline_of(ranking.variant))
        case By.STREAK:
            return leaderboards.by_streak(await world.open_days.local_times())
        case By.BEST_RUN:
            return leaderboards.by_best_run((await world.schedule.puzzle(ranking.variant, today)).id)
        case By.WITHOUT_LUCK:
            return leaderboards.by_result_without_luck()
        case By.XP_OF_THE_WEEK:
            return leaderboards.by_xp(progress.week_of(today), monday_of(today))
        case By.RACE:
            return None
        case By.ALL_XP:
            return leaderboards.by_xp(progress.ALL_TIME)
        case By.POINTS:
            return leaderboards.by_points(clock.start_of(today.replace(day=1)))
        case _:
            assert_never(ranking.by)
