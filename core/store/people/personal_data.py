"""Everything stored about one player: reading it all back, and erasing it."""

import hmac
from datetime import date
from typing import Any

from core.model.people import Account
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.people import players

_WHEN = "strftime('%Y-%m-%dT%H:%M:%SZ', {}, 'unixepoch')"
# No answer is exported: an unfinished game's would be a spoiler, and none is the player's own data.
_EXPORTS = (
    ("options", "SELECT accessible, hard_mode, reminder, reminded_on, played_on FROM players WHERE id = ?1"),
    ("accounts", "SELECT platform, user_id, name, handle FROM accounts WHERE player_id = ?1"),
    (
        "communities",
        """SELECT platform, external_id, c.name AS community, m.name, room, has_left, removed
           FROM members m JOIN communities c ON c.id = community_id WHERE player_id = ?1""",
    ),
    (
        "games",
        f"""SELECT games.id, games.variant AS kind, games.day, number AS puzzle, attempt, hard,
                   level, outcome, {_WHEN.format("opened_at")} AS opened_at
            FROM games LEFT JOIN puzzles ON puzzles.id = puzzle_id WHERE player_id = ?1 ORDER BY 1""",
    ),
    (
        "moves",
        f"""SELECT game_id, number, text, {_WHEN.format("played_at")} AS played_at
            FROM moves WHERE player_id = ?1 ORDER BY 1, 2""",
    ),
    ("hints", "SELECT game_id, taken FROM hints WHERE player_id = ?1 AND taken"),
    (
        "results",
        """SELECT variant AS kind, number AS puzzle, attempt, results.day, result, won, hints, rated
           FROM results JOIN puzzles ON id = puzzle_id WHERE player_id = ?1 ORDER BY results.day""",
    ),
    ("shares", "SELECT game_id, what FROM games JOIN shares ON game_id = id WHERE player_id = ?1"),
    ("predictions", "SELECT day, attempt, value, low, high FROM predictions WHERE player_id = ?1"),
    ("xp", "SELECT day, game_id, amount FROM xp_awards WHERE player_id = ?1"),
    ("streaks", "SELECT variant AS kind, length, best, last_day FROM streaks WHERE player_id = ?1"),
    ("ratings", "SELECT discipline AS game, rating, skill, rank, games FROM ratings WHERE player_id = ?1"),
)


async def export(sql: Sql, player_id: int) -> dict[str, list[dict[str, Any]]]:
    return {name: [dict(row) for row in await sql.all(query, player_id)] for name, query in _EXPORTS}


async def erase(tx: Sql, player_id: int) -> None:
    """Results stay, tied to no one: others were ranked against them. So do moves on shared boards."""
    await tx.run("DELETE FROM games WHERE player_id = ? AND community_id IS NULL", player_id)
    for table in ("accounts", "members", "xp_awards", "xp_totals", "streaks", "link_codes", "link_attempts"):
        await tx.run(f"DELETE FROM {table} WHERE player_id = ?", player_id)
    await tx.run(
        """UPDATE players SET anonymous = 1, accessible = 0, hard_mode = 0, reminder = NULL,
               reminded_on = NULL, played_on = NULL, current_game_id = NULL, private_game_id = NULL
           WHERE id = ?""",
        player_id,
    )


async def mark_spent(tx: Sql, seed: bytes, puzzle_id: int, player_id: int) -> None:
    """If the player has a result on it, coming back as someone new will not reopen that puzzle."""
    for account in await players.accounts_of(tx, player_id):
        await tx.run(
            """INSERT OR IGNORE INTO spent_puzzles
               SELECT puzzle_id, ? FROM results WHERE puzzle_id = ? AND player_id = ?""",
            *(_fingerprint(seed, account), puzzle_id, player_id),
        )


async def is_spent(sql: Sql, seed: bytes, puzzle_id: int, player_id: int) -> bool:
    marks = [_fingerprint(seed, account) for account in await players.accounts_of(sql, player_id)]
    query = (
        f"SELECT 1 FROM spent_puzzles WHERE puzzle_id = ? AND fingerprint IN ({', '.join('?' * len(marks))})"
    )
    return await sql.one(query, puzzle_id, *marks) is not None


async def drop_expired(tx: Sql, closed: date, now: float) -> None:
    await tx.run(
        """DELETE FROM spent_puzzles WHERE puzzle_id IN
           (SELECT id FROM puzzles WHERE iif(variant = ?, date(day, '+6 days'), day) <= ?)""",
        *(Variant.COURSE, closed),
    )
    await tx.run("DELETE FROM link_codes WHERE expires_at < ?", now)
    await tx.run("DELETE FROM link_attempts WHERE made_at < ? - 86400", now)


def _fingerprint(seed: bytes, account: Account) -> bytes:
    return hmac.digest(seed, f"account:{account.platform}:{account.user_id}".encode(), "sha256")
