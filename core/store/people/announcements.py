"""Each community's latest announcement. It is recorded before it is sent, so that a day gets only one."""

import json
from datetime import date
from typing import NamedTuple

from core.model.messages import Freshness, Posted
from core.model.people import Community, Platform
from core.rules.variants import DAILY_VARIANTS, Board, Variant, WordSetup
from core.store.database import Sql
from core.store.people.communities import from_row
from core.variants.table import SETUPS

_DAILY = ", ".join(f"'{variant}'" for variant in DAILY_VARIANTS)
# How many daily results the community `c` has for a day and the day before.
_RESULTS = f"""(SELECT count(*) FROM puzzles p CROSS JOIN members m
                CROSS JOIN results r ON r.puzzle_id = p.id AND r.player_id = m.player_id
                WHERE m.community_id = c.id AND m.counts AND p.variant IN ({_DAILY})
                AND p.day IN ({{day}}, date({{day}}, '-1 day')))"""


class FinishedGame(NamedTuple):
    variant: Variant
    result: int
    tied: int  # how many members have that result
    name: str
    hints: int
    board: Board


async def last_days(sql: Sql, platform: Platform, resend_since: float) -> list[tuple[Community, date]]:
    """Each community whose announcement is on, with the last day announced there.

    A send that got no answer since `resend_since` does not count, so that it is tried again.
    """
    query = """SELECT c.*, iif(a.claimed_at IS NULL OR (a.message_id IS NULL AND a.claimed_at >= :since),
                               NULL, a.day) AS announced
               FROM communities c LEFT JOIN announcements a ON a.community_id = c.id
               WHERE platform = :platform AND announce_room IS NOT NULL ORDER BY c.id"""
    rows = await sql.all(query, platform=platform, since=resend_since)
    return [(from_row(row), date.fromisoformat(row["announced"] or str(date.min))) for row in rows]


async def results_on(sql: Sql, community_id: int, day: date) -> int:
    query = f"SELECT {_RESULTS.format(day=':day')} FROM communities c WHERE id = :community"
    return int(await sql.value(query, community=community_id, day=day) or 0)


async def finished(sql: Sql, community_id: int, day: date, most: int) -> list[FinishedGame]:
    """The members' finished daily games, best first.

    A puzzle with more than `most` gives a sample, in which each result keeps its share.
    """
    query = f"""
        WITH ties AS MATERIALIZED (
            SELECT p.id, p.variant, count(*) AS tied, sum(count(*)) OVER (PARTITION BY p.id) AS total,
                json_group_array(m.player_id) AS players
            FROM puzzles p CROSS JOIN members m
            CROSS JOIN results r ON r.puzzle_id = p.id AND r.player_id = m.player_id
            WHERE p.variant IN ({_DAILY}) AND p.day = :day AND m.community_id = :community AND m.counts
            GROUP BY p.id, result)
        SELECT t.variant, result, tied, m.name, hints * won, setup,
            (SELECT group_concat(text, ' ')
             FROM (SELECT text FROM moves WHERE game_id = g.id ORDER BY number))
        FROM ties t CROSS JOIN json_each(players) player
        CROSS JOIN results r ON r.puzzle_id = t.id AND r.player_id = player.value
        CROSS JOIN games g USING (puzzle_id, player_id, attempt)
        CROSS JOIN members m ON m.community_id = :community AND m.player_id = r.player_id
        WHERE player.key * total < tied * :most ORDER BY result, ended_at, r.player_id"""
    rows = await sql.all(query, community=community_id, day=day, most=most)
    return [
        FinishedGame(Variant(variant), result, tied, name, hints, _board(variant, setup, moves))
        for variant, result, tied, name, hints, setup, moves in rows
    ]


def _board(variant: Variant, setup: str, moves: str | None) -> Board:
    dealt = SETUPS[variant](**json.loads(setup))
    assert isinstance(dealt, WordSetup)
    board: Board = dealt.board(tuple((moves or "").split()))
    return board


