"""The facts that an announcement's story rests on, and which stories it has told."""

import json
from datetime import date
from typing import NamedTuple

from core.model.puzzle import Puzzle
from core.model.story import Plot
from core.store.database import Sql

# Someone who joins on a later day must not change what has been told.
_PLAYED = """members m CROSS JOIN results r ON r.puzzle_id = :puzzle AND r.player_id = m.player_id
             WHERE m.community_id = :community AND m.counts AND coalesce(m.joined_on, '') <= :day"""
_EARLIER = """results e CROSS JOIN puzzles z ON z.id = e.puzzle_id
              WHERE e.player_id = m.player_id AND z.variant = :variant AND z.day < :day"""


class Played(NamedTuple):
    """A member's result on a puzzle."""

    player_id: int
    name: str
    result: int
    won: bool  # even with so many hints that the result is a loss's
    hints: int


async def played(sql: Sql, community_id: int, puzzle: Puzzle) -> list[Played]:
    """The members' results, in the order in which they finished."""
    query = f"SELECT m.player_id, m.name, result, won, hints FROM {_PLAYED} ORDER BY ended_at, m.player_id"
    return [Played(*row) for row in await sql.all(query, **_keys(community_id, puzzle))]


async def guesses(sql: Sql, community_id: int, puzzle: Puzzle) -> dict[int, list[str]]:
    """Each member's guesses, in order."""
    query = f"""SELECT g.player_id, text FROM games g CROSS JOIN moves v ON v.game_id = g.id
                WHERE g.puzzle_id = :puzzle AND g.player_id IN (SELECT m.player_id FROM {_PLAYED})
                ORDER BY number"""
    found: dict[int, list[str]] = {}
    for player_id, text in await sql.all(query, **_keys(community_id, puzzle)):
        found.setdefault(player_id, []).append(text)
    return found


async def never_as_good(sql: Sql, community_id: int, puzzle: Puzzle, fewest_games: int) -> set[int]:
    """The members who had played that many earlier words, and had never had as good a result."""
    query = f"""SELECT m.player_id FROM {_PLAYED} AND iif(
                    EXISTS (SELECT 1 FROM {_EARLIER} AND e.result <= r.result), false,
                    (SELECT count(*) FROM {_EARLIER}) >= :fewest)"""
    return {each for (each,) in await sql.all(query, **_keys(community_id, puzzle), fewest=fewest_games)}


async def never_won_before(sql: Sql, community_id: int, puzzle: Puzzle) -> set[int]:
    query = f"SELECT m.player_id FROM {_PLAYED} AND NOT EXISTS (SELECT 1 FROM {_EARLIER} AND e.won)"
    return {each for (each,) in await sql.all(query, **_keys(community_id, puzzle))}


async def runs(sql: Sql, community_id: int, puzzle: Puzzle) -> dict[int, int]:
    """For each member, the days in a row up to that puzzle's on which they found the word, with no joker."""
    query = f"""SELECT m.player_id, :number - coalesce((
                    SELECT number FROM puzzles z WHERE variant = :variant AND z.day <= :day AND NOT EXISTS (
                        SELECT 1 FROM results WHERE puzzle_id = z.id AND player_id = m.player_id AND won)
                    ORDER BY z.day DESC LIMIT 1), 0)
                FROM {_PLAYED}"""
    return dict(map(tuple, await sql.all(query, **_keys(community_id, puzzle), number=puzzle.number)))


async def last_told(sql: Sql, community_id: int) -> dict[str, date]:
    """The last day on which each plot was told there."""
    told = await sql.value("SELECT stories FROM announcements WHERE community_id = :id", id=community_id)
    return {plot: date.fromisoformat(day) for plot, day in json.loads(told or "{}").items()}


async def mark_told(tx: Sql, community_id: int, day: date, plot: Plot) -> None:
    query = """UPDATE announcements SET stories = json_set(stories, '$.' || :plot, :day)
               WHERE community_id = :community"""
    await tx.run(query, community=community_id, day=day, plot=plot)


def _keys(community_id: int, puzzle: Puzzle) -> dict[str, object]:
    return {"community": community_id, "puzzle": puzzle.id, "day": puzzle.day, "variant": puzzle.variant}
