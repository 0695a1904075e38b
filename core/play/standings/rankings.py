"""The leaderboards of a community."""

import math
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from core.model.clock import monday_of
from core.model.people import Community, Visitor
from core.model.standings import Line, Page
from core.play.people import visitors
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.variants import Variant
from core.store.games import progress
from core.store.people import leaderboards
from core.store.people.leaderboards import Measure

PAGE_SIZE = 10
PODIUM = 3  # ranks
_PODIUM_LINES = 20  # more than a picture can name, and than a page lists
_BESIDE_SIZE = 3
RATED_MEMBERS_FOR_DEFAULT = 3


class View(StrEnum):
    """The values are what players type, and what buttons carry."""

    RATING = "rating"
    TODAY = "jour"
    WEEK = "semaine"
    MONTH = "mois"
    ALL_TIME = "total"
    STREAKS = "series"
    HANGMAN = "pendu"
    COURSE = "parcours"
    FIRST_LETTER = "initiale"
    HONOURS = "palmarès"


@dataclass(frozen=True, slots=True)
class Leaderboard:
    community: Community
    view: View
    day: date  # the community's
    page: Page
    number: int  # of the page, from 1
    own: Line | None  # the asker's, on whatever page
    podium: Page  # empty after the first page
    # The hangman view shows today's game until a member has a hangman Rating.
    stands_in: bool = False
    first_letter: Page | None = None  # beside the day's word, the best of the day's other grid

    @property
    def pages(self) -> int:
        return max(1, math.ceil(self.page.total / PAGE_SIZE))


async def visible(world: World, visitor: Visitor) -> list[Community]:
    """In a community, that one alone. In private, any of the player's."""
    if visitor.community:
        return [visitor.community]
    return [member.community for member in await visitors.within_reach(world, visitor)]


async def leaderboard(
    world: World, community: Community, view: View | None, number: int, asker: int
) -> Leaderboard:
    """With no view: the Rating once enough members have one, else today's results, else the week."""
    today, first_open = world.clock.in_zone(*community.zone).today(), await world.open_days.first()

    async def read(measure: Measure, size: int = _PODIUM_LINES) -> Page:
        first = (number - 1) * PAGE_SIZE
        return await leaderboards.page(
            world.db.long_reader, community.id, first_open, measure, first, size, asker
        )

    page = await read(await _measure(world, view or View.RATING, today))
    if view is None and page.total < RATED_MEMBERS_FOR_DEFAULT:
        of_today = await leaderboard(world, community, View.TODAY, number, asker)
        return (
            of_today if of_today.page.total else await leaderboard(world, community, View.WEEK, number, asker)
        )
    if stands_in := view is View.HANGMAN and page.total == 0:
        page = await read(leaderboards.by_result((await world.schedule.puzzle(Variant.HANGMAN, today)).id))
    if not page.lines and number > 1:
        # The button is from a day when the list was longer.
        return await leaderboard(world, community, view, 1, asker)
    beside = None
    if view is View.TODAY and number == 1:
        beside = await read(await _measure(world, View.FIRST_LETTER, today), _BESIDE_SIZE)
    own = next((line for line in page.lines if line.player_id == asker), page.own)
    best = tuple(line for line in page.lines if line.rank <= PODIUM and number == 1)
    podium, lines = Page(best, None, page.on_podium if best else 0), page.lines[:PAGE_SIZE]
    page = Page(lines, None if own in lines else own, page.total)
    return Leaderboard(community, view or View.RATING, today, page, number, own, podium, stands_in, beside)


async def _measure(world: World, view: View, today: date) -> Measure:
    match view:
        case View.RATING:
            return leaderboards.by_rating(Discipline.WORDLE)
        case View.HANGMAN:
            return leaderboards.by_rating(Discipline.HANGMAN)
        case View.TODAY:
            return leaderboards.by_result((await world.schedule.puzzle(Variant.WORDLE, today)).id)
        case View.FIRST_LETTER:
            return leaderboards.by_result((await world.schedule.puzzle(Variant.FIRST_LETTER, today)).id)
        case View.COURSE:
            return leaderboards.by_best_run((await world.schedule.puzzle(Variant.COURSE, today)).id)
        case View.WEEK:
            return leaderboards.by_xp(progress.week_of(today), monday_of(today))
        case View.MONTH:
            return leaderboards.by_xp(progress.month_of(today), today.replace(day=1))
        case View.ALL_TIME:
            return leaderboards.by_xp(progress.ALL_TIME)
        case View.STREAKS:
            return leaderboards.by_streak(await world.open_days.local_times())
        case View.HONOURS:
            raise ValueError("past winners are not a ranking")
