"""A community's members, ranked by one measure or another."""

from dataclasses import dataclass
from datetime import date

from core.model.puzzle import Puzzle
from core.model.standings import Line, Page, Summary
from core.rating.departures import LISTED_FROM
from core.rating.discipline import Discipline
from core.rules.course import RANKED_RUNS
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import streaks, without_luck
from core.store.games.progress import ALL_TIME
from core.store.people import zones
from core.variants.table import DAILY_RESULTS, VARIANTS_OF

HIDDEN_AFTER_DAYS = 30

# CROSS JOIN makes SQLite start from the community's members, who are fewer than the players.
_VISIBLE = "members m CROSS JOIN players p ON p.id = m.player_id"
_IS_VISIBLE = f"""m.community_id = :community AND m.counts
                  AND p.played_on >= date(:today, '-{HIDDEN_AFTER_DAYS} days')"""

# A join and a condition that tell whether a streak is alive on its player's own date. `:parameter` holds the
# local times.
_WITH_THEIR_DATE = f"{zones.WITH_HOME} {zones.WITH_LOCAL_TIME.format(local_times=':parameter')}"
_IS_ALIVE = streaks.IS_ALIVE.format(today=f"max(:today, {zones.THEIR_DATE})")


@dataclass(frozen=True, slots=True)
class Measure:
    """SQL that gives each member a `value` and a `detail`. The join may use `:parameter`."""

    join: str
    value: str
    detail: str
    parameter: object
    lower_is_better: bool = False
    is_aggregate: bool = False  # the join gives several rows for each member
    condition: str = "true"  # for a member to be listed
    only_lost: str = "false"  # whether the player `shown.id` won none of the games that are measured


def only_lost(games: str, won: str) -> str:
    """SQL for whether there are such games, and none was won. `games` ends with a WHERE clause."""
    return f"(NOT EXISTS (SELECT 1 FROM {games} AND {won}) AND EXISTS (SELECT 1 FROM {games}))"


def only_lost_for_xp(player: str, first: date, last: date = date.max) -> str:
    """SQL for whether all the XP that a player earned on those days came from lost games."""
    games = f"""xp_awards a CROSS JOIN games g ON g.id = a.game_id
                WHERE a.player_id = {player} AND a.day BETWEEN '{first}' AND '{last}'"""
    return only_lost(games, "g.outcome = 'won'")


def _only_lost_in(discipline: Discipline) -> str:
    variants = ", ".join(f"'{variant}'" for variant in VARIANTS_OF[discipline])
    games = f"""results CROSS JOIN puzzles z ON z.id = puzzle_id
                WHERE player_id = shown.id AND z.variant IN ({variants})"""
    return only_lost(games, "won")


def by_xp(period: str, since: date = date.min) -> Measure:
    """Rank by the XP earned in a period.

    A bonus is left out until its day is over: it gives away the tier to those who have yet to play.
    """
    join = "xp_totals x ON x.period = :parameter AND x.player_id = p.id"
    # The total remembers its last bonus. There are more to hide only for a player in a zone that is ahead.
    several = f"""(SELECT sum(bonus) FROM xp_awards
                   WHERE player_id = p.id AND day BETWEEN max(:today, '{since}') AND x.bonus_day)"""
    hidden = f"iif(x.bonus_day > :today, {several}, iif(x.bonus_day = :today, x.bonus, 0))"
    return Measure(join, f"(x.amount - {hidden})", "0", period, only_lost=only_lost_for_xp("shown.id", since))


def by_rating(discipline: Discipline, previous: bool = False) -> Measure:
    """Rank by rating, with the rated games as detail. `previous` gives both before the last close."""
    when = "r.previous_" if previous else "r."
    join = f"ratings r ON r.discipline = :parameter AND r.player_id = p.id AND {when}games >= {LISTED_FROM}"
    lost = _only_lost_in(discipline)
    return Measure(join, f"round({when}rating)", f"{when}games", discipline, only_lost=lost)


def by_streak(local_times: zones.LocalTimes) -> Measure:
    """Rank by current streak, with the best streak as detail."""
    join = f"streaks s ON s.player_id = p.id AND s.variant = '{Variant.WORDLE}' {_WITH_THEIR_DATE}"
    return Measure(join, "s.length", "s.best", local_times, condition=_IS_ALIVE)


def by_result(puzzle: Puzzle) -> Measure:
    """Rank by the result on a puzzle, with the hints of a won game as detail."""
    join = "results r ON r.puzzle_id = :parameter AND r.player_id = p.id"
    lost = f"-merit >= {DAILY_RESULTS[puzzle.variant][1]}"
    return Measure(join, "r.result", "r.hints * r.won", puzzle.id, lower_is_better=True, only_lost=lost)


