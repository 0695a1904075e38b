"""Linking two accounts: the codes, and making one player of two."""

from core.store.challenges import owners
from core.store.database import Sql


async def count_attempt(tx: Sql, player_id: int, now: float, since: float, most: int) -> bool:
    """Record an attempt to link, or return False past the limit. A refused one adds no wait."""
    query = "SELECT count(*) FROM link_attempts WHERE player_id = :player AND made_at > :since"
    made = await tx.value(query, player=player_id, since=since)
    if made < most:
        await tx.run("INSERT INTO link_attempts VALUES (:player, :now)", player=player_id, now=now)
    return bool(made < most)


async def save_code(tx: Sql, player_id: int, digest: bytes, expires_at: float) -> None:
    query = "INSERT OR REPLACE INTO link_codes VALUES (:player, :digest, :expires_at)"
    await tx.run(query, player=player_id, digest=digest, expires_at=expires_at)


async def code_owner(sql: Sql, digest: bytes, now: float) -> int | None:
    query = "SELECT player_id FROM link_codes WHERE digest = :digest AND expires_at > :now"
    owner: int | None = await sql.value(query, digest=digest, now=now)
    return owner


async def played_later_by(sql: Sql, player_id: int, other_id: int) -> list[int]:
    """The puzzles that both opened and the other started first. In a tie, the lower id counts as first."""
    query = """
        WITH starts AS MATERIALIZED (
            SELECT puzzle_id, player_id,
                iif(variant = 'course', opened_at,
                    coalesce((SELECT min(played_at) FROM moves WHERE game_id = id), 9e99)) AS at
            FROM games WHERE player_id IN (:player, :other) AND +puzzle_id IS NOT NULL AND attempt = 1)
        SELECT puzzle_id FROM starts own JOIN starts other USING (puzzle_id)
        WHERE own.player_id = :player AND other.player_id = :other
        AND (other.at, :other) < (own.at, :player)"""
    return [puzzle_id for (puzzle_id,) in await sql.all(query, player=player_id, other=other_id)]


async def drop_games(tx: Sql, player_id: int, puzzle_id: int) -> None:
    games = "games WHERE player_id = :player AND puzzle_id = :puzzle"
    awards = f"xp_awards WHERE player_id = :player AND game_id IN (SELECT id FROM {games})"
    for rows in (awards, games):
        await tx.run(f"DELETE FROM {rows}", player=player_id, puzzle=puzzle_id)


async def swap_results(tx: Sql, puzzle_id: int, one: int, other: int) -> None:
    query = "DELETE FROM results WHERE puzzle_id = :puzzle AND player_id IN (:one, :other) RETURNING *"
    rows = await tx.all(query, puzzle=puzzle_id, one=one, other=other)
    await tx.run_many(
        """INSERT INTO results
           VALUES (:puzzle_id, :new_owner, :attempt, :day, :result, :won, :hints, :rated, :ended_at)""",
        [dict(row, new_owner=other if row["player_id"] == one else one) for row in rows],
    )


async def absorb(tx: Sql, kept: int, absorbed: int, both_played: list[int]) -> None:
    """Give `kept` all that `absorbed` has, except its results on the puzzles that both played."""
    await owners.absorb(tx, kept, absorbed)
    hand_over = "SET player_id = :kept WHERE player_id = :absorbed"
    query = f"UPDATE results {hand_over} AND puzzle_id NOT IN (SELECT value FROM json_each(:both_played))"
    await tx.run(query, kept=kept, absorbed=absorbed, both_played=str(both_played))
    query = """UPDATE members SET joined_on = min(members.joined_on, other.joined_on) FROM members other
               WHERE members.player_id = :kept AND other.player_id = :absorbed
               AND other.community_id = members.community_id"""
    await tx.run(query, kept=kept, absorbed=absorbed)
    for table in (
        "accounts",
        "members",
        "games",
        "moves",
        "hints",
        "xp_awards",
        "titles",
        "points",
        "link_attempts",
    ):
        await tx.run(f"UPDATE OR IGNORE {table} {hand_over}", kept=kept, absorbed=absorbed)
    # A link shows each account's words to the other's communities, so it takes a yes from both. The later one
    # stands: the maximum is null if either is.
    query = """UPDATE players SET accessible = max(players.accessible, other.accessible),
                   hard_mode = max(players.hard_mode, other.hard_mode),
                   current_game_id = coalesce(
                       (SELECT id FROM games WHERE id = other.current_game_id AND outcome IS NULL),
                       players.current_game_id),
                   private_game_id = coalesce(
                       (SELECT id FROM games WHERE id = other.private_game_id AND outcome IS NULL),
                       players.private_game_id),
                   reminder = coalesce(players.reminder, other.reminder),
                   reminder_hour = iif(players.reminder IS NULL, other.reminder_hour, players.reminder_hour),
                   reminder_offered_in = coalesce(players.reminder_offered_in, other.reminder_offered_in),
                   reminded_on = (SELECT max(reminded_on) FROM players WHERE id IN (:kept, :absorbed)),
                   shows_words_since = max(players.shows_words_since, other.shows_words_since),
                   zone_locked_until = max(players.zone_locked_until, other.zone_locked_until),
                   played_on = (SELECT max(played_on) FROM players WHERE id IN (:kept, :absorbed))
               FROM (SELECT * FROM players WHERE id = :absorbed) other WHERE players.id = :kept"""
    await tx.run(query, kept=kept, absorbed=absorbed)
    await tx.run("DELETE FROM link_codes WHERE player_id = :kept", kept=kept)
