"""Linking two accounts: the codes, and making one player of two."""

from core.store.database import Sql


async def count_attempt(tx: Sql, player_id: int, now: float, since: float, most: int) -> bool:
    """Whether this one is within the limit. Refused attempts do not lengthen the wait."""
    made = await tx.value(
        "SELECT count(*) FROM link_attempts WHERE player_id = ? AND made_at > ?", player_id, since
    )
    if made < most:
        await tx.run("INSERT INTO link_attempts VALUES (?, ?)", player_id, now)
    return bool(made < most)


async def save_code(tx: Sql, player_id: int, digest: bytes, expires_at: float) -> None:
    await tx.run("INSERT OR REPLACE INTO link_codes VALUES (?, ?, ?)", player_id, digest, expires_at)


async def code_owner(sql: Sql, digest: bytes, now: float) -> int | None:
    query = "SELECT player_id FROM link_codes WHERE digest = ? AND expires_at > ?"
    owner: int | None = await sql.value(query, digest, now)
    return owner


async def played_later_by(sql: Sql, player_id: int, other_id: int) -> list[int]:
    """The puzzles that both opened, where the other was the first to start. A tie goes to the lower id."""
    rows = await sql.all(
        """WITH starts AS MATERIALIZED (
               SELECT puzzle_id, player_id,
                   iif(variant = 'course', opened_at,
                       coalesce((SELECT min(played_at) FROM moves WHERE game_id = id), 9e99)) AS at
               FROM games WHERE player_id IN (?1, ?2) AND +puzzle_id IS NOT NULL AND attempt = 1)
           SELECT puzzle_id FROM starts own JOIN starts other USING (puzzle_id)
           WHERE own.player_id = ?1 AND other.player_id = ?2 AND (other.at, ?2) < (own.at, ?1)""",
        *(player_id, other_id),
    )
    return [row[0] for row in rows]


async def drop_games(tx: Sql, player_id: int, puzzle_id: int) -> None:
    await tx.run(
        """DELETE FROM xp_awards WHERE player_id = ?1
           AND game_id IN (SELECT id FROM games WHERE player_id = ?1 AND puzzle_id = ?2)""",
        *(player_id, puzzle_id),
    )
    await tx.run("DELETE FROM games WHERE player_id = ? AND puzzle_id = ?", player_id, puzzle_id)


async def swap_results(tx: Sql, puzzle_id: int, one: int, other: int) -> None:
    rows = await tx.all(
        "DELETE FROM results WHERE puzzle_id = ? AND player_id IN (?, ?) RETURNING *", puzzle_id, one, other
    )
    await tx.run_many(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(puzzle_id, one + other - player_id, *rest) for _, player_id, *rest in rows],
    )


async def absorb(tx: Sql, kept: int, absorbed: int, both_played: list[int]) -> None:
    """Hand everything over, but for the results of the puzzles that both played."""
    await tx.run(
        """UPDATE results SET player_id = ? WHERE player_id = ?
           AND puzzle_id NOT IN (SELECT value FROM json_each(?))""",
        *(kept, absorbed, str(both_played)),
    )
    for table in ("accounts", "members", "games", "moves", "hints", "xp_awards"):
        await tx.run(f"UPDATE OR IGNORE {table} SET player_id = ? WHERE player_id = ?", kept, absorbed)
    await tx.run(
        """UPDATE players SET accessible = max(players.accessible, other.accessible),
               hard_mode = max(players.hard_mode, other.hard_mode),
               current_game_id = coalesce(
                   (SELECT id FROM games WHERE id = other.current_game_id AND outcome IS NULL),
                   players.current_game_id),
               private_game_id = coalesce(
                   (SELECT id FROM games WHERE id = other.private_game_id AND outcome IS NULL),
                   players.private_game_id),
               reminder = coalesce(players.reminder, other.reminder),
               played_on = (SELECT max(played_on) FROM players WHERE id IN (?1, ?2))
           FROM (SELECT * FROM players WHERE id = ?2) other WHERE players.id = ?1""",
        *(kept, absorbed),
    )
    await tx.run("DELETE FROM link_codes WHERE player_id = ?", kept)
