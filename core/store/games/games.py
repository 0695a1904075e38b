"""Games of every variant and mode, with their moves and hints."""

import json
import sqlite3
from dataclasses import replace
from datetime import date

from core.model.game import AnyGame, Game, Hints, Mode, Move, Outcome, S_co
from core.model.people import Room
from core.rules.variants import Variant
from core.solver.wordle.patterns import LENGTHS
from core.store.database import Sql
from core.variants.table import SETUPS

# One statement for a whole game: each one costs a trip to the database's thread.
_SELECT = """
    SELECT games.*, (SELECT day FROM puzzles WHERE puzzles.id = puzzle_id) AS puzzle_day,
        (SELECT closes_at FROM challenge_words w JOIN challenges c ON c.id = challenge_id
         WHERE games.mode = 'challenge' AND w.game_id = games.id) AS closes_at,
        (SELECT json_group_array(json_array(number, player_id, text, played_at))
         FROM moves WHERE game_id = id) AS moves,
        (SELECT json_group_array(json_array(player_id, taken, after_move))
         FROM hints WHERE game_id = id) AS hints
    FROM games"""
# Word for word as in the index rated_games_running, or SQLite would not use it.
_RATED_AND_RUNNING = "outcome IS NULL AND mode IN ('daily', 'weekly')"
_HAS_MOVES = "EXISTS (SELECT 1 FROM moves WHERE game_id = id)"


async def load(sql: Sql, game_id: int | None) -> AnyGame | None:
    return await _first(sql, "id = :game", game=game_id) if game_id else None


async def of_puzzle(sql: Sql, puzzle_id: int, player_id: int) -> AnyGame | None:
    """The player's latest attempt at the puzzle."""
    where = "puzzle_id = :puzzle AND player_id = :player ORDER BY attempt DESC"
    return await _first(sql, where, puzzle=puzzle_id, player=player_id)


async def free_games(
    sql: Sql, variant: Variant, player_id: int, room: Room | None, most: int
) -> list[AnyGame]:
    """The latest shared games of a room or, without one, the player's free games. Oldest first."""
    where, named = _played_by(variant, player_id, room)
    return (await _all(sql, f"{where} ORDER BY id DESC LIMIT :most", most=most, **named))[::-1]


async def free_answers(sql: Sql, variant: Variant, player_id: int, room: Room | None) -> list[str]:
    """The words of a room's shared games or, without one, of the player's free games. Oldest first."""
    where, named = _played_by(variant, player_id, room)
    words = f"SELECT json_extract(setup, '$.word') AS word FROM games WHERE {where} ORDER BY id"
    return list(json.loads(await sql.value(f"SELECT json_group_array(word) FROM ({words})", **named)))


async def day_started(sql: Sql, player_id: int, variant: Variant, games_ago: int) -> date | None:
    """The day of one of the free, shared or training games that the player started, 1 being the latest."""
    query = """SELECT day FROM games WHERE player_id = :player AND variant = :variant
               AND mode IN ('free', 'shared', 'training') ORDER BY id DESC LIMIT 1 OFFSET :ago - 1"""
    day = await sql.value(query, player=player_id, variant=variant, ago=games_ago)
    return date.fromisoformat(day) if day else None


async def last_finished(sql: Sql, player_id: int, variants: list[Variant]) -> AnyGame | None:
    """Of the player's own games, the one that they last played to an end and the solver can analyse."""
    where = f"""player_id = :player AND variant IN (SELECT value FROM json_each(:variants))
                AND mode NOT IN ('shared', 'training') AND outcome IS NOT NULL AND {_HAS_MOVES}
                AND length(json_extract(setup, '$.word')) BETWEEN {LENGTHS[0]} AND {LENGTHS[-1]}
                ORDER BY (SELECT max(played_at) FROM moves WHERE game_id = id) DESC, id DESC"""
    return await _first(sql, where, player=player_id, variants=json.dumps(variants))


