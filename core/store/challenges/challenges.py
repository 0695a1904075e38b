"""A challenge, from its draft to its deletion."""

import json
import sqlite3
from dataclasses import replace
from typing import Any

from core.model.challenge import Challenge, Origin, Phase
from core.model.people import Room
from core.store.database import Sql
from core.store.people import traces
from core.variants.table import SETUPS

_INNER_SPACE = "\u00a0"  # within an entry, since plain spaces separate the stored spellings


async def load(sql: Sql, challenge_id: int | None) -> Challenge | None:
    return await _first(sql, "id = :id", id=challenge_id)


async def with_code(sql: Sql, code: str) -> Challenge | None:
    return await _first(sql, "code = :code", code=code)


async def of_game(sql: Sql, game_id: int) -> tuple[Challenge, int] | None:
    """The latest challenge that has this game, and the number of its word there."""
    query = """SELECT challenges.*, number FROM challenge_words JOIN challenges ON id = challenge_id
               WHERE game_id = :game ORDER BY id DESC LIMIT 1"""
    row = await sql.one(query, game=game_id)
    return (_challenge(row), row["number"]) if row else None


async def of_player(sql: Sql, player_id: int, room: Room | None, most: int) -> list[Challenge]:
    """The challenges that the player started or joined, or that are open in the room.

    Their own open ones come first.
    """
    where = """phase != 'draft' AND (
                   author_id = :player OR id IN (SELECT challenge_id FROM entrants WHERE player_id = :player)
                   OR community_id = :community AND room = :room AND phase = 'open' AND message_id NOTNULL)
               ORDER BY phase != 'open', phase = 'open' AND author_id IS NOT :player, id DESC LIMIT :most"""
    community, name = (room.community_id, room.name) if room else (None, None)
    return await _all(sql, where, player=player_id, community=community, room=name, most=most)


async def count_open(sql: Sql, author_id: int, now: float) -> int:
    query = (
        "SELECT count(*) FROM challenges WHERE author_id = :author AND phase = 'open' AND closes_at > :now"
    )
    return int(await sql.value(query, author=author_id, now=now))


async def count_since(sql: Sql, author_id: int, since: float) -> int:
    query = """SELECT count(*) FROM challenges
               WHERE author_id = :author AND phase != 'draft' AND opened_at >= :since"""
    return int(await sql.value(query, author=author_id, since=since))


async def add(tx: Sql, challenge: Challenge) -> Challenge:
    """Save a new challenge, and delete its author's previous draft."""
    await tx.run("DELETE FROM challenges WHERE author_id = :id AND phase = 'draft'", id=challenge.author_id)
    challenge_id = await tx.value(
        """INSERT INTO challenges (code, author_id, author_name, origin, variant, setups, spellings, phase,
                                   opened_at, closes_at, is_duel)
           VALUES (:code, :author_id, :author_name, :origin, :variant, :as_json, :spelt, :phase,
                   :opened_at, :closes_at, :is_duel) RETURNING id""",
        **vars(challenge),
        variant=challenge.variant,
        as_json=json.dumps([vars(setup) for setup in challenge.setups]),
        spelt=" ".join(each.replace(" ", _INNER_SPACE) for each in challenge.spellings),
    )
    return replace(challenge, id=challenge_id)


async def set_rematch(tx: Sql, challenge_id: int, rematch_id: int) -> None:
    query = "UPDATE challenges SET rematch_id = :rematch WHERE id = :id"
    await tx.run(query, id=challenge_id, rematch=rematch_id)


async def mark_changed(tx: Sql, challenge_id: int) -> None:
    await tx.run("UPDATE challenges SET version = version + 1 WHERE id = :id", id=challenge_id)


async def is_word_published(sql: Sql, game_id: int) -> bool:
    """Whether a room has been shown the game's word, in its analysis or on a closed card."""
    query = """SELECT EXISTS (SELECT 1 FROM shares WHERE game_id = :game AND what = 'analysis')
               OR EXISTS (SELECT 1 FROM challenge_words JOIN challenges ON id = challenge_id
                          WHERE game_id = :game AND phase = 'closed' AND community_id NOTNULL)"""
    return bool(await sql.value(query, game=game_id))


