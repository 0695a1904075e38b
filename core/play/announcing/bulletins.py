"""What a community's daily announcement has to tell."""

from dataclasses import dataclass
from datetime import date, timedelta

from core.lexicon.card import Entry
from core.model.people import Community
from core.model.puzzle import Puzzle
from core.model.standings import Line, Page
from core.play.games.reports import entry_of
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.variants import Variant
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
    """Of today's word it holds the number and the length, so it cannot give more away."""

    day: date
    number: int
    length: int
    players: Page
    yesterday: Yesterday | None
    climbers: tuple[Line, ...]  # those who moved up into, or within, the top of the Rating
    week_winners: tuple[Line, ...]  # on Mondays


async def bulletin(world: World, community: Community, day: date) -> Bulletin:
    reader = world.db.long_reader

    async def top(measure: Measure, size: int) -> Page:
        return await leaderboards.page(reader, community.id, day, measure, 0, size)

    today = await world.schedule.puzzle(Variant.WORDLE, day)
    yesterday = None
    if last := await puzzles.on(reader, Variant.WORDLE, day - timedelta(1)):
        solvers = await top(leaderboards.by_result(last.id, winners_only=True), NAMES_SHOWN)
        streak = last.number - await announcements.last_day_unsolved(reader, community.id, day)
        tried = solvers.total or (await top(leaderboards.by_result(last.id), 1)).total
        yesterday = Yesterday(last, entry_of(world, last.word), solvers, bool(tried), streak)
    leaders = (await top(leaderboards.by_rating(Discipline.WORDLE), TOP)).lines
    before = (await top(leaderboards.by_rating(Discipline.WORDLE, previous=True), NAMES_SHOWN)).lines
    old_ranks = {line.player_id: line.rank for line in before}
    climbers = tuple(line for line in leaders if line.rank < old_ranks.get(line.player_id, TOP + 1))
    week: tuple[Line, ...] = ()
    if day.weekday() == 0:
        week = (await top(leaderboards.by_xp(progress.week_of(day - timedelta(1))), TOP)).lines
    return Bulletin(
        day,
        today.number,
        len(today.word),
        await top(leaderboards.by_result(today.id), NAMES_SHOWN),
        yesterday,
        climbers,
        tuple(line for line in week if line.rank == 1),
    )