async def latest_drawn(sql: Sql, player_id: int, variants: list[Variant], most: int) -> list[AnyGame]:
    """The latest games that the player finished alone, on a word that nobody chose. Oldest first.

    One that they stopped counts only if it was a daily game, which is then a loss.
    """
    where = f"""player_id = :player AND variant IN (SELECT value FROM json_each(:variants))
                AND mode NOT IN ('shared', 'training') AND {_HAS_MOVES}
                AND (outcome IN ('won', 'lost') OR outcome IS NOT NULL AND mode = 'daily')
                AND NOT EXISTS (SELECT 1 FROM challenge_words w JOIN challenges c ON c.id = challenge_id
                                WHERE w.game_id = games.id AND origin = 'chosen')"""
    latest = f"id IN (SELECT id FROM games WHERE {where} ORDER BY id DESC LIMIT :most) ORDER BY id"
    return await _all(sql, latest, player=player_id, variants=json.dumps(variants), most=most)


async def trained_answers(sql: Sql, player_id: int) -> set[str]:
    query = "SELECT json_extract(setup, '$.word') FROM games WHERE player_id = :player AND mode = 'training'"
    return {word for (word,) in await sql.all(query, player=player_id)}


async def rated_unfinished(sql: Sql, player_id: int) -> list[AnyGame]:
    return await _all(sql, f"player_id = :player AND {_RATED_AND_RUNNING}", player=player_id)


async def running_courses(sql: Sql) -> list[AnyGame]:
    return await _all(sql, f"{_RATED_AND_RUNNING} AND mode = 'weekly'")


async def started_before(sql: Sql, game: AnyGame) -> list[AnyGame]:
    """Its player's unfinished daily games of the same variant, from earlier days, that have a move."""
    where = f"""player_id = :player AND {_RATED_AND_RUNNING}
                AND +variant = :variant AND day < :day AND {_HAS_MOVES}"""
    return await _all(sql, where, player=game.player_id, variant=game.variant, day=game.day)


async def overdue_ids(sql: Sql, earliest: date, now: float) -> list[int]:
    """The unfinished rated games whose deadline has passed, or whose day is over in every zone."""
    query = f"""SELECT json_group_array(id) FROM games INDEXED BY rated_games_running
                WHERE {_RATED_AND_RUNNING} AND (deadline <= :now OR day < :earliest)"""
    return list(json.loads(await sql.value(query, earliest=earliest, now=now)))


async def first_day_under_way(sql: Sql, latest: date, now: float) -> date:
    """The first day with a started game that can still be finished, or `latest` if none is earlier."""
    # A course belongs to the Sunday that ends its week.
    query = """SELECT min(iif(mode = 'weekly', date(day, 'weekday 0'), day))
               FROM games INDEXED BY games_under_way
               WHERE outcome IS NULL AND deadline IS NOT NULL AND day < :latest AND deadline > :now"""
    day = await sql.value(query, latest=latest, now=now)
    return min(latest, date.fromisoformat(day)) if day else latest


async def set_deadline(tx: Sql, game: Game[S_co], deadline: float, is_extended: bool) -> Game[S_co]:
    query = "UPDATE games SET deadline = :deadline, is_extended = :is_extended WHERE id = :game"
    await tx.run(query, deadline=round(deadline), is_extended=is_extended, game=game.id)
    return replace(game, deadline=deadline, is_extended=is_extended)


async def set_missing_deadlines(tx: Sql, who: str, row_id: int, day: date, deadline: float) -> None:
    """Give a deadline to those players' started games of that day. Release 1.1 stored none."""
    query = f"""UPDATE games SET deadline = :deadline WHERE player_id IN ({who}) AND {_RATED_AND_RUNNING}
                AND mode = 'daily' AND day = :day AND deadline IS NULL AND {_HAS_MOVES}"""
    await tx.run(query, id=row_id, day=day, deadline=round(deadline))


async def add(tx: Sql, game: Game[S_co]) -> Game[S_co]:
    game_id = await tx.value(
        """INSERT INTO games (variant, mode, setup, player_id, day, opened_at, puzzle_id, attempt,
                              community_id, room)
           VALUES (:variant, :mode, :fields, :player_id, :day, :opened_at, :puzzle_id, :attempt,
                   :community_id, :name) RETURNING id""",
        **vars(game),
        variant=game.variant,
        fields=json.dumps(vars(game.setup)),
        community_id=game.room and game.room.community_id,
        name=game.room.name if game.room else "",
    )
    return replace(game, id=game_id)


