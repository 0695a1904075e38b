"""Who plays in a community's rooms, and the points that they score there."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from core.model.clock import Clock
from core.model.game import AnyGame, WordGame
from core.store.database import Sql


async def last_moves(sql: Sql, game: AnyGame, since: float) -> dict[int, float]:
    """When each player last moved in the room before that game began, in games opened after `since`."""
    assert game.room is not None
    query = """SELECT moves.player_id, max(played_at) FROM games CROSS JOIN moves ON game_id = id
               WHERE community_id = :community AND room = :room AND id < :game
               AND opened_at > :since AND played_at <= :until GROUP BY 1"""
    room = {"community": game.room.community_id, "room": game.room.name}
    rows = await sql.all(query, **room, game=game.id, since=since, until=game.opened_at)
    return {row[0]: row[1] for row in rows}


async def members_among(sql: Sql, community_id: int, player_ids: list[int]) -> int:
    query = """SELECT count(*) FROM members
               WHERE community_id = :community AND player_id IN (SELECT value FROM json_each(:players))"""
    return int(await sql.value(query, community=community_id, players=str(player_ids)))


async def has_other_members(sql: Sql, community_id: int, player_id: int) -> bool:
    query = "SELECT 1 FROM members WHERE community_id = :community AND player_id != :player LIMIT 1"
    return await sql.one(query, community=community_id, player=player_id) is not None


async def add_points(tx: Sql, game: AnyGame, points: Mapping[int, int]) -> None:
    """Record a game's points. A player who has erased their data is no member, and gets none."""
    assert game.room is not None
    named = {"community": game.room.community_id, "at": int(game.moved_at), "game": game.id}
    await tx.run_many(
        """INSERT INTO points SELECT :community, :player, :at, :game, :amount FROM members
           WHERE community_id = :community AND player_id = :player AND :amount > 0""",
        [named | {"player": player, "amount": amount} for player, amount in points.items()],
    )


async def players_in_week(sql: Sql, community_id: int, monday: date, clock: Clock) -> int:
    """How many members played that week: in the community's rooms, or a game of their own."""
    query = """
        SELECT count(*) FROM members m CROSS JOIN players p ON p.id = m.player_id
        WHERE community_id = :community AND NOT departed AND coalesce(joined_on, '') <= :sunday
        AND played_on >= :eve AND (
            played_on BETWEEN :monday AND :sunday
            OR EXISTS (SELECT 1 FROM results WHERE player_id = p.id AND day BETWEEN :monday AND :sunday)
            OR EXISTS (SELECT 1 FROM xp_awards WHERE player_id = p.id AND day BETWEEN :monday AND :sunday)
            OR p.id IN (SELECT moves.player_id FROM games CROSS JOIN moves ON game_id = games.id
                        WHERE community_id = :community AND played_at >= :start AND played_at < :end))"""
    days = {"eve": monday - timedelta(1), "monday": monday, "sunday": monday + timedelta(6)}
    start, end = clock.start_of(monday), clock.start_of(monday + timedelta(7))
    return int(await sql.value(query, community=community_id, **days, start=start, end=end))


async def reopen(tx: Sql, game: WordGame, now: float) -> WordGame:
    """Start the clock of a game that nobody has seen yet."""
    await tx.run("UPDATE games SET opened_at = :now WHERE id = :game", now=now, game=game.id)
    return replace(game, opened_at=now)