async def claim(tx: Sql, community: Community, today: date, now: float, resend_since: float) -> bool:
    """Reserve today's post. False if another process has it, or if the room has changed meanwhile."""
    query = """INSERT INTO announcements (community_id, day, room, claimed_at)
               SELECT id, :today, :room, :now FROM communities WHERE id = :id AND announce_room = :room
               ON CONFLICT DO UPDATE SET day = :today, room = :room, message_id = NULL,
                   claimed_at = iif(day < :today OR claimed_at IS NULL, :now, claimed_at)
               WHERE day < :today OR claimed_at IS NULL OR (message_id IS NULL AND claimed_at >= :since)
               RETURNING 1"""
    room = community.announce_room
    return bool(await tx.one(query, id=community.id, room=room, today=today, now=now, since=resend_since))


async def release(tx: Sql, community_id: int, claimed_at: float) -> None:
    """Undo the claim of a first attempt. A resend keeps it: the send before it may have been posted."""
    query = "UPDATE announcements SET claimed_at = NULL WHERE community_id = :community AND claimed_at = :at"
    await tx.run(query, community=community_id, at=claimed_at)


async def was_claimed(sql: Sql, community_id: int, today: date) -> bool:
    query = "SELECT 1 FROM announcements WHERE community_id = :id AND day = :today AND claimed_at IS NOT NULL"
    return await sql.one(query, id=community_id, today=today) is not None


async def mark_written(
    tx: Sql, community_id: int, day: date, message_id: str, shown: Freshness, now: float
) -> None:
    query = """UPDATE announcements SET message_id = :message, results_shown = :results, stage = :stage,
                   crowned_on = CASE WHEN crowned_on IS NULL THEN date(day, 'start of month')
                       WHEN :stage AND crowned_on < date(day, 'start of month') THEN day ELSE crowned_on END,
                   written_at = :now WHERE community_id = :community AND day = :day"""
    await tx.run(query, community=community_id, day=day, message=message_id, now=now, **shown._asdict())


async def crowns(sql: Sql, community_id: int, day: date) -> bool:
    """Whether that day's post names last month's champion: on the 1st, or later if the 1st had no post."""
    query = """SELECT crowned_on < date(:day, 'start of month') OR crowned_on = :day
               FROM announcements WHERE community_id = :community"""
    return day.day == 1 or bool(await sql.value(query, community=community_id, day=day))


async def take_back(tx: Sql, community_id: int, today: date) -> None:
    """Mark a post dated after today for rewriting as today's.

    It was made before the community had its time zone.
    """
    query = """UPDATE announcements SET day = :today, results_shown = -1
               WHERE community_id = :community AND day > :today"""
    await tx.run(query, community=community_id, today=today)


async def editable(sql: Sql, platform: Platform, since: date, before: float) -> list[Posted]:
    """The announcements that can be edited: for `since` or later, and last written before `before`."""
    query = f"""SELECT c.*, a.room, a.message_id, a.day, a.results_shown, a.stage,
                       {_RESULTS.format(day="a.day")} AS results
                FROM announcements a JOIN communities c ON c.id = a.community_id
                WHERE platform = :platform AND a.day >= :since AND announce_room IS NOT NULL
                AND a.message_id IS NOT NULL AND a.written_at < :before ORDER BY a.written_at"""
    return [
        Posted(
            from_row(row),
            row["room"],
            row["message_id"],
            date.fromisoformat(row["day"]),
            Freshness(row["results_shown"], row["stage"]),
            row["results"],
        )
        for row in await sql.all(query, platform=platform, since=since, before=before)
    ]


async def stop_editing(tx: Sql, community_id: int) -> None:
    await tx.run("UPDATE announcements SET written_at = NULL WHERE community_id = :id", id=community_id)


async def last_day_unsolved(sql: Sql, community_id: int, before: date) -> int:
    """The number of the latest word that no member found, or 0."""
    query = """SELECT number FROM puzzles p WHERE variant = :variant AND day < :before AND NOT EXISTS
               (SELECT 1 FROM members m CROSS JOIN results r USING (player_id)
                WHERE m.community_id = :community AND m.counts AND r.puzzle_id = p.id AND r.won)
               ORDER BY day DESC LIMIT 1"""
    return int(await sql.value(query, variant=Variant.WORDLE, before=before, community=community_id) or 0)