def by_result_without_luck() -> Measure:
    """Rank by the mean result without luck, with the number of grids counted as detail."""
    join, count = f"{without_luck.MEAN} mean", "CAST(mean.key AS INTEGER)"
    return Measure(
        join, "mean.value", count, None, only_lost=_only_lost_in(Discipline.WORDLE), lower_is_better=True
    )


def by_best_run(puzzle_id: int) -> Measure:
    """Rank by the best run of a course, with the first run as detail."""
    join = f"""results r ON r.puzzle_id = :parameter AND r.player_id = p.id
               AND r.attempt <= {RANKED_RUNS} AND r.rated"""
    first = "max(iif(r.attempt = 1, r.result, 0))"
    lost = only_lost("games WHERE puzzle_id = :parameter AND player_id = shown.id", "outcome = 'won'")
    return Measure(
        join, "min(r.result)", first, puzzle_id, lower_is_better=True, is_aggregate=True, only_lost=lost
    )


def by_points(since: float) -> Measure:
    """Rank by the points scored in the community's shared games, with the number of those as detail."""
    join = "points s ON s.community_id = :community AND s.player_id = p.id AND s.earned_at >= :parameter"
    return Measure(join, "sum(s.amount)", "count(*)", since, is_aggregate=True)


async def page(
    sql: Sql,
    community_id: int,
    today: date,
    measure: Measure,
    first: int,
    size: int,
    asker: int | None = None,
) -> Page:
    """One page of a leaderboard, plus the asker's own line. `today` is the first day still open."""
    # Ranks are counted only for the page's top line and the asker: that is quicker than SQL's rank().
    sign = -1 if measure.lower_is_better else 1
    grouping = "GROUP BY m.player_id" if measure.is_aggregate else ""
    query = f"""
        WITH scored AS MATERIALIZED (
            SELECT p.id, {sign} * {measure.value} AS merit, {measure.detail} AS detail
            FROM {_VISIBLE} CROSS JOIN {measure.join}
            WHERE {_IS_VISIBLE} AND {measure.condition} {grouping}),
        listed AS MATERIALIZED (SELECT * FROM scored ORDER BY merit DESC, id LIMIT :size OFFSET :first),
        shown AS (
            SELECT *, 1 AS on_page, iif(merit = (SELECT max(merit) FROM listed),
                (SELECT count(*) FROM scored WHERE merit > (SELECT max(merit) FROM listed)),
                :first + (SELECT count(*) FROM listed WHERE merit > line.merit)) AS ahead
            FROM listed line
            UNION ALL SELECT *, 0, (SELECT count(*) FROM scored WHERE merit > line.merit)
            FROM scored line WHERE id = :asker)
        SELECT 1 + ahead, id, (SELECT name FROM members WHERE community_id = :community AND player_id = id),
            {sign} * merit, detail, NOT {measure.only_lost}, on_page, (SELECT count(*) FROM scored) AS total,
            (SELECT count(*) FROM scored WHERE merit >= (
                SELECT min(merit) FROM (SELECT merit FROM listed ORDER BY merit DESC LIMIT 3))) AS on_podium
        FROM shown ORDER BY merit DESC, id"""
    ranking = {"community": community_id, "today": today, "parameter": measure.parameter}
    rows = await sql.all(query, **ranking, first=first, size=size, asker=asker)
    lines = tuple(Line(*row[:6]) for row in rows if row["on_page"])
    own = next((Line(*row[:6]) for row in rows if not row["on_page"]), None)
    total, on_podium = (rows[0]["total"], rows[0]["on_podium"]) if rows else (0, 0)
    return Page(lines, None if own in lines else own, total, on_podium)


async def summaries(sql: Sql, community_id: int, today: date, local_times: zones.LocalTimes) -> list[Summary]:
    query = f"""
        SELECT m.name,
            coalesce((SELECT amount FROM xp_totals WHERE period = :period AND player_id = p.id), 0),
            coalesce((SELECT length FROM streaks
                      WHERE player_id = p.id AND variant = :wordle AND {_IS_ALIVE}), 0),
            (SELECT count(*) FROM results CROSS JOIN puzzles z ON z.id = puzzle_id
             WHERE player_id = p.id AND z.variant = :wordle),
            (SELECT rating FROM ratings
             WHERE discipline = :wordle AND player_id = p.id AND games >= {LISTED_FROM}),
            (SELECT value FROM {without_luck.MEAN})
        FROM {_VISIBLE} {_WITH_THEIR_DATE} WHERE {_IS_VISIBLE} ORDER BY p.id"""
    rows = await sql.all(
        query,
        community=community_id,
        today=today,
        wordle=Variant.WORDLE,
        period=ALL_TIME,
        parameter=local_times,
    )
    return [Summary(*row) for row in rows]
