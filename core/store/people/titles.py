"""The winners of past months and weeks, and who holds the champion's role."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from core.model.clock import monday_of
from core.model.people import Community, Platform
from core.model.standings import Title
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.people import communities, leaderboards
from core.variants.table import DAILY_RESULTS

_ELIGIBLE = "community_id = :community AND counts AND coalesce(joined_on, '') <= :last"


class Month(NamedTuple):
    """A member's games on a month's daily words."""

    player_id: int
    name: str
    games: int  # on the days that count
    mean: float | None  # of those, as if each word had been as hard as the month's are on average
    has_won: bool  # one of those
    later_games: int


async def months(sql: Sql, community_id: int, first: date, through: date, last: date) -> list[Month]:
    """Each member's games from `first` to `last`. Of the days after `through`, only their number is read.

    A word is as hard as its ghosts found it, so every word that counts must have them.
    """
    query = f"""
        WITH words AS MATERIALIZED (
            SELECT id, iif(day > :through, NULL,
                           coalesce((SELECT avg(value) FROM json_each(ghosts)), ghosts_typical)) AS par
            FROM puzzles WHERE variant = '{Variant.WORDLE}' AND day BETWEEN :first AND :last
            AND EXISTS (SELECT 1 FROM results WHERE puzzle_id = id))
        SELECT m.player_id, m.name, count(par), avg(result - par) + (SELECT avg(par) FROM words),
            max(par IS NOT NULL AND result < :loss), count(*) - count(par)
        FROM members m CROSS JOIN words
        CROSS JOIN results r ON r.puzzle_id = words.id AND r.player_id = m.player_id
        WHERE {_ELIGIBLE} GROUP BY m.player_id"""
    days = {"first": first, "through": through, "last": last}
    rows = await sql.all(query, community=community_id, loss=DAILY_RESULTS[Variant.WORDLE][1], **days)
    return [Month(*row) for row in rows]


async def months_version(
    sql: Sql, community_id: int, first: date, through: date, last: date
) -> tuple[object, ...]:
    """A quick read that changes whenever the games that count in `months` do, or their words' ghosts.

    Linking two accounts moves results, and leaves one more anonymous player.
    """
    words = f"puzzles WHERE variant = '{Variant.WORDLE}' AND day BETWEEN :first AND :through"
    query = f"""SELECT :first, :through, (SELECT closed_through FROM instance),
        (SELECT count(*) FROM players WHERE anonymous),
        (SELECT group_concat(ghosts) FROM {words}),
        (SELECT count(*) FROM results WHERE puzzle_id = (SELECT id FROM {words} AND day = :through)),
        (SELECT group_concat(player_id) FROM members m WHERE {_ELIGIBLE} AND EXISTS (
            SELECT 1 FROM results WHERE player_id = m.player_id AND day >= :first AND day <= :through))"""
    (row,) = await sql.all(query, community=community_id, first=first, through=through, last=last)
    return tuple(row)


async def names_and_later_games(
    sql: Sql, community_id: int, player_ids: Sequence[int], first: date, through: date, last: date
) -> dict[int, tuple[str, int]]:
    """For a few members, the two parts of their `Month` that `months_version` does not follow."""
    query = f"""SELECT player_id, name, (
                    SELECT count(*) FROM puzzles z CROSS JOIN results r ON r.puzzle_id = z.id
                    WHERE z.variant = '{Variant.WORDLE}' AND z.day BETWEEN :first AND :last
                    AND z.day > :through AND r.player_id = m.player_id)
                FROM members m
                WHERE community_id = :community AND player_id IN (SELECT value FROM json_each(:players))"""
    days = {"first": first, "through": through, "last": last}
    rows = await sql.all(query, community=community_id, players=json.dumps(player_ids), **days)
    return {player_id: (name, later_games) for player_id, name, later_games in rows}


async def days_without_ghosts(sql: Sql, first: date, last: date) -> list[date]:
    """The days whose daily word somebody played, and whose ghosts are not stored yet."""
    query = """SELECT day FROM puzzles WHERE variant = :variant AND day BETWEEN :first AND :last
               AND ghosts IS NULL AND EXISTS (SELECT 1 FROM results WHERE puzzle_id = id)"""
    rows = await sql.all(query, variant=Variant.WORDLE, first=first, last=last)
    return [date.fromisoformat(day) for (day,) in rows]


async def most_xp(sql: Sql, community_id: int, period: str, last: date) -> dict[int, float]:
    """The members who earned most in the week that ends on `last`, among those who won a game."""
    only_lost = leaderboards.only_lost_for_xp("m.player_id", monday_of(last), last)
    query = f"""WITH scored AS MATERIALIZED (
                   SELECT m.player_id, amount FROM members m
                   CROSS JOIN xp_totals x ON x.period = :period AND x.player_id = m.player_id
                   WHERE {_ELIGIBLE} AND NOT {only_lost})
               SELECT * FROM scored WHERE amount = (SELECT max(amount) FROM scored)"""
    return dict(map(tuple, await sql.all(query, community=community_id, period=period, last=last)))


async def award(tx: Sql, community_id: int, through: date, won: Mapping[str, Mapping[int, float]]) -> None:
    """Records the winners of each period that has none, unless those days have been settled meanwhile."""
    query = """UPDATE communities SET honoured_through = :through
               WHERE id = :community AND coalesce(honoured_through, '') < :through RETURNING 1"""
    if await tx.one(query, community=community_id, through=through):
        # A merge may have brought titles for days that this community had yet to settle.
        query = "SELECT DISTINCT period FROM titles WHERE community_id = :community"
        given = {period for (period,) in await tx.all(query, community=community_id)}
        await tx.run_many(
            """INSERT OR IGNORE INTO titles SELECT community_id, :period, player_id, :value FROM members
               WHERE community_id = :community AND player_id = :player""",
            [
                {"community": community_id, "period": period, "player": player_id, "value": value}
                for period, winners in won.items()
                if period not in given
                for player_id, value in winners.items()
            ],
        )


async def of_community(sql: Sql, community_id: int) -> list[Title]:
    """A community's titles, latest month or week first, without the winners who no longer count."""
    query = """SELECT period, name, value FROM titles JOIN members USING (community_id, player_id)
               WHERE community_id = :community AND counts ORDER BY period DESC, player_id"""
    periods = groupby(await sql.all(query, community=community_id), key=lambda row: row["period"])
    return [
        Title(period, tuple(row["name"] for row in rows), rows[0]["value"])
        for period, rows in ((period, list(group)) for period, group in periods)
    ]


