"""Choosing the story of a closed day. It names only those who found the word, and reads no open day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import assert_never

from core.model.people import Community
from core.model.puzzle import Puzzle
from core.model.story import Plot, Story
from core.play.announcing.day_results import MOST_GRIDS
from core.play.standings import honours
from core.play.world import World
from core.rules.marks import Letterless, Mark
from core.rules.wordle import MAX_GUESSES, Grid
from core.store.people import stories
from core.store.people.stories import Played

RECORD_AFTER_GAMES = 10
_RUNS_TOLD = (7, 14, 30, 50)  # and every hundred days
_SMALLEST_CROWD = 3
_SHORTEST_TWINS = 3  # rows
# These seldom happen, so they are told when they do. The others take turns.
_NEWS = (Plot.LEAD, Plot.RECORD, Plot.RUN)


async def story_of(world: World, community: Community, puzzle: Puzzle) -> Story | None:
    """The story that the next day's announcement tells of that puzzle, if it has one.

    It keeps the plot that it has already told that day, and never takes the day before's.
    """
    reader, day = world.db.long_reader, puzzle.day + timedelta(1)
    played = await stories.played(reader, community.id, puzzle)
    if not played:
        return None
    told = defaultdict(lambda: date.min, await stories.last_told(reader, community.id))
    plots = [plot for plot in Plot if told[plot] != puzzle.day]
    plots.sort(key=lambda plot: (told[plot] != day, date.min if plot in _NEWS else told[plot]))
    facts = _Day(world, community, puzzle, played)
    for plot in plots:
        if story := await facts.story(plot):
            return story
    return None


@dataclass(frozen=True, slots=True)
class _Day:
    world: World
    community: Community
    puzzle: Puzzle
    played: list[Played]

    @property
    def finders(self) -> list[Played]:
        return [each for each in self.played if each.result <= MAX_GUESSES]

    @property
    def unaided(self) -> list[Played]:
        """The finders who took no hint, and whose result is therefore their number of guesses."""
        return [each for each in self.finders if not each.hints]

    async def story(self, plot: Plot) -> Story | None:
        """That plot's story, if it is true of the day."""
        where, has_rivals = (self.world.db.long_reader, self.community.id, self.puzzle), len(self.played) > 1
        match plot:
            case Plot.LEAD:
                return await self._new_leader()
            case Plot.RECORD:
                improved = await stories.never_as_good(*where, RECORD_AFTER_GAMES)
                return _of_best(plot, [each for each in self.unaided if each.player_id in improved])
            case Plot.RUN:
                runs = await stories.runs(*where)
                days = max((run for run in runs.values() if run in _RUNS_TOLD or run % 100 == 0), default=0)
                return _of(plot, (each for each in self.finders if runs.get(each.player_id) == days), days)
            case Plot.FIRST_WIN:
                new = await stories.never_won_before(*where)
                return _of(plot, (each for each in self.finders if each.player_id in new))
            case Plot.TRAP:
                return self._trap(await self._grids())
            case Plot.RESCUE:
                return _of(plot, (each for each in self.unaided if each.result == MAX_GUESSES))
            case Plot.TWINS:
                return self._twins(await self._grids())
            case Plot.ALL_FOUND:
                is_true = len(self.finders) == len(self.played) >= _SMALLEST_CROWD
                return Story(plot, number=len(self.played)) if is_true else None
            case Plot.BEST:
                best = min(each.result for each in self.played)
                ahead = [each for each in self.played if each.result == best]
                stand_out = len(ahead) < len(self.played) and set(ahead) <= set(self.unaided)
                return _of(plot, ahead, best) if stand_out else None
            case Plot.EARLIEST:
                first = next((each for each in self.played if each.won), None)
                return _of(plot, (each for each in self.finders if has_rivals and each is first))
            case _:
                assert_never(plot)

    async def _new_leader(self) -> Story | None:
        day = self.puzzle.day
        if day.day < honours.CHAMPION_GAMES or (day + timedelta(1)).day == 1:
            return None
        after = honours.leaders(await honours.race(self.world, self.community, day))
        if len(after) != 1:
            return None
        before = honours.leaders(await honours.race(self.world, self.community, day - timedelta(1)))
        is_new = after[0].player_id not in {runner.player_id for runner in before}
        return _of(
            Plot.LEAD, (each for each in self.finders if is_new and each.player_id == after[0].player_id)
        )

    async def _grids(self) -> dict[int, Letterless]:
        """Each player's colours. There are none past the number that a wall shows: replaying them is slow."""
        if len(self.played) > MOST_GRIDS:
            return {}
        guessed = await stories.guesses(self.world.db.long_reader, self.community.id, self.puzzle)
        return {player: Grid(self.puzzle.word, tuple(words)).letterless for player, words in guessed.items()}

    def _trap(self, grids: dict[int, Letterless]) -> Story | None:
        near_misses = Counter(
            row for grid in grids.values() for row in set(grid) if row.count(Mark.PLACED) == len(row) - 1
        )
        caught = max(near_misses.values(), default=0)
        return (
            Story(Plot.TRAP, number=caught) if caught >= max(_SMALLEST_CROWD, len(self.played) / 2) else None
        )

    def _twins(self, grids: dict[int, Letterless]) -> Story | None:
        alike = defaultdict(list)
        for each in self.finders:
            if len(grid := grids.get(each.player_id, ())) >= _SHORTEST_TWINS:
                alike[grid].append(each)
        return _of(Plot.TWINS, next((pair for pair in alike.values() if len(pair) == 2), ()))


def _of(plot: Plot, heroes: Iterable[Played], number: int = 0) -> Story | None:
    names = tuple(each.name for each in heroes)
    return Story(plot, names, number) if names else None


def _of_best(plot: Plot, heroes: list[Played]) -> Story | None:
    best = min((each.result for each in heroes), default=0)
    return _of(plot, (each for each in heroes if each.result == best), best)
