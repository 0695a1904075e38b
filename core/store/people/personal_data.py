"""Everything stored about one player: reading it all back, and erasing it."""

from datetime import date
from itertools import permutations
from typing import Any

from core.store.challenges import owners
from core.store.database import Sql
from core.store.messages import own_boards
from core.store.people import traces
from core.store.ratings.facts import LAST_DAY

_WHEN = "strftime('%Y-%m-%dT%H:%M:%SZ', {}, 'unixepoch')"
# The query for each section of the export. No answer is exported, except words that the player chose: an
# unfinished game's would be a spoiler. The export's keys are public, so a variant is still `kind` there, and
# a discipline `game`.
_EXPORTS = {
    "options": f"""
        SELECT accessible, hard_mode, reminder, reminder_hour, reminded_on, played_on, zone,
               {_WHEN.format("shows_words_since")} AS shows_words_since
        FROM players WHERE id = :id""",
    "accounts": "SELECT platform, user_id, name, handle, inbox FROM accounts WHERE player_id = :id",
    "communities": """
        SELECT platform, external_id, c.name AS community, m.name, room, joined_on,
               has_left, removed, departed
        FROM members m JOIN communities c ON c.id = community_id WHERE player_id = :id""",
    "games": f"""
        SELECT games.id, games.variant AS kind, games.day, number AS puzzle, attempt, mode, outcome,
               coalesce(json_extract(setup, '$.hard'), 0) AS hard, json_extract(setup, '$.level') AS level,
               round(without_luck, 2) AS without_luck,
               {_WHEN.format("opened_at")} AS opened_at
        FROM games LEFT JOIN puzzles ON puzzles.id = puzzle_id WHERE player_id = :id ORDER BY 1""",
    "moves": f"""
        SELECT game_id, number, text, {_WHEN.format("played_at")} AS played_at
        FROM moves WHERE player_id = :id ORDER BY 1, 2""",
    "boards": """
        SELECT game_id, platform, message_id FROM accounts JOIN own_boards USING (platform, user_id)
        WHERE player_id = :id ORDER BY 1, 2""",
    "hints": "SELECT game_id, taken FROM hints WHERE player_id = :id AND taken",
    "results": """
        SELECT variant AS kind, number AS puzzle, attempt, results.day, result, won, hints, rated
        FROM results JOIN puzzles ON id = puzzle_id WHERE player_id = :id ORDER BY results.day""",
    "shares": "SELECT game_id, what FROM games JOIN shares ON game_id = id WHERE player_id = :id",
    "predictions": "SELECT day, attempt, value, low, high FROM predictions WHERE player_id = :id",
    "xp": "SELECT day, game_id, amount FROM xp_awards WHERE player_id = :id",
    "streaks": "SELECT variant AS kind, length, best, last_day, jokers FROM streaks WHERE player_id = :id",
    "titles": """
        SELECT name AS community, period, value
        FROM titles JOIN communities ON id = community_id WHERE player_id = :id""",
    "points": f"""
        SELECT name AS community, game_id, amount, {_WHEN.format("earned_at")} AS earned_at
        FROM points JOIN communities ON id = community_id WHERE player_id = :id""",
    "challenges": f"""
        SELECT code, variant AS kind, origin, author_name AS name, phase,
               iif(origin = 'chosen', spellings, NULL) AS words,
               (SELECT group_concat(json_extract(value, '$.clue'), char(10)) FROM json_each(setups)
                WHERE origin = 'chosen' AND json_extract(value, '$.clue') != '') AS clues,
               {_WHEN.format("opened_at")} AS opened_at, {_WHEN.format("closes_at")} AS closes_at
        FROM challenges WHERE author_id = :id ORDER BY id""",
    "challenge_words": f"""
        SELECT code, name, {_WHEN.format("started_at")} AS started_at, number, game_id, cost,
               {_WHEN.format("ended_at")} AS ended_at
        FROM entrants JOIN challenge_words USING (challenge_id, player_id)
        JOIN challenges ON id = challenge_id WHERE player_id = :id ORDER BY id, number""",
    "wrong_codes": f"SELECT {_WHEN.format('tried_at')} AS tried_at FROM wrong_codes WHERE player_id = :id",
    "ratings": "SELECT discipline AS game, rating, skill, rank, games FROM ratings WHERE player_id = :id",
}


async def export(sql: Sql, player_id: int) -> dict[str, list[dict[str, Any]]]:
    return {name: list(map(dict, await sql.all(query, id=player_id))) for name, query in _EXPORTS.items()}


async def erase(tx: Sql, player_id: int) -> None:
    """Erase a player's data.

    Results and moves in shared games stay, made anonymous: others' ratings and games depend on them.
    """
    await owners.erase(tx, player_id)
    await tx.run("DELETE FROM games WHERE player_id = :player AND community_id IS NULL", player=player_id)
    for table in (
        "accounts",
        "members",
        "xp_awards",
        "xp_totals",
        "streaks",
        "titles",
        "points",
        "link_codes",
        "link_attempts",
    ):
        await tx.run(f"DELETE FROM {table} WHERE player_id = :player", player=player_id)
    query = """UPDATE players SET anonymous = 1, accessible = 0, hard_mode = 0, reminder = NULL,
                   reminded_on = NULL, played_on = NULL, current_game_id = NULL, private_game_id = NULL,
                   zone = NULL, zone_from = NULL, zone_locked_until = 0, home_id = NULL, reminder_hour = 20,
                   reminder_offered_in = NULL, shows_words_since = NULL
               WHERE id = :player"""
    await tx.run(query, player=player_id)


async def mark_spent(tx: Sql, seed: bytes, player_id: int, today: date) -> None:
    """Record the open puzzles that the player played or could have seen, so erasing gives no second try."""
    query = f"""INSERT OR IGNORE INTO spent_puzzles SELECT id, :fingerprint FROM puzzles p
                WHERE {LAST_DAY} > coalesce((SELECT closed_through FROM instance), '')
                AND ({LAST_DAY} < :today
                     OR EXISTS (SELECT 1 FROM results WHERE puzzle_id = p.id AND player_id = :player))"""
    fingerprints = await traces.fingerprints(tx, seed, player_id)
    for fingerprint in fingerprints:
        await tx.run(query, fingerprint=fingerprint, player=player_id, today=today)
    # One account may have erased its data before it was linked, and the link is about to be forgotten.
    query = """INSERT OR IGNORE INTO spent_puzzles
               SELECT puzzle_id, :other FROM spent_puzzles WHERE fingerprint = :one"""
    for one, other in permutations(fingerprints, 2):
        await tx.run(query, one=one, other=other)


async def is_spent(sql: Sql, seed: bytes, puzzle_id: int, player_id: int) -> bool:
    query = "SELECT 1 FROM spent_puzzles WHERE puzzle_id = :puzzle AND fingerprint = :fingerprint"
    for fingerprint in await traces.fingerprints(sql, seed, player_id):
        if await sql.one(query, puzzle=puzzle_id, fingerprint=fingerprint):
            return True
    return False


async def drop_expired(tx: Sql, closed: date, now: float) -> None:
    ended = f"SELECT id FROM puzzles p WHERE {LAST_DAY} <= :closed"
    await tx.run(f"DELETE FROM spent_puzzles WHERE puzzle_id IN ({ended})", closed=closed)
    await own_boards.drop_finished(tx, closed)
    await tx.run("DELETE FROM link_codes WHERE expires_at < :now", now=now)
    await tx.run("DELETE FROM link_attempts WHERE made_at < :now - 86400", now=now)