async def with_roles(sql: Sql, platform: Platform) -> list[Community]:
    query = """SELECT * FROM communities WHERE platform = :platform
               AND (champion_role IS NOT NULL OR id IN (SELECT community_id FROM role_holders))"""
    return [communities.from_row(row) for row in await sql.all(query, platform=platform)]


async def winners_accounts(sql: Sql, community: Community, period: str) -> list[str]:
    query = """SELECT user_id FROM titles JOIN members USING (community_id, player_id)
               JOIN accounts USING (player_id)
               WHERE community_id = :community AND period = :period AND counts AND platform = :platform"""
    rows = await sql.all(query, community=community.id, period=period, platform=community.platform)
    return [user_id for (user_id,) in rows]


async def role_holders(sql: Sql, community_id: int) -> set[tuple[str, str]]:
    query = "SELECT role, user_id FROM role_holders WHERE community_id = :community"
    return {(role, user_id) for role, user_id in await sql.all(query, community=community_id)}


async def set_role_holder(tx: Sql, community_id: int, role: str, user_id: str, held: bool) -> None:
    key = "(:community, :role, :user)"
    query = (
        f"INSERT OR IGNORE INTO role_holders (community_id, role, user_id) VALUES {key}"
        if held
        else f"DELETE FROM role_holders WHERE (community_id, role, user_id) = {key}"
    )
    await tx.run(query, community=community_id, role=role, user=user_id)
