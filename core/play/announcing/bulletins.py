"""What a community's daily announcement has to tell."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from core.lexicon.card import Entry
from core.model.messages import Freshness, Stage
from core.model.people import Community
from core.model.puzzle import Puzzle
from core.model.standings import Line, Page, Title
from core.play.games.reports import entry_of
from core.play.people import time_zones
from core.play.standings import honours
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.variants import Variant
from core.store import instance
from core.store.games import progress, puzzles
from core.store.people import announcements, leaderboards
from core.store.people.leaderboards import Measure

NAMES_SHOWN = 12
TOP = 3


@dataclass(frozen=True, slots=True)
class Yesterday:
    puzzle: Puzzle
    entry: Entry
    solvers: Page
    was_tried: bool
    streak: int  # days in a row that a member found the word


@dataclass(frozen=True, slots=True)
class Bulletin:
    """Of a word that a member can still play, it holds only the number and the length."""

    day: date
    number: int
    length: int
    players: Page
    first_letter_players: Page
    freshness: Freshness
    yesterday: Yesterday | None = None
    climbers: tuple[Line, ...] = ()  # those who moved up into, or within, the top of the Rating
    week: Title | None = None  # on Mondays
    month: Title | None = None  # in the month's first post

    def differs_from(self, shown: Freshness) -> bool:
        """Yesterday's ratings add nothing to the post unless someone has climbed."""
        return bool(self.climbers) or shown != (self.freshness.results, min(self.freshness.stage, Stage.OVER))


async def stage_of(world: World, community: Community, day: date, first_open: date | None) -> Stage:
    if first_open is None or first_open >= day:
        return Stage.RATED
    return (
        Stage.OVER
        if (await time_zones.last_clock_in(world, community)).today() >= day
        else Stage.STILL_PLAYED
    )


async def bulletin(world: World, community: Community, day: date) -> Bulletin:
    reader, eve = world.db.long_reader, day - timedelta(1)

    async def top(measure: Measure, size: int) -> Page:
        return await leaderboards.page(reader, community.id, day, measure, 0, size)

    today = await world.schedule.puzzle(Variant.WORDLE, day)
    first_letter = await world.schedule.puzzle(Variant.FIRST_LETTER, day)
    stage = await stage_of(world, community, day, await instance.first_open_day(reader))
    # Counted first: a result that comes meanwhile then makes an edit too many, not one too few.
    freshness = Freshness(await announcements.results_on(reader, community.id, day), stage)
    players = await top(leaderboards.by_result(today.id), NAMES_SHOWN)
    news = Bulletin(
        day,
        today.number,
        len(today.word),
        players,
        await top(leaderboards.by_result(first_letter.id), TOP),
        freshness,
    )
    if stage is Stage.STILL_PLAYED or (last := await puzzles.on(reader, Variant.WORDLE, eve)) is None:
        return news
    solvers = await top(leaderboards.by_result(last.id, winners_only=True), NAMES_SHOWN)
    streak = last.number - await announcements.last_day_unsolved(reader, community.id, day)
    tried = solvers.total or (await top(leaderboards.by_result(last.id), 1)).total
    news = replace(news, yesterday=Yesterday(last, entry_of(world, last.word), solvers, bool(tried), streak))
    crowns = await announcements.crowns(reader, community.id, day)
    if day.weekday() == 0 or crowns:
        won = {title.period: title for title in await honours.of_community(world, community)}
        month = won.get(progress.month_of(day - timedelta(day.day))) if crowns else None
        news = replace(news, week=won.get(progress.week_of(eve)), month=month)
    if stage is not Stage.RATED:
        return news
    leaders = (await top(leaderboards.by_rating(Discipline.WORDLE), TOP)).lines
    before = (await top(leaderboards.by_rating(Discipline.WORDLE, previous=True), NAMES_SHOWN)).lines
    old_ranks = {line.player_id: line.rank for line in before}
    return replace(
        news, climbers=tuple(line for line in leaders if line.rank < old_ranks.get(line.player_id, TOP + 1))
    )
