"""A player's consent to show their guesses, and the games that it covers."""

from core.store.database import Sql

# A game begins at its first move, so one that was only opened is never covered.
_COVERED = """g.outcome IS NOT NULL
    AND (SELECT played_at FROM moves WHERE game_id = g.id AND number = 1)
        > (SELECT shows_words_since FROM players WHERE id = g.player_id)"""


async def agree(tx: Sql, player_id: int, now: float) -> None:
    """Record a yes, unless one stands. It is dated after all their moves, even if the clock was set back."""
    query = """UPDATE players SET shows_words_since = max(:now, (
                   SELECT coalesce(max(played_at), 0) FROM games g JOIN moves ON game_id = g.id
                   WHERE g.player_id = :player AND number = 1))
               WHERE id = :player AND shows_words_since IS NULL"""
    await tx.run(query, player=player_id, now=now)


async def withdraw(tx: Sql, player_id: int) -> None:
    await tx.run("UPDATE players SET shows_words_since = NULL WHERE id = :player", player=player_id)


async def is_covered(sql: Sql, game_id: int) -> bool:
    return bool(await sql.one(f"SELECT 1 FROM games g WHERE g.id = :game AND {_COVERED}", game=game_id))


async def of_puzzle(sql: Sql, puzzle_id: int, community_id: int) -> dict[int, str]:
    """The covered daily games of the members who count, best first: each one's id and its player's name."""
    query = f"""SELECT g.id, m.name FROM members m
                CROSS JOIN games g ON g.puzzle_id = :puzzle AND g.player_id = m.player_id
                JOIN results r USING (puzzle_id, player_id, attempt)
                WHERE m.community_id = :community AND m.counts AND g.mode = 'daily' AND {_COVERED}
                ORDER BY r.result, r.ended_at, g.id"""
    return {row["id"]: row["name"] for row in await sql.all(query, puzzle=puzzle_id, community=community_id)}


async def of_challenge(sql: Sql, challenge_id: int, number: int) -> dict[int, str]:
    """The covered games on one word of a challenge, best first: each one's id and its player's name."""
    query = f"""SELECT g.id, e.name FROM entrants e JOIN challenge_words w USING (challenge_id, player_id)
                JOIN games g ON g.id = w.game_id JOIN challenges c ON c.id = e.challenge_id
                LEFT JOIN members m ON m.community_id = c.community_id AND m.player_id = e.player_id
                WHERE e.challenge_id = :challenge AND w.number = :number AND m.removed IS NOT 1 AND {_COVERED}
                ORDER BY w.cost NULLS LAST, w.ended_at, g.id"""
    return {row["id"]: row["name"] for row in await sql.all(query, challenge=challenge_id, number=number)}


async def own_in_challenge(sql: Sql, challenge_id: int, player_id: int) -> dict[int, int]:
    """The ids of the player's covered games in a challenge, by the number of their word."""
    query = f"""SELECT w.number, g.id FROM challenge_words w JOIN games g ON g.id = w.game_id
                WHERE w.challenge_id = :challenge AND w.player_id = :player AND {_COVERED} ORDER BY 1"""
    rows = await sql.all(query, challenge=challenge_id, player=player_id)
    return {row["number"]: row["id"] for row in rows}