async def add_move(tx: Sql, game: Game[S_co], move: Move) -> Game[S_co]:
    query = "INSERT INTO moves VALUES (:game, :number, :player, :text, :at)"
    await tx.run(
        query, game=game.id, number=len(game.moves) + 1, player=move.player_id, text=move.text, at=move.at
    )
    return replace(game, moves=(*game.moves, move))


async def undo_move(tx: Sql, game: Game[S_co]) -> Game[S_co]:
    await tx.run(
        "DELETE FROM moves WHERE game_id = :game AND number = :last", game=game.id, last=len(game.moves)
    )
    return replace(game, moves=game.moves[:-1])


async def set_outcome(tx: Sql, game: Game[S_co], outcome: Outcome | None) -> Game[S_co]:
    await tx.run("UPDATE games SET outcome = :outcome WHERE id = :game", outcome=outcome, game=game.id)
    return replace(game, outcome=outcome)


async def set_hard_where_unstarted(tx: Sql, player_id: int, hard: bool) -> None:
    """Switch hard mode in the player's games that have no move yet.

    Shared games and challenges are left alone, because others play them on the same terms.
    """
    query = f"""UPDATE games SET setup = json_replace(setup, '$.hard', json(:hard))
                WHERE player_id = :player AND mode NOT IN ('shared', 'challenge') AND NOT {_HAS_MOVES}"""
    await tx.run(query, hard=json.dumps(hard), player=player_id)


async def swap_message(tx: Sql, game_id: int, message_id: str) -> str | None:
    """Record which message shows the game, and return the one that did until now."""
    previous: str | None = await tx.value("SELECT message_id FROM games WHERE id = :game", game=game_id)
    await tx.run("UPDATE games SET message_id = :message WHERE id = :game", message=message_id, game=game_id)
    return previous


async def mover_names(sql: Sql, game_id: int, community_id: int) -> dict[int, str]:
    query = """SELECT player_id, name FROM members WHERE community_id = :community
               AND player_id IN (SELECT player_id FROM moves WHERE game_id = :game)"""
    return {
        row["player_id"]: row["name"] for row in await sql.all(query, community=community_id, game=game_id)
    }


def _played_by(variant: Variant, player_id: int, room: Room | None) -> tuple[str, dict[str, object]]:
    if room:
        where = "variant = :variant AND community_id = :community AND room = :room"
        return where, {"variant": variant, "community": room.community_id, "room": room.name}
    return "variant = :variant AND player_id = :player AND mode = 'free'", {
        "variant": variant,
        "player": player_id,
    }


async def _first(sql: Sql, where: str, **named: object) -> AnyGame | None:
    return next(iter(await _all(sql, f"{where} LIMIT 1", **named)), None)


async def _all(sql: Sql, where: str, **named: object) -> list[AnyGame]:
    return [_game(row) for row in await sql.all(f"{_SELECT} WHERE {where}", **named)]


def _game(row: sqlite3.Row) -> AnyGame:
    return Game(
        **{
            column: row[column]
            for column in ("id", "player_id", "opened_at", "puzzle_id", "attempt", "message_id")
        },
        setup=SETUPS[row["variant"]](**json.loads(row["setup"])),
        mode=Mode(row["mode"]),
        day=date.fromisoformat(row["day"]),
        deadline=row["deadline"] or row["closes_at"],
        is_extended=bool(row["is_extended"]),
        puzzle_day=row["puzzle_day"] and date.fromisoformat(row["puzzle_day"]),
        room=row["community_id"] and Room(row["community_id"], row["room"]),
        outcome=row["outcome"] and Outcome(row["outcome"]),
        moves=tuple(Move(*move) for _, *move in sorted(json.loads(row["moves"]))),
        hints={player_id: Hints(*hints) for player_id, *hints in json.loads(row["hints"])},
    )
