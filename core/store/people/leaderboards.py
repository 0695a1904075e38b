"""A community's members, ranked by one measure or another."""

from dataclasses import dataclass
from datetime import date, timedelta

from core.model.standings import Line, Page, Summary
from core.rating.departures import LISTED_FROM
from core.rating.discipline import Discipline
from core.rules.course import RANKED_RUNS
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games.progress import ALL_TIME

HIDDEN_AFTER_DAYS = 30

# ?1 is the community and ?2 the day. Members lead the join: there are fewer of them than players.
_VISIBLE = "members m CROSS JOIN players p ON p.id = m.player_id"
_IS_VISIBLE = f"""m.community_id = ?1 AND NOT m.has_left AND NOT m.removed
                  AND p.played_on >= date(?2, '-{HIDDEN_AFTER_DAYS} days')"""


@dataclass(frozen=True, slots=True)
class Measure:
    """SQL that gives each member a `value` and a `detail`. Its one parameter is ?3."""

    join: str
    value: str
    detail: str
    parameter: object
    lower_is_better: bool = False
    is_aggregate: bool = False  # of several rows for each member


def by_xp(period: str) -> Measure:
    """Without today's tier bonus, which would narrow the search for those who have yet to play."""
    join = "xp_totals x ON x.period = ?3 AND x.player_id = p.id"
    return Measure(join, "(x.amount - iif(x.bonus_day = ?2, x.bonus, 0))", "0", period)


def by_rating(discipline: Discipline, previous: bool = False) -> Measure:
    """The detail is the number of rated games. `previous`: as it stood before the last close."""
    when = "r.previous_" if previous else "r."
    join = f"ratings r ON r.discipline = ?3 AND r.player_id = p.id AND {when}games >= {LISTED_FROM}"
    return Measure(join, f"round({when}rating)", f"{when}games", discipline)


def by_streak() -> Measure:
    """The detail is the best streak."""
    is_alive = "s.length > 0 AND s.last_day >= date(?2, '-1 day')"
    join = f"streaks s ON s.player_id = p.id AND s.variant = ?3 AND {is_alive}"
    return Measure(join, "s.length", "s.best", Variant.WORDLE)


def by_result(puzzle_id: int, winners_only: bool = False) -> Measure:
    """The detail is the number of hints."""
    join = "results r ON r.puzzle_id = ?3 AND r.player_id = p.id" + (" AND r.won" if winners_only else "")
    return Measure(join, "r.result", "r.hints", puzzle_id, lower_is_better=True)


def by_best_run(puzzle_id: int) -> Measure:
    """The detail is the first run."""
    join = f"results r ON r.puzzle_id = ?3 AND r.player_id = p.id AND r.attempt <= {RANKED_RUNS} AND r.rated"
    first = "max(iif(r.attempt = 1, r.result, 0))"
    return Measure(join, "min(r.result)", first, puzzle_id, lower_is_better=True, is_aggregate=True)


async def page(
    sql: Sql,
    community_id: int,
    today: date,
    measure: Measure,
    first: int,
    size: int,
    asker: int | None = None,
) -> Page:
    """Only the page's best and the asker are compared with everyone, which is quicker than a window."""
    sign = -1 if measure.lower_is_better else 1
    grouping = "GROUP BY m.player_id" if measure.is_aggregate else ""
    rows = await sql.all(
        f"""WITH scored AS MATERIALIZED (
                SELECT p.id, {sign} * {measure.value} AS merit, {measure.detail} AS detail
                FROM {_VISIBLE} CROSS JOIN {measure.join} WHERE {_IS_VISIBLE} {grouping}),
            listed AS MATERIALIZED (SELECT * FROM scored ORDER BY merit DESC, id LIMIT ?4 OFFSET ?5),
            shown AS (
                SELECT *, 1 AS on_page, iif(merit = (SELECT max(merit) FROM listed),
                    (SELECT count(*) FROM scored WHERE merit > (SELECT max(merit) FROM listed)),
                    ?5 + (SELECT count(*) FROM listed WHERE merit > line.merit)) AS ahead
                FROM listed line
                UNION ALL SELECT *, 0, (SELECT count(*) FROM scored WHERE merit > line.merit)
                FROM scored line WHERE id = ?6)
            SELECT 1 + ahead, id,
                (SELECT name FROM members WHERE community_id = ?1 AND player_id = id),
                {sign} * merit, detail, on_page, (SELECT count(*) FROM scored)
            FROM shown ORDER BY merit DESC, id""",
        *(community_id, today, measure.parameter, size, first, asker),
    )
    lines = tuple(Line(*row[:5]) for row in rows if row[5])
    own = next((Line(*row[:5]) for row in rows if not row[5]), None)
    return Page(lines, None if own in lines else own, rows[0][6] if rows else 0)


async def summaries(sql: Sql, community_id: int, today: date) -> list[Summary]:
    rows = await sql.all(
        f"""SELECT m.name,
                coalesce((SELECT amount FROM xp_totals WHERE period = ?4 AND player_id = p.id), 0),
                coalesce((SELECT length FROM streaks
                          WHERE player_id = p.id AND variant = ?3 AND last_day >= ?5), 0),
                (SELECT count(*) FROM results CROSS JOIN puzzles z ON z.id = puzzle_id
                 WHERE player_id = p.id AND z.variant = ?3),
                (SELECT rating FROM ratings
                 WHERE discipline = ?3 AND player_id = p.id AND games >= {LISTED_FROM})
            FROM {_VISIBLE} WHERE {_IS_VISIBLE} ORDER BY p.id""",
        *(community_id, today, Variant.WORDLE, ALL_TIME, today - timedelta(1)),
    )
    return [Summary(*row) for row in rows]
