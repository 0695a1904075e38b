"""What becomes of a player's challenges when their data is erased, or their accounts are linked."""

from core.store.challenges import challenges
from core.store.database import Sql

_MARK_CHANGED = """UPDATE challenges SET version = version + 1
                   WHERE author_id = :player
                   OR id IN (SELECT challenge_id FROM entrants WHERE player_id = :player)"""


async def erase(tx: Sql, player_id: int) -> None:
    """Remove a player from all challenges, and withdraw those whose words they chose."""
    query = "SELECT id FROM challenges WHERE author_id = :player AND origin = 'chosen'"
    for (challenge_id,) in await tx.all(query, player=player_id):
        await challenges.withdraw(tx, challenge_id)
    for statement in (
        _MARK_CHANGED,
        "UPDATE challenges SET author_id = NULL, author_name = '' WHERE author_id = :player",
        "DELETE FROM entrants WHERE player_id = :player",
        "DELETE FROM wrong_codes WHERE player_id = :player",
    ):
        await tx.run(statement, player=player_id)


async def absorb(tx: Sql, kept: int, absorbed: int) -> None:
    """Give `kept` the challenges and entries of `absorbed`.

    Where both joined, the entry played first counts. Nobody keeps an entry in a challenge whose words they
    chose.
    """
    both = {"kept": kept, "absorbed": absorbed}
    await tx.run(_MARK_CHANGED, player=absorbed)
    await tx.run("UPDATE challenges SET author_id = :kept WHERE author_id = :absorbed", **both)
    query = """
        SELECT challenge_id, player_id FROM (
            SELECT challenge_id, player_id, origin = 'chosen' AND author_id = :kept AS is_own,
                row_number() OVER (PARTITION BY challenge_id ORDER BY coalesce(
                    (SELECT min(played_at) FROM moves WHERE game_id = w.game_id), ended_at, 9e99)) AS attempt
            FROM entrants JOIN challenge_words w USING (challenge_id, player_id)
            JOIN challenges ON id = challenge_id WHERE player_id IN (:kept, :absorbed) AND number = 1)
        WHERE is_own OR attempt > 1"""
    for challenge_id, player_id in await tx.all(query, **both):
        await _drop_entry(tx, challenge_id, player_id)
    for table in ("entrants", "wrong_codes"):
        await tx.run(f"UPDATE {table} SET player_id = :kept WHERE player_id = :absorbed", **both)


async def _drop_entry(tx: Sql, challenge_id: int, player_id: int) -> None:
    entry = "challenge_id = :challenge AND player_id = :player"
    games = f"games WHERE mode = 'challenge' AND id IN (SELECT game_id FROM challenge_words WHERE {entry})"
    awards = f"xp_awards WHERE player_id = :player AND game_id IN (SELECT id FROM {games})"
    for rows in (awards, games, f"entrants WHERE {entry}"):
        await tx.run(f"DELETE FROM {rows}", challenge=challenge_id, player=player_id)