async def end_duel(tx: Sql, challenge_id: int, at_latest: float) -> None:
    query = "UPDATE challenges SET has_news = 1, closes_at = min(closes_at, :at) WHERE id = :id"
    await tx.run(query, id=challenge_id, at=at_latest)


async def with_news(sql: Sql) -> list[Challenge]:
    return await _all(sql, "has_news AND phase = 'closed'")


async def claim_news(tx: Sql, challenge_id: int) -> bool:
    query = "UPDATE challenges SET has_news = 0 WHERE id = :id AND has_news RETURNING 1"
    return await tx.one(query, id=challenge_id) is not None


async def overdue_ids(sql: Sql, now: float) -> list[int]:
    query = "SELECT id FROM challenges WHERE phase = 'open' AND closes_at <= :now"
    return [challenge_id for (challenge_id,) in await sql.all(query, now=now)]


async def close(tx: Sql, challenge_id: int, now: float) -> None:
    """Close a challenge. A word under way counts as missed; one only opened counts for nothing."""
    for statement in (
        """UPDATE challenges SET phase = 'closed', closes_at = min(closes_at, :now), version = version + 1
           WHERE id = :id AND phase = 'open'""",
        """UPDATE challenge_words
           SET ended_at = (SELECT max(played_at) FROM moves WHERE moves.game_id = challenge_words.game_id)
           WHERE challenge_id = :id AND ended_at IS NULL""",
        """UPDATE games SET outcome = 'abandoned'
           WHERE id IN (SELECT game_id FROM challenge_words WHERE challenge_id = :id) AND outcome IS NULL""",
    ):
        await tx.run(statement, id=challenge_id, now=now)
    await traces.drop_of_closed(tx, challenge_id)


async def expired_ids(sql: Sql, drafted_before: float, closed_before: float) -> list[int]:
    """The challenges to delete: old drafts, old ended ones, and withdrawn ones with no card to edit."""
    query = """SELECT id FROM challenges
               WHERE phase = 'draft' AND opened_at < :drafted
               OR phase IN ('closed', 'withdrawn') AND closes_at < :closed
               OR phase = 'withdrawn'
                   AND (version_shown = version OR message_id IS NULL OR community_id IS NULL)"""
    return [each for (each,) in await sql.all(query, drafted=drafted_before, closed=closed_before)]


async def withdraw(tx: Sql, challenge_id: int) -> None:
    """Delete a challenge's words and entrants, keeping enough to edit its card one last time."""
    await _delete_games(tx, challenge_id)
    await tx.run("DELETE FROM entrants WHERE challenge_id = :id", id=challenge_id)
    query = "UPDATE challenges SET phase = 'withdrawn', setups = '[]', spellings = '' WHERE id = :id"
    await tx.run(query, id=challenge_id)


async def delete(tx: Sql, challenge_id: int) -> None:
    await _delete_games(tx, challenge_id)
    await tx.run("DELETE FROM challenges WHERE id = :id", id=challenge_id)


async def _delete_games(tx: Sql, challenge_id: int) -> None:
    """Delete a challenge's games. The game that a replayed word came from stays, as does all XP."""
    query = """DELETE FROM games WHERE mode = 'challenge'
               AND id IN (SELECT game_id FROM challenge_words WHERE challenge_id = :id)"""
    await tx.run(query, id=challenge_id)


async def _first(sql: Sql, where: str, **named: object) -> Challenge | None:
    return next(iter(await _all(sql, where, **named)), None)


async def _all(sql: Sql, where: str, **named: object) -> list[Challenge]:
    return [_challenge(row) for row in await sql.all(f"SELECT * FROM challenges WHERE {where}", **named)]


def _challenge(row: sqlite3.Row) -> Challenge:
    as_stored = (
        "id code author_id author_name opened_at closes_at rematch_id message_id version version_shown"
    )
    setup_type: Any = SETUPS[row["variant"]]
    return Challenge(
        **{column: row[column] for column in as_stored.split()},
        origin=Origin(row["origin"]),
        setups=tuple(setup_type(**fields) for fields in json.loads(row["setups"])),
        spellings=tuple(each.replace(_INNER_SPACE, " ") for each in row["spellings"].split(" ") if each),
        phase=Phase(row["phase"]),
        is_duel=bool(row["is_duel"]),
        room=row["community_id"] and Room(row["community_id"], row["room"]),
    )
