"""What a community's daily announcement has to tell."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from core.lexicon.card import Entry
from core.model.day_results import DayResults
from core.model.messages import Freshness, Stage
from core.model.people import Community
from core.model.puzzle import Puzzle
from core.model.standings import Line, Page, Title
from core.model.story import Story
from core.play.announcing import day_results, storytelling
from core.play.games.reports import entry_of
from core.play.puzzles import efforts
from core.play.standings import honours
from core.play.world import World
from core.rating.discipline import Discipline
from core.rating.effort import Effort
from core.rules.variants import Variant
from core.store import instance
from core.store.games import progress, puzzles
from core.store.people import announcements, leaderboards
from core.store.people.leaderboards import Measure

TOP = 3
_EARLIER_RANKS = 12  # more than TOP, since several players may have shared a rank


@dataclass(frozen=True, slots=True)
class Yesterday:
    puzzle: Puzzle
    entry: Entry
    effort: Effort | None
    was_tried: bool
    streak: int  # days in a row that a member found the word


@dataclass(frozen=True, slots=True)
class Bulletin:
    """What an announcement says. It holds no letter of a word whose day is open."""

    day: date
    number: int
    length: int
    results_day: date  # yesterday, until somebody has finished one of today's games
    results: tuple[DayResults, ...]
    freshness: Freshness
    yesterday: Yesterday | None = None
    climbers: tuple[Line, ...] = ()  # those who moved up into, or within, the top of the Rating
    week: Title | None = None  # on Mondays
    month: Title | None = None  # in the month's first post
    story: Story | None = None  # unless a month's title is the news

    def differs_from(self, shown: Freshness) -> bool:
        """Whether the post needs an edit. Yesterday's ratings alone call for one only if someone climbed."""
        return bool(self.climbers) or shown != (self.freshness.results, min(self.freshness.stage, Stage.OVER))


async def stage_of(world: World, day: date) -> Stage:
    """How much the announcement of that day can tell of the day before."""
    if day <= (await instance.first_unrated_day(world.db.reader) or day):
        return Stage.RATED
    return Stage.OVER if day <= await world.open_days.first() else Stage.STILL_PLAYED


async def bulletin(world: World, community: Community, day: date) -> Bulletin:
    reader, eve = world.db.long_reader, day - timedelta(1)

    async def top(measure: Measure, size: int) -> Page:
        return await leaderboards.page(reader, community.id, day, measure, 0, size)

    today = await world.schedule.puzzle(Variant.WORDLE, day)
    stage = await stage_of(world, day)
    # Counted before the results are read: one that comes meanwhile causes a spare edit, not a missed one.
    freshness = Freshness(await announcements.results_on(reader, community.id, day), stage)
    results_day, results = day, await day_results.of_day(reader, community.id, day)
    if not results:
        results_day, results = eve, await day_results.of_day(reader, community.id, eve)
    news = Bulletin(day, today.number, len(today.word), results_day, results, freshness)
    if stage is Stage.STILL_PLAYED or (last := await puzzles.on(reader, Variant.WORDLE, eve)) is None:
        return news
    streak = last.number - await announcements.last_day_unsolved(reader, community.id, day)
    tried = streak or (await top(leaderboards.by_result(last), 1)).total
    effort = await efforts.of_puzzle(world, last)
    news = replace(news, yesterday=Yesterday(last, entry_of(world, last.word), effort, bool(tried), streak))
    crowns = await announcements.crowns(reader, community.id, day)
    if day.weekday() == 0 or crowns:
        won = {title.period: title for title in await honours.of_community(world, community)}
        month = won.get(progress.month_of(day - timedelta(day.day))) if crowns else None
        news = replace(news, week=won.get(progress.week_of(eve)), month=month)
    if news.month is None:
        news = replace(news, story=await storytelling.story_of(world, community, last))
    if stage is not Stage.RATED:
        return news
    leaders = (await top(leaderboards.by_rating(Discipline.WORDLE), TOP)).lines
    before = (await top(leaderboards.by_rating(Discipline.WORDLE, previous=True), _EARLIER_RANKS)).lines
    old_ranks = {line.player_id: line.rank for line in before}
    return replace(
        news,
        climbers=tuple(
            line for line in leaders if line.may_win and line.rank < old_ranks.get(line.player_id, TOP + 1)
        ),
    )
