"""Everyone's letterless grid, on each of a day's games."""

from datetime import date
from itertools import groupby

from core.model.day_results import DayResults, Finisher, Tie
from core.rules.variants import DAILY_VARIANTS
from core.store.database import Sql
from core.store.people import announcements

MOST_GRIDS = 300  # of one game. Past that, each result keeps its share of them


async def of_day(sql: Sql, community_id: int, day: date) -> tuple[DayResults, ...]:
    """A community's results on each of the day's games that somebody has finished."""
    rows = await announcements.finished(sql, community_id, day, MOST_GRIDS)
    found = []
    for variant in DAILY_VARIANTS:
        played = (row for row in rows if row.variant is variant)
        ties = tuple(
            Tie(result, count, tuple(Finisher(row.name, row.hints, row.board.letterless) for row in tied))
            for (result, count), tied in groupby(played, lambda row: (row.result, row.tied))
        )
        found += [DayResults(variant, ties)] if ties else []
    return tuple(found)
