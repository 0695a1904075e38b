"""Games of every variant, with their moves and hints."""

import json
import sqlite3
from dataclasses import replace
from datetime import date

from core.model.game import Game, Hints, Move, Outcome
from core.model.people import Room
from core.rules.variants import Variant
from core.store.database import Sql

# One statement for a whole game: each one costs a trip to the database's thread.
_SELECT = """
    SELECT games.*,
        (SELECT json_group_array(json_array(number, player_id, text, played_at))
         FROM moves WHERE game_id = id) AS moves,
        (SELECT json_group_array(json_array(player_id, taken, after_move))
         FROM hints WHERE game_id = id) AS hints
    FROM games"""


async def load(sql: Sql, game_id: int) -> Game | None:
    return await _first(sql, "id = ?", game_id)


async def of_puzzle(sql: Sql, puzzle_id: int, player_id: int) -> Game | None:
    """The player's latest attempt."""
    return await _first(sql, "puzzle_id = ? AND player_id = ? ORDER BY attempt DESC", puzzle_id, player_id)


async def free_games(sql: Sql, variant: Variant, player_id: int, room: Room | None, most: int) -> list[Game]:
    """The latest unrated games of a room or, without one, of the player alone. Oldest first."""
    where, parameters = _played_by(player_id, room)
    return (await _all(sql, f"variant = ? AND {where} ORDER BY id DESC LIMIT ?", variant, *parameters, most))[
        ::-1
    ]


async def free_answers(sql: Sql, variant: Variant, player_id: int, room: Room | None) -> list[str]:
    """The words of all those games. Oldest first."""
    where, parameters = _played_by(player_id, room)
    answers = await sql.value(
        f"SELECT json_group_array(answer) FROM (SELECT answer FROM games WHERE variant = ? AND {where} "
        "ORDER BY id)",
        *(variant, *parameters),
    )
    return list(json.loads(answers))


async def day_started(sql: Sql, player_id: int, variant: Variant, games_ago: int) -> date | None:
    """The day of one of the free games that the player started, 1 being the latest."""
    day = await sql.value(
        """SELECT day FROM games WHERE player_id = ? AND variant = ? AND +puzzle_id IS NULL
           ORDER BY id DESC LIMIT 1 OFFSET ?""",
        *(player_id, variant, games_ago - 1),
    )
    return date.fromisoformat(day) if day else None


async def last_finished_wordle(sql: Sql, player_id: int) -> Game | None:
    return await _first(
        sql,
        """player_id = ? AND variant = ? AND community_id IS NULL AND outcome IS NOT NULL
           AND EXISTS (SELECT 1 FROM moves WHERE game_id = id)
           ORDER BY (SELECT max(played_at) FROM moves WHERE game_id = id) DESC, id DESC""",
        *(player_id, Variant.WORDLE),
    )


async def rated_unfinished(sql: Sql, player_id: int) -> list[Game]:
    return await _all(sql, "player_id = ? AND outcome IS NULL AND puzzle_id IS NOT NULL", player_id)


async def unfinished_ids(sql: Sql, through: date) -> list[int]:
    """Games on a puzzle, opened on that day or before."""
    ids = await sql.value(
        """SELECT json_group_array(id) FROM games INDEXED BY rated_games_running
           WHERE outcome IS NULL AND puzzle_id IS NOT NULL AND day <= ?""",
        through,
    )
    return list(json.loads(ids))


async def add(tx: Sql, game: Game) -> Game:
    room = (game.room.community_id, game.room.name) if game.room else (None, "")
    game_id = await tx.value(
        """INSERT INTO games (variant, player_id, day, answer, puzzle_id, attempt, community_id, room,
                              hard, given, lives, level, toughness, opened_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(game.variant, game.player_id, game.day, game.answer, game.puzzle_id, game.attempt, *room),
        *(game.hard, game.given, game.lives, game.level, game.toughness, game.opened_at),
    )
    return replace(game, id=game_id)


async def add_move(tx: Sql, game: Game, move: Move) -> Game:
    await tx.run(
        "INSERT INTO moves (game_id, number, player_id, text, played_at) VALUES (?, ?, ?, ?, ?)",
        *(game.id, len(game.moves) + 1, move.player_id, move.text, move.at),
    )
    return replace(game, moves=(*game.moves, move))


async def undo_move(tx: Sql, game: Game) -> Game:
    await tx.run("DELETE FROM moves WHERE game_id = ? AND number = ?", game.id, len(game.moves))
    return replace(game, moves=game.moves[:-1])


async def set_outcome(tx: Sql, game: Game, outcome: Outcome | None) -> Game:
    await tx.run("UPDATE games SET outcome = ? WHERE id = ?", outcome, game.id)
    return replace(game, outcome=outcome)


async def set_hints(tx: Sql, game: Game, player_id: int, taken: int) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO hints (game_id, player_id, taken, after_move) VALUES (?, ?, ?, ?)",
        *(game.id, player_id, taken, len(game.moves)),
    )


async def set_hard_where_unstarted(tx: Sql, player_id: int, hard: bool) -> None:
    await tx.run(
        """UPDATE games SET hard = ? WHERE player_id = ? AND variant = ? AND community_id IS NULL
           AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = id)""",
        *(hard, player_id, Variant.WORDLE),
    )


async def swap_message(tx: Sql, game_id: int, message_id: str) -> str | None:
    """Returns the message that showed the game until now."""
    previous: str | None = await tx.value("SELECT message_id FROM games WHERE id = ?", game_id)
    await tx.run("UPDATE games SET message_id = ? WHERE id = ?", message_id, game_id)
    return previous


async def mover_names(sql: Sql, game_id: int, community_id: int) -> dict[int, str]:
    rows = await sql.all(
        """SELECT player_id, name FROM members
           WHERE community_id = ? AND player_id IN (SELECT player_id FROM moves WHERE game_id = ?)""",
        *(community_id, game_id),
    )
    return {row[0]: row[1] for row in rows}


def _played_by(player_id: int, room: Room | None) -> tuple[str, tuple[object, ...]]:
    if room:
        return "community_id = ? AND room = ?", (room.community_id, room.name)
    # The + keeps SQLite from walking every player's free games through the index on puzzle_id.
    return "player_id = ? AND community_id IS NULL AND +puzzle_id IS NULL", (player_id,)


async def _first(sql: Sql, where: str, *parameters: object) -> Game | None:
    return next(iter(await _all(sql, f"{where} LIMIT 1", *parameters)), None)


async def _all(sql: Sql, where: str, *parameters: object) -> list[Game]:
    return [_game(row) for row in await sql.all(f"{_SELECT} WHERE {where}", *parameters)]


def _game(row: sqlite3.Row) -> Game:
    as_stored = ("id", "player_id", "answer", "opened_at", "puzzle_id", "attempt", "message_id", "given")
    return Game(
        **{column: row[column] for column in (*as_stored, "lives", "level", "toughness")},
        variant=Variant(row["variant"]),
        day=date.fromisoformat(row["day"]),
        room=row["community_id"] and Room(row["community_id"], row["room"]),
        hard=bool(row["hard"]),
        outcome=row["outcome"] and Outcome(row["outcome"]),
        moves=tuple(Move(*move) for _, *move in sorted(json.loads(row["moves"]))),
        hints={player_id: Hints(*hints) for player_id, *hints in json.loads(row["hints"])},
    )
